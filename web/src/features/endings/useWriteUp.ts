import { useCallback, useEffect, useState } from "preact/hooks";
import { ask } from "../../connection/http";

/** The server reads the whole log for these, one game at a time. */
const TIMEOUT_MS = 120_000;

/** A debrief or a replay, why it could not be had, and a way to ask again. */
export function useWriteUp<T>(path: string, seat?: string) {
  const [state, setState] = useState<{ answer?: T; error?: string; busy?: true }>({ busy: true });
  const again = useCallback(async () => {
    setState(({ answer }) => ({ answer, busy: true }));
    const reply = await ask<T>(path, { seat, timeoutMs: TIMEOUT_MS });
    setState(reply.ok ? { answer: reply } : { error: reply.error.message });
  }, [path, seat]);
  useEffect(() => void again(), [again]);
  return { ...state, again };
}

/** The seat whose cookie this tab uses, which is a GM's when they look through another's eyes. */
export function ownCard(): string {
  return location.pathname.split("/")[2] ?? "";
}
