import type { Kinds, Records } from "../../connection";
import { isOpen } from "../../features/actions/stages";
import { openVotes } from "../../features/votes/Vote";
import type { Resources } from "./protocol";

export type Action = Kinds["action"];
export type Project = Kinds["project"];
export type Site = Kinds["site"];
export type Faction = Kinds["faction"];
export type Activity = Action["activity"];
type Resource = keyof Resources;
export type Result = Kinds["suggestion"]["reward"][number];

export const RESOURCES: Resource[] = ["supplies", "tools", "security"];
export const POSITIONS: Action["position"][] = ["controlled", "risky", "desperate"];
export const EFFECTS: Action["effect"][] = ["limited", "standard", "great"];
export const NOTHING: Resources = { supplies: 0, tools: 0, security: 0 };

export const ACTIVITIES: Record<Activity, string> = {
  scavenge: "Scavenge",
  build: "Build",
  hurry: "Hurry",
  strike: "Strike",
  free: "Free-form",
};

export const OUTCOMES = {
  bad: "Bad outcome",
  partial: "Partial success",
  critical: "Critical success",
};

export function isUnderWay(project: Project): boolean {
  return project.status === "running" || project.status === "held";
}

export function awaitsAccepting(action: Action): boolean {
  return isOpen(action) && !action.accepted && action.price !== null;
}

/** An action of another faction's that this one has been asked to help with, or is helping. */
export function concerns(records: Records, action: Action, faction: string): boolean {
  if (sideOf(records, action.faction) === sideOf(records, faction) || action.stage !== "staked")
    return false;
  if (action.assist) return action.assist.faction === faction;
  return action.asked_all || action.asked.includes(faction);
}

/** How much of a resource is neither pledged nor on offer. */
export function spare(stock: Kinds["stock"] | undefined, resource: Resource): number {
  return stock ? stock.resources[resource] - stock.pledged[resource] : 0;
}

/** A crew's banner, or else the faction itself. */
export function sideOf(records: Records, faction: string): string {
  return records.get("faction", faction)?.banner ?? faction;
}

/** Each banner's crews count as one. */
export function contemptBySide(records: Records) {
  const factions = records.all("faction");
  const sides = new Set(
    factions.map(({ id, banner }) => records.get("banner", banner) ?? records.get("faction", id)),
  );
  return [...sides].flatMap((side) => {
    const crews = factions.filter(({ id, banner }) => (banner ?? id) === side?.id);
    const contempt = crews.reduce((sum, crew) => sum + crew.contempt, 0);
    return side ? { ...side, contempt, crews: crews.map(({ id }) => id) } : [];
  });
}

export function openDilemma(records: Records): Kinds["dilemma"] | undefined {
  return records.all("dilemma").find(({ status }) => status === "open");
}

/** The open dilemma, unless a vote on it is standing in its place. */
export function unvotedDilemma(records: Records): Kinds["dilemma"] | undefined {
  const voting = openVotes(records).map((vote) => vote.about);
  return records
    .all("dilemma", { status: "open" })
    .find(({ id }) => !voting.includes(`dilemma:${id}`));
}

/** The sites that players can see and that have not been destroyed. */
export function standingSites(records: Records): Site[] {
  return records.all("site").filter((site) => !site.hidden && !site.destroyed);
}
