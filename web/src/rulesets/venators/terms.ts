import type { Kinds, Records } from "../../connection";
import { alphabetically, tr, trc } from "../../i18n";
import type { Rating, Using } from "./protocol";

export type Action = Kinds["action"];
export type Fight = Kinds["fight"];
export type Hunter = Kinds["hunter"];
export type Outcome = NonNullable<Action["outcome"]>;
export type Stat = Rating["stat"];

/** `stored` is how an advance names the stat on a sheet, in any language. */
export const STATS: Record<Stat, { stored: string; name: string; short: string }> = {
  ws: { stored: "Weapon Skill", name: tr("Weapon Skill"), short: trc("stat in short", "WS") },
  bs: { stored: "Ballistic Skill", name: tr("Ballistic Skill"), short: trc("stat in short", "BS") },
  strength: { stored: "Strength", name: tr("Strength"), short: trc("stat in short", "S") },
  toughness: { stored: "Toughness", name: tr("Toughness"), short: trc("stat in short", "T") },
  wounds: { stored: "Wounds", name: tr("Wounds"), short: trc("stat in short", "W") },
  initiative: { stored: "Initiative", name: tr("Initiative"), short: trc("stat in short", "I") },
  attacks: { stored: "Attacks", name: tr("Attacks"), short: trc("stat in short", "A") },
  leadership: { stored: "Leadership", name: tr("Leadership"), short: trc("stat in short", "Ld") },
  cool: { stored: "Cool", name: tr("Cool"), short: trc("stat in short", "Cl") },
  willpower: { stored: "Willpower", name: tr("Willpower"), short: trc("stat in short", "Wil") },
  intelligence: {
    stored: "Intelligence",
    name: tr("Intelligence"),
    short: trc("stat in short", "Int"),
  },
};
export const EVERY_STAT = Object.keys(STATS) as Stat[];

export function advanceName(what: string): string {
  const stat = EVERY_STAT.find((each) => what === each || what === STATS[each].stored);
  return stat ? STATS[stat].name : what;
}

export const OUTCOMES: Record<Outcome, string> = {
  success: tr("Success"),
  progress: tr("The work goes on"),
  failure: tr("Failure"),
  glitch: tr("Glitch"),
  critical_glitch: tr("Critical glitch"),
};

export const PERCEPTION: Using = {
  preset: "perception",
  stats: [],
  skill: null,
  fit: "direct",
  modifiers: [],
};

export function edgeOf(records: Records, seat: string | null): number {
  return records.get("fortune", seat)?.spendable ?? 0;
}

export function readyHunter(records: Records, seat: string | null): Hunter | undefined {
  const hunter = records.get("hunter", seat);
  return hunter?.ready ? hunter : undefined;
}

export function huntersInPlay(records: Records): Hunter[] {
  return records
    .all("hunter")
    .filter(({ id, ready }) => ready && records.get("seat", id)?.status === "playing")
    .sort((a, b) => a.faction.localeCompare(b.faction) || alphabetically(a.name, b.name));
}

/** Which side of a test is this seat's, or −1. */
export function placeOf(action: Action, seat: string): number {
  return action.sides.findIndex((side) => side.seat === seat);
}
