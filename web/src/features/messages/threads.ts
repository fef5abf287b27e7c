/** A thread is `faction:ID` (a banner's too), `seat:ID`, `group:ID`, or `letters:ID:ID`. */

import type { GameClient, Kinds, Records } from "../../connection";

type Address = Partial<Record<"faction" | "seat" | "group" | "to", string>>;

export function groupThread(group: string): string {
  return `group:${group}`;
}

export function lettersThread(...seats: [string, string]): string {
  return ["letters", ...seats.sort()].join(":");
}

export function isLetters(thread: string): boolean {
  return thread.startsWith("letters:");
}

/** The fields of `message.send` that address a thread. A letter's depend on its `writer`. */
export function whoseThread(thread: string, writer?: string): Address {
  const [sort = "", ...ids] = thread.split(":");
  return isLetters(thread) ? { to: ids.find((id) => id !== writer) } : { [sort]: ids.join(":") };
}

/** Whether players write there to each other, and not to the GMs. */
export function isChannel(records: Records, thread: string): boolean {
  const { faction, group, to } = whoseThread(thread);
  return Boolean(group || to || records.get("banner", faction));
}

/** The server records only a note's first few readers, so the phones of the rest remember. */
export async function markRead(client: GameClient, { id, thread }: Kinds["message"]) {
  const reply = await client.sendSilently({ type: "message.read", message: id });
  if (reply?.ok !== false || reply.error.code !== "limit") return;
  client.store.put(`read:${thread}`, id);
  client.changed();
}

/** By the note's id and not its `order`, which a restored game gives out again. */
export function readHere({ records, store }: GameClient, thread: string): number {
  return records.get("message", store.get(`read:${thread}`, ""))?.order ?? 0;
}

/** Once one GM has read a note, it is unread for no GM. Notes in a channel never are. */
export function unread(client: GameClient): Kinds["message"][] {
  const { records, me } = client;
  const gm = me.role === "gm";
  const read = new Map<string, number>();
  for (const { thread, upto, seat, is_gm } of records.all("bookmark")) {
    if (gm ? is_gm : seat === me.id) read.set(thread, Math.max(upto, read.get(thread) ?? 0));
  }
  const hasLeft = (thread: string) => {
    const { group } = whoseThread(thread);
    return group && records.all("group_membership").every((each) => each.group !== group);
  };
  return records
    .all("message")
    .filter(
      ({ thread, order }) => order > Math.max(read.get(thread) ?? 0, readHere(client, thread)),
    )
    .filter(({ thread, seat, from_gm }) =>
      gm ? !from_gm && !isChannel(records, thread) : seat !== me.id && !hasLeft(thread),
    );
}
