import { useCallback, useEffect, useState } from "preact/hooks";
import { ask } from "../connection/http";

/** A route's latest good answer, why the last asking failed if it did, and a way to ask again. */
export function useAnswer<T>(path: string, everyMs?: number) {
  const [answer, setAnswer] = useState<T>();
  const [error, setError] = useState("");
  const refresh = useCallback(async () => {
    const reply = await ask<T>(path);
    if (reply.ok) setAnswer(reply);
    setError(reply.ok ? "" : reply.error.message);
  }, [path]);
  useEffect(() => {
    void refresh();
    if (!everyMs) return;
    const timer = setInterval(() => !document.hidden && refresh(), everyMs);
    return () => clearInterval(timer);
  }, [refresh, everyMs]);
  return { answer, error, refresh };
}
