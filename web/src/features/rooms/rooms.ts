import type { Kinds, Records } from "../../connection";

export type Room = Kinds["projector_room"];

/** What was announced in that room alone, newest first. */
export function newsIn(records: Records, { id }: Room): Kinds["news"][] {
  return records.all("news", { room: id }).reverse();
}
