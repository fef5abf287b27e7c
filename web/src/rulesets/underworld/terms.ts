import { type Command, type Kinds, type Records, useClient, useQuery } from "../../connection";
import { isOver, latestRoll } from "../../features/actions/stages";
import { tr, trn } from "../../i18n";
import type { Option } from "./protocol";

export type Action = Kinds["action"];
export type Crew = Kinds["crew"];
export type Gear = Kinds["gear"];
export type Job = Kinds["job"];
export type Member = Kinds["member"];
export type CrewAction = keyof Crew["stars"];
export type Outcome = NonNullable<Action["outcome"]>;
export type Fields<T extends Command["type"]> = Omit<Extract<Command, { type: T }>, "type">;

export const OUTCOMES: Record<Outcome, string> = {
  bad: tr("Bad outcome"),
  partial: tr("Partial success"),
  success: tr("Full success"),
  critical: tr("Critical!"),
};

export const MODES: Record<Kinds["faction"]["mode"], string> = {
  building: tr("Forming"),
  free: tr("Free play"),
  job: tr("On a job"),
  downtime: tr("Downtime"),
};

export const ATTITUDES: Record<Kinds["tie"]["attitude"], string> = {
  friendly: tr("Friendly"),
  neutral: tr("Neutral"),
  hostile: tr("Hostile"),
  war: tr("At war"),
};

export function coinCount(count: number): string {
  return trn("{count} Coin", "{count} Coin", count);
}

export function repCount(count: number): string {
  return trn("{count} Rep", "{count} Rep", count);
}

/** The server's lists, by name, and its limits. */
export function useLore() {
  const { lists, most } = useClient().records.one("lore") as Kinds["lore"];
  const all = <T extends string>(list: string) => (lists[list] ?? []) as (Option & { id: T })[];
  const find = (list: string, id: string | null | undefined): Option | undefined =>
    all(list).find((option) => option.id === id);
  return {
    most,
    all,
    find,
    name: (list: string, id: string | null | undefined) => find(list, id)?.name ?? "",
  };
}

export type Sheet = NonNullable<ReturnType<typeof sheetOf>>;

/** All that this seat can see of one crew, or nothing if its sheet is closed to it. */
export function sheetOf(records: Records, faction: string | null, choices?: Kinds["choices"]) {
  const [crew, overview] = [records.get("crew", faction), records.get("overview", faction)];
  const flag = records.get("faction", faction);
  if (!crew || !overview || !flag) return undefined;
  const ours = { faction: crew.id };
  const [jobs, members] = [records.all("job", ours), records.all("member", ours)];
  return {
    id: crew.id,
    flag,
    crew,
    overview,
    coin: records.get("purse", faction)?.coin ?? 0,
    renown: records.get("renown", faction),
    members: members.filter(({ can_take }) => can_take.wound),
    fallen: members.filter(({ can_take }) => !can_take.wound),
    gear: records.all("gear", ours),
    upgrades: records.all("upgrade", ours),
    projects: records.all("project", ours).filter(({ status }) => status !== "dropped"),
    modifiers: records.all("modifier", ours),
    entanglements: records.all("entanglement", ours).filter(({ chosen }) => !chosen),
    actions: records.all("action", ours),
    jobs,
    job: jobs.find(({ is_taken }) => is_taken),
    timeLeft: choices?.time_left ?? {},
    toClaim: choices?.to_claim.flatMap((id) => records.get("upgrade", id) ?? []) ?? [],
    changeable: choices?.changeable ?? [],
  };
}

/** The sheet of a crew that this seat acts for, with what the server says is open to it. */
export function useSheet(faction: string | null): Sheet | undefined {
  const { records, me } = useClient();
  const { crew, overview, members = [], gear = [], upgrades } = sheetOf(records, faction) ?? {};
  const time = members.map(({ id }) => records.get("leisure", id) ?? id);
  const restsOn = [crew, overview?.activities, time, gear.map(({ id }) => id), upgrades, me.status];
  const { answers } = useQuery({ type: "crew.choices", faction }, "choices", restsOn);
  return sheetOf(records, faction, answers?.[0]);
}

/** The roll that was made last, of those that are over. */
export function lastRoll(actions: Action[]): Action | undefined {
  return latestRoll(actions.filter(isOver));
}

export function playersOf(records: Records, crew: string): Kinds["seat"][] {
  return records.all("seat", { faction: crew, status: "playing" });
}
