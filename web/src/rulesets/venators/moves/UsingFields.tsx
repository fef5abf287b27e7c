import { Button } from "../../../widgets/buttons";
import { Choice, NAME_LENGTH, Select, Stepper, TextField } from "../../../widgets/fields";
import { Picks } from "../../../widgets/Picks";
import { signed, titled } from "../../../widgets/words";
import { Rows } from "../fields";
import type { Gear, Modifier, Rating, Using } from "../protocol";
import { EVERY_STAT, type Hunter, STATS, type Stat } from "../terms";

const KINDS = ["perception", "negotiate", "strength", "other"] as const;
const NEGOTIATING: Stat[] = ["cool", "intelligence", "leadership"];
const FITS = { direct: "Direct +3", related: "Related +2", loose: "Loose +1" };

/** What a pool can be made from. Several hunters have no one set of `ratings`. */
export interface Means {
  ratings?: Rating[];
  skills: string[];
  gear?: Gear[];
}

export function meansOf(hunters: Hunter[]): Means {
  const [only, ...others] = hunters;
  const skills = [...new Set(hunters.flatMap(({ sheet }) => sheet.skills))];
  return only && !others.length
    ? { ratings: only.ratings, skills, gear: only.sheet.gear }
    : { skills };
}

/** As it is sent: a modifier needs a name, and one of no dice is none. */
export function tidied(using: Using): Using {
  const modifiers = using.modifiers
    .filter(({ dice }) => dice)
    .map(({ name, dice }) => ({ name: name.trim() || "Circumstances", dice }));
  return { ...using, modifiers };
}

interface Props {
  means: Means;
  value: Using;
  onChange: (using: Using) => void;
}

export function UsingFields({ means, value, onChange }: Props) {
  const set = (fields: Partial<Using>) => onChange({ ...value, ...fields });
  const stat = (each: Stat) => (
    <>
      {STATS[each].name} <b>{means.ratings?.find((rating) => rating.stat === each)?.dice}</b>
    </>
  );
  const skills = [...new Set([...means.skills, ...(value.skill ? [value.skill] : [])])];
  const unused = (means.gear ?? []).filter(
    ({ name, dice }) => dice && !value.modifiers.some((each) => each.name === name),
  );
  return (
    <>
      <Choice
        class="halves"
        label="Pool"
        options={KINDS}
        show={(kind) => (kind === "other" ? "Stats and skills" : titled(kind))}
        value={value.preset ?? "other"}
        onChange={(kind) =>
          set({ preset: kind === "other" ? null : kind, stats: [], skill: null, fit: "direct" })
        }
      />
      {value.preset === "negotiate" && (
        <Choice
          label="With"
          options={NEGOTIATING}
          show={stat}
          value={value.stats[0] ?? "cool"}
          onChange={(one) => set({ stats: [one] })}
        />
      )}
      {!value.preset && (
        <Picks
          class="stats"
          label="One stat or two"
          options={EVERY_STAT}
          show={stat}
          value={value.stats}
          onChange={(stats) =>
            set({ stats: stats.slice(-2), skill: stats.length > 1 ? null : value.skill })
          }
        />
      )}
      {!value.preset && value.stats.length < 2 && skills.length > 0 && (
        <Select
          label="Skill"
          options={[["", "None"], ...skills.map((each): [string, string] => [each, each])]}
          value={value.skill ?? ""}
          onChange={(skill) => set({ skill: skill || null })}
        />
      )}
      {value.skill && (
        <Choice
          label="How well the skill fits"
          options={Object.keys(FITS) as Using["fit"][]}
          show={(fit) => FITS[fit]}
          value={value.fit}
          onChange={(fit) => set({ fit })}
        />
      )}
      {unused.length > 0 && (
        <div class="row fill">
          {unused.map(({ name, dice }, index) => (
            <Button
              key={index}
              class="small"
              onClick={() => set({ modifiers: [...value.modifiers, { name, dice }] })}
            >
              Use {name} {signed(dice)}
            </Button>
          ))}
        </div>
      )}
      <Rows<Modifier>
        noun="Modifier"
        add="Add a modifier"
        blank={{ name: "", dice: 1 }}
        value={value.modifiers}
        onChange={(modifiers) => set({ modifiers })}
      >
        {(row, change, label) => (
          <>
            <TextField
              label={label}
              hint="Why"
              most={NAME_LENGTH}
              value={row.name}
              onChange={(name) => change({ ...row, name })}
            />
            <Stepper
              label={`${label}’s dice`}
              least={-60}
              most={60}
              value={row.dice}
              onChange={(dice) => change({ ...row, dice })}
            >
              {""}
            </Stepper>
          </>
        )}
      </Rows>
    </>
  );
}
