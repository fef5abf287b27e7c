import { useClient } from "../../../connection";
import { tr } from "../../../i18n";
import { Button, signed } from "../../../widgets";
import {
  Choice,
  type Editing,
  NameField,
  optionsIn,
  Picks,
  Select,
  Stepper,
} from "../../../widgets/fields";
import { formOf } from "../../../widgets/forms";
import { Rows } from "../fields";
import type { Gear, Modifier, Rating, Using } from "../protocol";
import { EVERY_STAT, type Hunter, STATS, type Stat } from "../terms";

const KINDS = {
  perception: tr("Perception"),
  negotiate: tr("Negotiate"),
  strength: STATS.strength.name,
  other: tr("Stats and skills"),
};

const FITS = { direct: tr("Direct +3"), related: tr("Related +2"), loose: tr("Loose +1") };

/** What a pool can be made from. Several hunters have no one set of `ratings`. */
interface Means {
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
    .map(({ name, dice }) => ({ name: name.trim() || tr("Circumstances"), dice }));
  return { ...using, modifiers };
}

export function UsingFields({ means, value, onChange }: Editing<Using> & { means: Means }) {
  const negotiating = useClient().records.one("house_rules")?.negotiating_stats ?? [];
  const [, field, set] = formOf([value, onChange]);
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
        label={tr("Pool")}
        options={optionsIn(KINDS)}
        value={value.preset ?? "other"}
        onChange={(kind) =>
          set({ preset: kind === "other" ? null : kind, stats: [], skill: null, fit: "direct" })
        }
      />
      {value.preset === "negotiate" && (
        <Choice
          label={tr("With")}
          options={negotiating}
          show={stat}
          value={value.stats[0] ?? negotiating[0]}
          onChange={(one) => set({ stats: [one] })}
        />
      )}
      {!value.preset && (
        <Picks
          class="stats"
          label={tr("One stat or two")}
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
          label={tr("Skill")}
          none={tr("None")}
          options={skills.map((each): [string, string] => [each, each])}
          value={value.skill ?? ""}
          onChange={(skill) => set({ skill: skill || null })}
        />
      )}
      {value.skill && (
        <Choice label={tr("How well the skill fits")} options={optionsIn(FITS)} {...field("fit")} />
      )}
      {unused.length > 0 && (
        <div class="row fill">
          {unused.map(({ name, dice }, index) => (
            <Button
              key={index}
              class="small"
              onClick={() => set({ modifiers: [...value.modifiers, { name, dice }] })}
            >
              {tr("Use {item} {dice}", { item: name, dice: signed(dice) })}
            </Button>
          ))}
        </div>
      )}
      <Rows<Modifier>
        rowName={(number) => tr("Modifier {number}", { number })}
        add={tr("Add a modifier")}
        blank={{ name: "", dice: 1 }}
        Fields={ModifierFields}
        {...field("modifiers")}
      />
    </>
  );
}

function ModifierFields({ label, value, onChange }: Editing<Modifier> & { label: string }) {
  const [, field] = formOf([value, onChange]);
  return (
    <>
      <NameField label={label} hint={tr("Why")} {...field("name")} />
      <Stepper
        label={tr("{modifier}’s dice", { modifier: label })}
        least={-60}
        most={60}
        {...field("dice")}
      >
        {""}
      </Stepper>
    </>
  );
}
