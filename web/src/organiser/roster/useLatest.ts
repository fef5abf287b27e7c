import { useEffect, useState } from "preact/hooks";
import type { Answer } from "../../connection/http";

interface Latest<Q, T> {
  /** The last good answer, with the question that it was to. */
  last?: { question: Q; answer: T };
  error: string;
  busy: boolean;
  again: () => void;
}

/** Asks whenever the question changes. An answer that has been overtaken is dropped. */
export function useLatest<Q, T>(question: Q, send: (q: Q) => Promise<Answer<T>>): Latest<Q, T> {
  const [last, setLast] = useState<Latest<Q, T>["last"]>();
  const [tries, setTries] = useState(0);
  const [done, setDone] = useState<{ question: Q; tries: number; error: string }>();
  // biome-ignore lint/correctness/useExhaustiveDependencies: `send` is new at every render
  useEffect(() => {
    let overtaken = false;
    void send(question).then((reply) => {
      if (overtaken) return;
      if (reply.ok) setLast({ question, answer: reply });
      setDone({ question, tries, error: reply.ok ? "" : reply.error.message });
    });
    return () => {
      overtaken = true;
    };
  }, [question, tries]);
  const busy = done?.question !== question || done.tries !== tries;
  return { last, busy, error: done?.error ?? "", again: () => setTries(tries + 1) };
}
