import { useEffect, useState } from "preact/hooks";
import { type Answer, ask } from "../../connection/http";

const PAUSE_MS = 250;
const RETRY_MS = 3_000;

/** A route's answer to a body that changes as someone types. `fresh` if it is to the latest. */
export function useAnswerTo<T>(path: string, json: object) {
  const [heard, setHeard] = useState<{ to: object; answer: Answer<T> }>();
  useEffect(() => {
    let wanted = true;
    const enquire = async () => {
      const answer = await ask<T>(path, { json });
      if (!wanted) return;
      setHeard({ to: json, answer });
      if (!answer.ok && answer.error.code === "offline") timer = setTimeout(enquire, RETRY_MS);
    };
    let timer = setTimeout(enquire, PAUSE_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [path, json]);
  return { answer: heard?.answer, fresh: heard?.to === json };
}
