/** The messages on a seat's socket. */

import type { Kinds } from "./protocol";

export type Kind = keyof Kinds;
export type GameRecord = Kinds[Kind];

export interface Failure {
  ok: false;
  error: { code: string; message: string; details?: string[]; field?: string };
}
export type Reply = { ok: true; entry: string; created: string | null } | Failure;
/** `skips` is the game time that the command would jump over, as when catching up. */
export type Preview =
  | {
      ok: true;
      records: GameRecord[];
      lines: string[];
      skips?: number;
      prospects?: { faces: string; words: string }[];
    }
  | Failure;

/** One entry of the log, as this seat may know it. Only GMs are sent `by`, `actor` and `final`. */
export interface StoryEntry {
  id: string;
  at: number;
  lines: string[];
  undone: boolean;
  undoes: string[];
  /** Why each clock that it moved did so. */
  ticks?: { clock: string; reason: string }[];
  by?: string;
  /** The id of the sender's seat, or "organiser" or "timekeeper". */
  actor?: string;
  final?: boolean;
}

export interface View {
  now: number;
  paused: boolean;
  records: GameRecord[];
}

export interface Patch extends View {
  removed: { kind: Kind; id: string }[];
  story: StoryEntry[];
}

export interface Presence {
  seats: Record<string, number>;
  alarms: string[];
}

export function failure(code: string, message: string): Failure {
  return { ok: false, error: { code, message } };
}
