import { type Kinds, type Records, useClient } from "../../connection";
import { tr, trc } from "../../i18n";
import { byName } from "../../widgets";
import "./protocol";

export type Action = Kinds["action"];
export type Badge = Kinds["badge"];
export type Panic = Kinds["panic"];
export type Outcome = NonNullable<Action["outcome"]>;

export const RANGES = {
  adjacent: trc("range", "Adjacent"),
  close: trc("range", "Close"),
  long: trc("range", "Long"),
  extreme: trc("range", "Extreme"),
};

export const DATA_FIELDS = {
  species: tr("Species"),
  history: trc("of a person", "History"),
  job: tr("Job"),
};

export const OUTCOMES: Record<Outcome, string> = {
  failure: tr("Failure"),
  partial: tr("At a cost"),
  success: tr("Success"),
};

export const CONDITIONS: Record<Badge["condition"], string> = {
  active: tr("On their feet"),
  dying: tr("Last moments"),
  sealed: tr("Unchecked"),
  dead: tr("Deceased"),
};

export function credits(amount: number): string {
  // Translators: Short for credits, in which Debt is counted.
  return tr("{amount} cr", { amount }).replace(/ /g, "\u00a0");
}

export function reach({ ranges }: { ranges: readonly string[] }): string {
  return Object.entries(RANGES)
    .flatMap(([range, name]) => (ranges.includes(range) ? name : []))
    .join(", ");
}

export function useHandbook(): Kinds["handbook"] {
  return useClient().records.one("handbook") as Kinds["handbook"];
}

/** Shows a Species, a History, a Job, a Trait or a ware, whose `name` is also its key. */
export function useShownName(): (name?: string | null) => string {
  const names = new Map(Object.entries(useHandbook().shown_names));
  return (name) => names.get(name ?? "") ?? name ?? "";
}

/** In order of name. */
export function staffOf(records: Records, faction?: string | null): Badge[] {
  const badges = records.all("badge").filter((each) => !faction || each.faction === faction);
  return badges.sort(byName);
}

export function fileOf(records: Records, seat: string) {
  const [character, account] = [records.get("character", seat), records.get("account", seat)];
  const [health, manifest] = [records.get("health", seat), records.get("manifest", seat)];
  const badge = records.get("badge", seat);
  if (!(character && account && health && manifest && badge)) return undefined;
  return {
    seat,
    character,
    account,
    health,
    badge,
    items: manifest.items,
    traits: [...character.traits, ...character.earned],
    actions: records.all("action", { file: account.file }),
    panics: records.all("panic", { file: account.file }),
    blows: records.all("blow", { seat }),
    transfers: records.all("transfer").filter(({ asker, payer }) => [asker, payer].includes(seat)),
  };
}

export type File = NonNullable<ReturnType<typeof fileOf>>;

/** A whole number of credits, however its thousands are marked, or null if it is not one. */
export function amountIn(typed: string): number | null {
  return /^\d+([\s,.'’]\d{3})*$/.test(typed.trim()) ? Number(typed.replace(/\D/g, "")) : null;
}

/** The other characters who can act, in one crew or in all. */
export function othersUp(records: Records, file: File, crew?: string | null): Badge[] {
  return staffOf(records, crew).filter((each) => each.is_up && each.id !== file.seat);
}

export function usable({ items }: File, sort: "tool" | "suit") {
  return items.find((each) => each.sort === sort && each.works);
}
