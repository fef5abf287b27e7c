import type { GameClient } from "../../connection/client";
import type { Kinds } from "../../connection/protocol";
import type { Records } from "../../connection/records";

/** A thread is `faction:ID`, for a faction or a banner, or `seat:ID`. */
export function whoseThread(thread: string): { faction: string } | { seat: string } {
  const id = thread.slice(thread.indexOf(":") + 1);
  return thread.startsWith("seat:") ? { seat: id } : { faction: id };
}

export function isChannel(records: Records, thread: string): boolean {
  const whose = whoseThread(thread);
  return "faction" in whose && records.get("banner", whose.faction) !== undefined;
}

/** Once one GM has read a note, it is unread for no GM. Notes within a banner never are. */
export function unread({ records, me }: GameClient): Kinds["message"][] {
  const gm = me.role === "gm";
  const read = new Map<string, number>();
  for (const { thread, upto, seat, is_gm } of records.all("bookmark")) {
    if (gm ? is_gm : seat === me.id) read.set(thread, Math.max(upto, read.get(thread) ?? 0));
  }
  return records
    .all("message")
    .filter(({ thread, order }) => order > (read.get(thread) ?? 0))
    .filter((each) =>
      gm ? !each.from_gm && !isChannel(records, each.thread) : each.seat !== me.id,
    );
}
