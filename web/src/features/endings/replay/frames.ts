import { useEffect, useState } from "preact/hooks";
import {
  type GameClient,
  type GameRecord,
  type Kinds,
  Records,
  useClient,
  useFetch,
  WHOLE_LOG_MS,
} from "../../../connection";
import type { ReplayFrames } from "./protocol";

/** All that a frame is sure to hold of a record. Its other fields come only as they change. */
type Name = Pick<GameRecord, "kind" | "id">;

export interface Playback {
  frame: number;
  playing: boolean;
}

const NOTABLE_MS = 3_500;
const SLOWEST_MS = 1_500;
/** The most time that the notable frames take together. The others get as much again. */
const BUDGET_MS = 120_000;

/** Where a GM has put the replay, unless that was before an ending that has been undone. */
export function currentReplay(client: GameClient): Kinds["replay"] | undefined {
  const replay = client.records.one("replay");
  return client.game.status === "ended" && replay?.at === client.now() ? replay : undefined;
}

export function useReplayFrames() {
  const options = { seat: useClient().card, timeoutMs: WHOLE_LOG_MS };
  const { data, error, busy, refresh } = useFetch<ReplayFrames>("/replay", options);
  return { recording: data, error: !busy && error, refresh };
}

export function recordsAt({ frames }: ReplayFrames, frame: number): Records {
  const records = new Records();
  for (const { put, drop } of frames.slice(0, frame + 1)) {
    for (const { kind, id } of drop as Name[]) records.remove(kind, id);
    for (const each of put as Name[])
      records.put({ ...records.get(each.kind, each.id), ...each } as never);
  }
  return records;
}

/**
 * The frame on show as time passes from `from`. The console and the projector each count for
 * themselves, so playing sends nothing.
 */
export function usePlayback({ frames }: ReplayFrames, from: Playback): Playback {
  const last = frames.length - 1;
  const [reached, setReached] = useState<{ from: Playback; frame: number }>();
  useEffect(() => {
    if (!from.playing) return;
    const notable = frames.filter((each) => each.notable).length;
    const long = Math.min(NOTABLE_MS, BUDGET_MS / notable);
    const short = Math.min(SLOWEST_MS, BUDGET_MS / (frames.length - notable));
    let [frame, since] = [from.frame, performance.now()];
    const timer = setInterval(() => {
      const was = frame;
      const stay = () => (frames[frame]?.notable ? long : short);
      for (; frame < last && since + stay() <= performance.now(); frame += 1) since += stay();
      if (frame !== was) setReached({ from, frame });
      if (frame >= last) clearInterval(timer);
    }, 100);
    return () => clearInterval(timer);
  }, [frames, last, from]);
  const frame = Math.min(last, reached?.from === from ? reached.frame : from.frame);
  return { frame, playing: from.playing && frame < last };
}
