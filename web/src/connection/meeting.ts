import type { Command } from "./protocol";
import type { Records } from "./records";

/** The local store's key for the meeting that a player wants. */
export const MEETING = "meeting";

export interface Meeting {
  /** The meeting before it, by which a new one is told. */
  after: string;
  /** A command that was refused for want of it, and the refusal's words. */
  command?: Command;
  why?: string;
  /** The command's id. A camera opens its link in a second tab, and then both send it. */
  id?: string;
}

/** Differs for each meeting that this seat has. */
export function meetingOf({ records, seat }: { records: Records; seat: string }): string {
  const meeting = records.get("face_to_face", seat);
  return `${meeting?.met} ${meeting?.ends_at}`;
}
