import { useRef } from "preact/hooks";
import { useClient, usePreview } from "../../../connection/hooks";
import { useEdits } from "../../../connection/useEdits";
import { Button, CommandButton, CommandForm } from "../../../widgets/buttons";
import { Card, Section } from "../../../widgets/Card";
import { NAME_LENGTH, Select, TextField, Toggle } from "../../../widgets/fields";
import { isFilled, NO_PROFILE, NumberField, ProfileFields, Rows, SkillRows } from "../fields";
import { ProfileOf } from "../marks";
import type { Advance, Gear, HunterSheet } from "../protocol";
import { EVERY_STAT, type Hunter, STATS } from "../terms";

const BLANK: HunterSheet = {
  name: "",
  about: "",
  profile: NO_PROFILE,
  profile_creds: 0,
  gear: [],
  advances: [],
  skills: [],
};
const STAT_NAMES = EVERY_STAT.map((stat) => STATS[stat].name);

export function ReadyHunters({ seat }: { seat: string }) {
  const { records } = useClient();
  const band = records.get("seat", seat)?.faction;
  const taken = records
    .all("hunter")
    .filter(({ id, faction }) => faction === band && records.get("seat", id)?.status !== "revoked")
    .map((each) => each.ready_hunter);
  const free = records.all("ready_hunter").filter(({ id }) => !taken.includes(id));
  return free.length ? (
    <Section title="Ready hunters">
      {free.map(({ id, sheet, ratings }) => (
        <Card key={id} title={sheet.name}>
          <p>{sheet.about}</p>
          <p class="muted small">
            <b>Skills:</b> {sheet.skills.join(", ") || "none"}
            <br />
            <b>Gear:</b> {sheet.gear.map(({ name }) => name).join(", ") || "none"}
          </p>
          <details>
            <summary>Profile</summary>
            <ProfileOf ratings={ratings} />
          </details>
          <CommandButton command={{ type: "hunter.take", seat, ready_hunter: id }}>
            Hunt as {sheet.name}
          </CommandButton>
        </Card>
      ))}
    </Section>
  ) : null;
}

/** Whether a player may still write their own sheet. */
export function useUntried(hunter: Hunter | undefined): boolean {
  const inLobby = useClient().game.status === "lobby";
  return !hunter?.ready || (inLobby && !hunter.veteran && !hunter.later.length);
}

function withoutBlanks(sheet: HunterSheet): HunterSheet {
  return {
    ...sheet,
    gear: sheet.gear.filter(({ name, creds }) => isFilled(name) || creds),
    advances: sheet.advances.filter(({ what, cost }) => isFilled(what) || cost),
    skills: sheet.skills.filter(isFilled),
  };
}

/** The server adds the sheet up as it is typed. */
function useAddedUp(seat: string, sheet: HunterSheet, overrule: boolean) {
  const saved = useClient().records.get("hunter", seat);
  const draft = useUntried(saved);
  const named = { ...sheet, name: sheet.name.trim() || "A hunter" };
  const asked = { seat, sheet: named, draft, overrule: overrule || !draft };
  const preview = usePreview({ type: "hunter.write", ...asked });
  const last = useRef<{ sum?: Hunter; faults: string[]; unreadable?: boolean }>({
    sum: saved,
    faults: [],
  });
  if (preview?.ok) {
    const sum = preview.records.find((each) => each.kind === "hunter") ?? saved;
    last.current = { sum, faults: sum?.to_do ?? [] };
  } else if (preview) {
    const { code, message } = preview.error;
    last.current = {
      ...last.current,
      faults: [message],
      unreadable: code === "malformed",
    };
  }
  return last.current;
}

export function SheetForm({ seat, onDone }: { seat: string; onDone: () => void }) {
  const { records, me } = useClient();
  const key = `hunter ${seat}`;
  const saved = records.get("hunter", seat);
  const [kept, keep] = useEdits(key, { ...(saved?.sheet ?? BLANK), overrule: false });
  const { overrule, ...typed } = kept;
  const set = (fields: Partial<typeof kept>) => keep({ ...kept, ...fields });
  const sheet = withoutBlanks(typed);
  const { sum, faults, unreadable } = useAddedUp(seat, sheet, overrule);
  const rules = records.one("house_rules")?.rules;
  const note = (
    <div class="small" role="status">
      <b>
        {sum?.creds ?? 0} of {rules?.creds} creds
      </b>{" "}
      · {sum?.advance_creds ?? 0} of {rules?.advance_creds} on advances
      {faults[0] && <p class="danger">{faults[0]}</p>}
    </div>
  );
  return (
    <CommandForm
      command={
        isFilled(sheet.name) && !unreadable
          ? { type: "hunter.write", seat, sheet, was: saved?.sheet, overrule }
          : null
      }
      draft={key}
      submit={isFilled(sheet.name) ? "Sign the sheet" : "It needs a name"}
      note={note}
      onDone={onDone}
    >
      <TextField
        label="Name"
        most={NAME_LENGTH}
        value={typed.name}
        onChange={(name) => set({ name })}
      />
      <TextField
        label="In a line (optional)"
        value={typed.about}
        onChange={(about) => set({ about })}
      />
      <ProfileFields
        value={typed.profile}
        ratings={sum?.ratings}
        onChange={(profile) => set({ profile })}
      />
      <NumberField
        label="The profile’s cost in creds"
        value={typed.profile_creds}
        onChange={(profile_creds) => set({ profile_creds })}
      />
      <Section title="Gear">
        <Rows<Gear>
          noun="Item"
          add="Add an item"
          blank={{ name: "", creds: 0, dice: 0 }}
          value={typed.gear}
          onChange={(gear) => set({ gear })}
        >
          {(item, change, label) => <GearFields label={label} value={item} onChange={change} />}
        </Rows>
        {typed.gear.length > 0 && (
          <p class="muted small">Dice are what an item adds when it helps.</p>
        )}
      </Section>
      <Section title="Advances">
        <Rows<Advance>
          noun="Advance"
          add="Add an advance"
          blank={{ what: "Weapon Skill", cost: 0 }}
          value={typed.advances}
          onChange={(advances) => set({ advances })}
        >
          {(row, change, label) => (
            <>
              <WhatToAdvance
                label={label}
                value={row.what}
                onChange={(what) => change({ ...row, what })}
              />
              <NumberField
                label="Creds"
                value={row.cost}
                onChange={(cost) => change({ ...row, cost })}
              />
            </>
          )}
        </Rows>
      </Section>
      <Section
        title={sum?.slots ? `Skills: room for ${sum.slots}` : "Skills, from Intelligence 8+"}
      >
        <SkillRows value={typed.skills} onChange={(skills) => set({ skills })} />
      </Section>
      {me.role === "gm" && (
        <Toggle
          label="Set aside the budget and the skill slots"
          value={overrule}
          onChange={(overrule) => set({ overrule })}
        />
      )}
      {saved && (
        <Button class="plain small" onClick={() => keep(undefined)}>
          Go back to the signed sheet
        </Button>
      )}
    </CommandForm>
  );
}

export function GearFields(props: { label: string; value: Gear; onChange: (item: Gear) => void }) {
  const { label, value } = props;
  const set = (fields: Partial<Gear>) => props.onChange({ ...value, ...fields });
  return (
    <>
      <TextField
        label={label}
        most={NAME_LENGTH}
        value={value.name}
        onChange={(name) => set({ name })}
      />
      <NumberField label="Creds" value={value.creds} onChange={(creds) => set({ creds })} />
      <NumberField label="Dice" most={10} value={value.dice} onChange={(dice) => set({ dice })} />
    </>
  );
}

export function WhatToAdvance(props: {
  label: string;
  value: string;
  onChange: (what: string) => void;
}) {
  const isStat = STAT_NAMES.includes(props.value);
  const options = STAT_NAMES.map((name): [string, string] => [name, name]);
  return (
    <div class="stack tight">
      <Select
        {...props}
        options={[...options, ["", "Something else"]]}
        value={isStat ? props.value : ""}
      />
      {!isStat && <TextField {...props} label="What it is" most={NAME_LENGTH} />}
    </div>
  );
}
