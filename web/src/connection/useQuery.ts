import { useEffect, useRef, useState } from "preact/hooks";
import { useClient } from "./hooks";
import type { Command, Kinds } from "./protocol";
import type { Kind } from "./replies";

const SOON_MS = 120;
/** A whole hall asks when the phase changes, so each phone waits for a random part of this. */
const SPREAD_MS = 800;
const RETRY_MS = 3_000;

/**
 * The records with which the server answers a command that `only_asks`. It is asked again only when
 * what the answer rests on changes: this seat's `own` things, or those `shared` with the whole room.
 * Until it replies, the last `answers` are kept and are not `fresh`.
 */
export function useQuery<K extends Kind>(
  query: Command | null,
  kind: K,
  own?: unknown,
  shared?: unknown,
) {
  const client = useClient();
  const [last, setLast] = useState<{ to: string; answers: Kinds[K][] }>();
  const room = JSON.stringify(shared);
  const asking = JSON.stringify([query, own, room, client.views]);
  const lastRoom = useRef(room);

  // biome-ignore lint/correctness/useExhaustiveDependencies: `asking` stands for all that it reads
  useEffect(() => {
    if (!query || !client.online) return;
    let current = true;
    const ask = async () => {
      const reply = await client.preview(query);
      if (!current) return;
      if (!reply || (!reply.ok && ["too_fast", "unavailable"].includes(reply.error.code))) {
        timer = setTimeout(ask, RETRY_MS);
      } else {
        const answers = reply.ok ? reply.records.filter((each) => each.kind === kind) : [];
        setLast({ to: asking, answers: answers as Kinds[K][] });
      }
    };
    const spread = lastRoom.current === room ? 0 : Math.random() * SPREAD_MS;
    let timer = setTimeout(ask, last ? SOON_MS + spread : 0);
    lastRoom.current = room;
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [asking, client.online]);

  return { answers: last?.answers, fresh: client.online && last?.to === asking };
}
