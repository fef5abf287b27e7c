import type { ComponentType } from "preact";
import { tr } from "../../i18n";
import { Button, diceCount, IconButton } from "../../widgets";
import { type Editing, NameField, TextField } from "../../widgets/fields";
import type { Profile, Rating } from "./protocol";
import { EVERY_STAT, STATS } from "./terms";

export const NO_PROFILE = Object.fromEntries(EVERY_STAT.map((stat) => [stat, null])) as Profile;

export function NumberField(props: Editing<number> & { label: string; most?: number }) {
  const { label, value, most = 99_999, onChange } = props;
  return (
    <TextField
      label={label}
      inputMode="numeric"
      hint="0"
      most={5}
      value={String(value || "")}
      onChange={(typed) => onChange(Math.min(most, Number(typed.replace(/\D/g, ""))))}
    />
  );
}

/** Typed as the rulebook prints it. The server says what `ratings` it comes to. */
export function ProfileFields(props: Editing<Profile> & { ratings?: Rating[] }) {
  const { value, onChange, ratings } = props;
  return (
    <fieldset>
      <legend>{tr("Profile, as your rulebook prints it. 4 and 4+ mean the same.")}</legend>
      <ul class="profile typed">
        {EVERY_STAT.map((stat) => {
          const dice = ratings?.find((each) => each.stat === stat)?.dice;
          return (
            <li key={stat} data-stat={stat}>
              <b aria-hidden="true">{STATS[stat].short}</b>
              <input
                aria-label={STATS[stat].name}
                inputMode="numeric"
                maxLength={3}
                value={value[stat] ?? ""}
                onInput={(event) =>
                  onChange({ ...value, [stat]: event.currentTarget.value.trim() || null })
                }
              />
              <small>{dice === undefined ? "\u00a0" : diceCount(dice)}</small>
            </li>
          );
        })}
      </ul>
    </fieldset>
  );
}

interface RowsProps<T> extends Editing<T[]> {
  /** Names a row by its number, from 1. */
  rowName: (number: number) => string;
  add: string;
  blank: T;
  Fields: ComponentType<Editing<T> & { label: string }>;
}

/** A list to which rows are added, and from which they are struck. */
export function Rows<T>({ rowName, add, blank, value, onChange, Fields }: RowsProps<T>) {
  return (
    <div class="stack tight">
      {value.map((row, index) => {
        const label = rowName(index + 1);
        const set = (changed: T) => onChange(value.map((old, n) => (n === index ? changed : old)));
        const strike = () => onChange(value.filter((_, n) => n !== index));
        return (
          <fieldset key={index} class="entry-row" aria-label={label}>
            <Fields label={label} value={row} onChange={set} />
            <IconButton
              icon="close"
              label={tr("Remove {name}", { name: label })}
              onClick={strike}
            />
          </fieldset>
        );
      })}
      <Button class="small" onClick={() => onChange([...value, blank])}>
        {add}
      </Button>
    </div>
  );
}

export function SkillRows(field: Editing<string[]>) {
  return (
    <Rows<string>
      {...field}
      rowName={(number) => tr("Skill {number}", { number })}
      add={tr("Add a skill")}
      blank=""
      Fields={NameField}
    />
  );
}

export function isFilled(text: string): boolean {
  return text.trim() !== "";
}
