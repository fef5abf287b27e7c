import { useClient, useStored } from "../../../connection/hooks";
import type { Command } from "../../../connection/protocol";
import { CommandButton, CommandForm } from "../../../widgets/buttons";
import { Confirm } from "../../../widgets/Confirm";
import { Choice, NAME_LENGTH, TextField } from "../../../widgets/fields";
import { StoredOpener } from "../../../widgets/StoredOpener";
import { ActionChoice, MemberMenu } from "../fields";
import { type Gear, type Sheet, useLore } from "../terms";

type Draft = Partial<Pick<Gear, "name" | "carrier" | "boosts">>;

export function GearForm({ sheet, gear, close }: { sheet: Sheet; gear?: Gear; close: () => void }) {
  const isGm = useClient().me.role === "gm";
  const key = `gear ${gear?.id ?? sheet.id}`;
  const [draft, setDraft] = useStored<Draft>(key, {});
  const set = (fields: Draft) => setDraft({ ...draft, ...fields });
  const { name = "", carrier, boosts } = { ...gear, ...draft };
  const { ready } = sheet.crew;
  const canChange = isGm || !(ready || gear?.found);

  let command: Command | null = { type: "gear.add", faction: sheet.id, ...draft, name };
  if (gear) command = { type: "gear.edit", gear: gear.id, ...draft };
  if (!name.trim() || !Object.keys(draft).length) command = null;
  return (
    <CommandForm command={command} submit={gear ? "Save" : "Add it"} draft={key} onDone={close}>
      {canChange && (
        <>
          <TextField
            label="What it is"
            most={NAME_LENGTH}
            value={name}
            onChange={(to) => set({ name: to })}
          />
          <ActionChoice
            label="It adds a die to"
            crew={sheet.crew}
            value={boosts === "heal" ? null : boosts}
            onChange={(to) => set({ boosts: to })}
          />
          {ready && (
            <Choice
              bare
              label="Or to"
              options={["heal"] as const}
              show={() => "Heal Up"}
              value={boosts === "heal" ? boosts : null}
              onChange={(to) => set({ boosts: to })}
            />
          )}
        </>
      )}
      <MemberMenu
        label="Carried by"
        among={sheet.members}
        value={carrier}
        onChange={(to) => set({ carrier: to })}
      />
      {gear && ready && (
        <CommandButton
          command={{ type: gear.run_down ? "gear.recharge" : "gear.run_down", gear: gear.id }}
          onDone={close}
        >
          {gear.run_down ? "Recharge it" : "It has run down"}
        </CommandButton>
      )}
      {gear && canChange && (
        <Confirm
          question={`Drop ${gear.name}?`}
          loses="The crew loses it, and the die that it adds."
          yes="Drop it"
          class="grave"
          command={{ type: "gear.remove", gear: gear.id }}
        >
          Drop it
        </Confirm>
      )}
    </CommandForm>
  );
}

export function GearList({ sheet }: { sheet: Sheet }) {
  const lore = useLore();
  const effect = ({ boosts }: Gear) =>
    boosts && `+1 die to ${boosts === "heal" ? "Heal Up" : lore.name("actions", boosts)}`;
  return (
    <ul class="list">
      {sheet.gear.map((gear) => {
        const carrier = sheet.members.find(({ id }) => id === gear.carrier)?.name;
        return (
          <li key={gear.id}>
            <span class="grow">
              <bdi>{gear.name}</bdi> {gear.run_down && <span class="chip danger">Run down</span>}
              <small>
                {[effect(gear), carrier ?? "Nobody carries it"].filter(Boolean).join(" · ")}
              </small>
            </span>
            <StoredOpener
              name={`gear ${gear.id}`}
              class="plain small"
              title={gear.name}
              label={`Change ${gear.name}`}
              button="Change"
            >
              {(close) => <GearForm sheet={sheet} gear={gear} close={close} />}
            </StoredOpener>
          </li>
        );
      })}
    </ul>
  );
}
