import type { Kinds } from "../../connection/protocol";
import type { Records } from "../../connection/records";

export type Room = Kinds["projector_room"];

/** What was announced in that room alone, newest first. */
export function newsIn(records: Records, { id }: Room): Kinds["news"][] {
  return records
    .all("news")
    .filter(({ room }) => room === id)
    .reverse();
}
