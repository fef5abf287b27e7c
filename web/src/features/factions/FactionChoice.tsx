import { type Records, useClient } from "../../connection";
import { tr } from "../../i18n";
import { Flag } from "../../widgets";
import { Choice, type FieldProps, Select } from "../../widgets/fields";

/** More factions than this are a crowd, and get lists in place of buttons. */
export const CROWD = 8;

/** Under banners, the players call the side that holds a stock a crew. */
export function hasCrews(records: Records): boolean {
  return records.one("banner") !== undefined;
}

export function factionHeading(records: Records): string {
  return hasCrews(records) ? tr("Crew") : tr("Faction");
}

export function FactionChoice({ except, ...field }: FieldProps<string> & { except?: string }) {
  const { records } = useClient();
  const factions = records.all("faction").filter(({ id }) => id !== except);
  return factions.length > CROWD ? (
    <Select {...field} none={tr("Choose…")} options={factions} />
  ) : (
    <Choice {...field} options={factions} show={(faction) => <Flag of={faction} />} />
  );
}
