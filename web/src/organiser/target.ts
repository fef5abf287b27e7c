export interface DeskAddress {
  happening: string;
  subject: string | null;
  address: string;
}

export type Target = {
  id: string;
  name: string;
  happenings: string[];
  waiting: number;
  result: { ok: boolean; words: string; cue: string; happening: string; wall: number } | null;
} & (
  | { type: "webhook"; url: string }
  | { type: "osc"; host: string; port: number; addresses: DeskAddress[] }
);

export interface Happening {
  name: string;
  words: string;
}

export function wordsFor(name: string, happenings: Happening[]): string {
  return happenings.find((each) => each.name === name)?.words ?? "A test";
}
