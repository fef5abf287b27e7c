/** The messages on a seat's socket. Those that hold each game's own records are not generated. */

import type { Accepted, Failure, Kinds, StoryEntry } from "./protocol";

export type Kind = keyof Kinds;
export type GameRecord = Kinds[Kind];

export type Reply = Accepted | Failure;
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

export interface View {
  now: number;
  paused: boolean;
  records: GameRecord[];
}

export interface Patch extends View {
  removed: { kind: Kind; id: string }[];
  story: StoryEntry[];
}

export function failure(code: string, message: string): Failure {
  return { ok: false, error: { code, message } };
}
