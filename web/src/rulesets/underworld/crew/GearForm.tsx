import { type Command, useClient } from "../../../connection";
import { tr } from "../../../i18n";
import { CommandButton, Confirm, dotted, ListItem, StoredOpener } from "../../../widgets";
import { Choice, NameField, optionsIn } from "../../../widgets/fields";
import { CommandForm, fieldsOf, useStoredForm } from "../../../widgets/forms";
import { ActionChoice, MemberMenu } from "../fields";
import { type Gear, type Sheet, useLore } from "../terms";

type Draft = Partial<Pick<Gear, "name" | "carrier" | "boosts">>;

export function GearForm({ sheet, gear }: { sheet: Sheet; gear?: Gear }) {
  const isGm = useClient().me.role === "gm";
  const key = `gear ${gear?.id ?? sheet.id}`;
  const [draft, , set] = useStoredForm<Draft>(key, {});
  const values: Draft = { ...gear, ...draft };
  const [{ name = "" }, field] = [values, fieldsOf(values, set)];
  const { ready } = sheet.crew;
  const canChange = isGm || !gear || sheet.changeable.includes(gear.id);

  let command: Command | null = { type: "gear.add", faction: sheet.id, ...draft, name };
  if (gear) command = { type: "gear.edit", gear: gear.id, ...draft };
  if (!name.trim() || !Object.keys(draft).length) command = null;
  return (
    <CommandForm command={command} submit={gear ? tr("Save") : tr("Add it")} draft={key}>
      {canChange && (
        <>
          <NameField label={tr("What it is")} {...field("name")} />
          <ActionChoice
            label={tr("It adds a die to")}
            crew={sheet.crew}
            {...field("boosts")}
            value={values.boosts === "heal" ? null : values.boosts}
          />
          {ready && (
            <Choice
              bare
              label={tr("Or to")}
              options={optionsIn({ heal: tr("Heal Up") })}
              {...field("boosts")}
            />
          )}
        </>
      )}
      <MemberMenu label={tr("Carried by")} among={sheet.members} {...field("carrier")} />
      {gear && ready && (
        <CommandButton
          closes
          command={{ type: gear.run_down ? "gear.recharge" : "gear.run_down", gear: gear.id }}
        >
          {gear.run_down ? tr("Recharge it") : tr("It has run down")}
        </CommandButton>
      )}
      {gear && canChange && (
        <Confirm
          question={tr("Drop {gear}?", { gear: gear.name })}
          loses={tr("The crew loses it, and the die that it adds.")}
          class="grave"
          command={{ type: "gear.remove", gear: gear.id }}
        >
          {tr("Drop it")}
        </Confirm>
      )}
    </CommandForm>
  );
}

export function GearList({ sheet }: { sheet: Sheet }) {
  const lore = useLore();
  const effect = ({ boosts }: Gear) =>
    boosts &&
    tr("+1 die to {action}", {
      action: boosts === "heal" ? tr("Heal Up") : lore.name("actions", boosts),
    });
  const carrier = (gear: Gear) => sheet.members.find(({ id }) => id === gear.carrier)?.name;
  return (
    <ul class="list">
      {sheet.gear.map((gear) => (
        <ListItem
          key={gear.id}
          title={<bdi>{gear.name}</bdi>}
          beside={gear.run_down && <span class="chip danger">{tr("Run down")}</span>}
          note={dotted(effect(gear), carrier(gear) ?? tr("Nobody carries it"))}
        >
          <StoredOpener
            name={`gear ${gear.id}`}
            class="plain small"
            title={gear.name}
            verb={tr("Change")}
          >
            <GearForm sheet={sheet} gear={gear} />
          </StoredOpener>
        </ListItem>
      ))}
    </ul>
  );
}
