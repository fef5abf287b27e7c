import { useClient } from "../../connection/hooks";
import type { Records } from "../../connection/records";
import { Flag } from "../../widgets/Emblem";
import { Choice, Select } from "../../widgets/fields";

/** More factions than this are a crowd, and get lists in place of buttons. */
export const CROWD = 8;

/** What the players call the side that holds a stock. */
export function factionWord(records: Records): string {
  return records.one("banner") ? "crew" : "faction";
}

interface Props {
  label: string;
  value: string | null;
  onChange: (faction: string) => void;
  except?: string;
}

export function FactionChoice({ label, value, onChange, except }: Props) {
  const { records } = useClient();
  const factions = records.all("faction").filter(({ id }) => id !== except);
  return factions.length > CROWD ? (
    <Select
      label={label}
      options={[["", "Choose…"], ...factions.map(({ id, name }): [string, string] => [id, name])]}
      value={value ?? ""}
      onChange={onChange}
    />
  ) : (
    <Choice
      label={label}
      options={factions.map(({ id }) => id)}
      show={(id) => <Flag of={records.get("faction", id)} />}
      value={value}
      onChange={onChange}
    />
  );
}
