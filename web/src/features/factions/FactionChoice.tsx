import { type Records, useClient } from "../../connection";
import { Flag } from "../../widgets";
import { Choice, type FieldProps, Select } from "../../widgets/fields";

/** More factions than this are a crowd, and get lists in place of buttons. */
export const CROWD = 8;

/** What the players call the side that holds a stock. */
export function factionWord(records: Records): string {
  return records.one("banner") ? "crew" : "faction";
}

export function FactionChoice({ except, ...field }: FieldProps<string> & { except?: string }) {
  const { records } = useClient();
  const factions = records.all("faction").filter(({ id }) => id !== except);
  return factions.length > CROWD ? (
    <Select {...field} none="Choose…" options={factions} />
  ) : (
    <Choice {...field} options={factions} show={(faction) => <Flag of={faction} />} />
  );
}
