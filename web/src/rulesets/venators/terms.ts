import type { Kinds, Records } from "../../connection";
import type { Rating, Using } from "./protocol";

export type Action = Kinds["action"];
export type Fight = Kinds["fight"];
export type Hunter = Kinds["hunter"];
export type Outcome = NonNullable<Action["outcome"]>;
export type Stat = Rating["stat"];

export const STATS: Record<Stat, { name: string; short: string }> = {
  ws: { name: "Weapon Skill", short: "WS" },
  bs: { name: "Ballistic Skill", short: "BS" },
  strength: { name: "Strength", short: "S" },
  toughness: { name: "Toughness", short: "T" },
  wounds: { name: "Wounds", short: "W" },
  initiative: { name: "Initiative", short: "I" },
  attacks: { name: "Attacks", short: "A" },
  leadership: { name: "Leadership", short: "Ld" },
  cool: { name: "Cool", short: "Cl" },
  willpower: { name: "Willpower", short: "Wil" },
  intelligence: { name: "Intelligence", short: "Int" },
};
export const EVERY_STAT = Object.keys(STATS) as Stat[];

export const OUTCOMES: Record<Outcome, string> = {
  success: "Success",
  progress: "The work goes on",
  failure: "Failure",
  glitch: "Glitch",
  critical_glitch: "Critical glitch",
};

export const PERCEPTION: Using = {
  preset: "perception",
  stats: [],
  skill: null,
  fit: "direct",
  modifiers: [],
};

export function edgeOf(records: Records, seat: string | null): number {
  const fortune = records.get("fortune", seat);
  return fortune ? fortune.earned + fortune.fresh : 0;
}

export function readyHunter(records: Records, seat: string | null): Hunter | undefined {
  const hunter = records.get("hunter", seat);
  return hunter?.ready ? hunter : undefined;
}

export function huntersInPlay(records: Records): Hunter[] {
  return records
    .all("hunter")
    .filter(({ id, ready }) => ready && records.get("seat", id)?.status === "playing")
    .sort((a, b) => a.faction.localeCompare(b.faction) || a.name.localeCompare(b.name));
}

/** Which side of a test is this seat's, or −1. */
export function placeOf(action: Action, seat: string): number {
  return action.sides.findIndex((side) => side.seat === seat);
}

/** True while the test waits for that side, or that side could still spend Edge on it. */
export function hasAMove(action: Action, place: number): boolean {
  const side = action.sides[place];
  return action.stage === "staked" ? side?.dice === null : Boolean(side?.can_reroll);
}
