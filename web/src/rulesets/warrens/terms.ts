import type { Kinds, Records } from "../../connection";
import { openVotes } from "../../features/votes/Vote";
import { tr, trn } from "../../i18n";
import type { Resources } from "./protocol";

export type Action = Kinds["action"];
export type Project = Kinds["project"];
export type Site = Kinds["site"];
export type Faction = Kinds["faction"];
export type Activity = Action["activity"];
type Resource = keyof Resources;
type Payment = Resource | "contempt";
export type Result = Kinds["suggestion"]["reward"][number];

export const RESOURCES: Resource[] = ["supplies", "tools", "security"];
export const PAYMENTS: Payment[] = [...RESOURCES, "contempt"];
export const NOTHING: Resources = { supplies: 0, tools: 0, security: 0 };

export const RESOURCE_NAMES: Record<Payment, string> = {
  supplies: tr("Supplies"),
  tools: tr("Tools"),
  security: tr("Security"),
  contempt: tr("Contempt"),
};

export const POSITIONS: Record<Action["position"], string> = {
  controlled: tr("Controlled"),
  risky: tr("Risky"),
  desperate: tr("Desperate"),
};

/** As they stand inside a line. */
export const POSITION_WORDS: typeof POSITIONS = {
  controlled: tr("controlled"),
  risky: tr("risky"),
  desperate: tr("desperate"),
};

export const EFFECTS: Record<Action["effect"], string> = {
  limited: tr("Limited"),
  standard: tr("Standard"),
  great: tr("Great"),
};

export const SEVERITIES: Record<Kinds["note"]["severity"], string> = {
  setback: tr("Setback"),
  injury: tr("Injury"),
};

export const ACTIVITIES: Record<Activity, string> = {
  scavenge: tr("Scavenge"),
  build: tr("Build"),
  hurry: tr("Hurry"),
  strike: tr("Strike"),
  free: tr("Free-form"),
};

export const OUTCOMES = {
  bad: tr("Bad outcome"),
  partial: tr("Partial success"),
  critical: tr("Critical success"),
};

export function amountOf(amount: number, of: Payment): string {
  switch (of) {
    case "supplies":
      return trn("{count} Supplies", "{count} Supplies", amount);
    case "tools":
      return trn("{count} Tools", "{count} Tools", amount);
    case "security":
      return trn("{count} Security", "{count} Security", amount);
    case "contempt":
      return trn("{count} Contempt", "{count} Contempt", amount);
  }
}

export function isUnderWay(project: Project): boolean {
  return project.status === "running" || project.status === "held";
}

export function awaitsAccepting(action: Action): boolean {
  return action.moves.includes("accept");
}

export function canHelp(action: Action, faction: string): boolean {
  return faction !== action.faction && !action.kin.includes(faction);
}

/** The actions of other factions that this one has been asked to help with, or is helping. */
export function askedOf(records: Records, faction: string): Action[] {
  return records.all("action", { stage: "staked" }).filter((action) => {
    if (!canHelp(action, faction)) return false;
    if (action.assist) return action.assist.faction === faction;
    return action.asked_all || action.asked.includes(faction);
  });
}

/** Each banner's crews count as one. */
export function contemptBySide(records: Records) {
  const factions = records.all("faction");
  const sides = new Set(factions.map((each) => records.get("banner", each.banner) ?? each));
  return [...sides].map((side) => {
    const crews = factions.filter(({ id, banner }) => (banner ?? id) === side.id);
    const contempt = crews.reduce((sum, crew) => sum + crew.contempt, 0);
    return { ...side, contempt, crews: crews.map(({ id }) => id) };
  });
}

export function openDilemma(records: Records): Kinds["dilemma"] | undefined {
  return records.all("dilemma", { status: "open" })[0];
}

/** The open dilemma, unless a vote on it is standing in its place. */
export function unvotedDilemma(records: Records): Kinds["dilemma"] | undefined {
  const voting = openVotes(records).map((vote) => vote.about);
  return records
    .all("dilemma", { status: "open" })
    .find(({ id }) => !voting.includes(`dilemma:${id}`));
}
