import type { Kinds } from "./protocol";

export type Kind = keyof Kinds;
export type GameRecord = Kinds[Kind];

export interface Failure {
  ok: false;
  error: { code: string; message: string; details?: string[] };
}
export type Reply = { ok: true; entry: string; created: string | null } | Failure;
export type Preview = { ok: true; records: GameRecord[]; lines: string[] } | Failure;

/** One entry of the log, as this seat may know it. Only GMs are sent the optional fields. */
export interface Told {
  id: string;
  at: number;
  lines: string[];
  undone: boolean;
  undoes: string[];
  by?: string;
  final?: boolean;
}

export interface View {
  now: number;
  paused: boolean;
  records: GameRecord[];
}

export interface Patch extends View {
  removed: { kind: Kind; id: string }[];
  story: Told[];
}

export interface Presence {
  seats: Record<string, number>;
  alarms: string[];
}

export function failure(code: string, message: string): Failure {
  return { ok: false, error: { code, message } };
}
