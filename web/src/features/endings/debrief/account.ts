import type { Goal } from "../../../connection/protocol";
import type { Banner } from "../../../widgets/Emblem";

export interface Beat {
  topic: string;
  title: string;
  text: string;
  faction: string | null;
  dice: number[];
  tone: "plain" | "good" | "grave";
}

export interface Chapter {
  round: number;
  season: string;
  summary: string;
  beats: Beat[];
  untold: number;
}

export interface Series {
  /** Rounds gone by, and the value from then on. */
  points: [number, number][];
  /** At the start, and as each round ended. */
  by_round: number[];
  peak: number;
}

export interface Row {
  faction: string;
  series: Series[];
  crews: Row[];
}

export interface Bond {
  giver: string;
  taker: string;
  count: number;
  words: string;
  deeds: { round: number; giver: string; taker: string; text: string }[];
}

export interface Harm {
  round: number;
  text: string;
  cause: string;
  faction: string | null;
  healed_in: number | null;
}

/** The debrief, as the server tells it. */
export interface Account {
  title: string;
  ruleset: string;
  premise: string;
  began: number | null;
  length: number;
  players: number;
  rounds: number;
  ending: { title: string; text: string; epilogue: string[] } | null;
  shared: boolean;
  for_gms: boolean;
  flags: Record<string, Banner>;
  chapters: Chapter[];
  clocks: (Series & { id: string; name: string; segments: number; hidden: boolean })[];
  stocks: { measures: string[]; rows: Row[] };
  bonds: Bond[];
  with_favours: boolean;
  harms_are: string | null;
  harms: Harm[];
  goals: (Goal & { revealed: boolean })[];
  goals_withheld: number;
}

export function roundName(round: number): string {
  return round ? `Round ${round}` : "Before the game";
}
