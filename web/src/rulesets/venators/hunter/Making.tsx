import { useRef } from "preact/hooks";
import { useClient, useEdits, usePreview, useQuery } from "../../../connection";
import { tr, trc, trn } from "../../../i18n";
import { Button, Card, CommandButton, Section } from "../../../widgets";
import { type Editing, NameField, Select, TextField, Toggle } from "../../../widgets/fields";
import { CommandForm, formOf } from "../../../widgets/forms";
import { isFilled, NO_PROFILE, NumberField, ProfileFields, Rows, SkillRows } from "../fields";
import { ProfileOf } from "../marks";
import type { Advance, Gear, HunterSheet } from "../protocol";
import { type Hunter, STATS } from "../terms";

const BLANK: HunterSheet = {
  name: "",
  about: "",
  profile: NO_PROFILE,
  profile_creds: 0,
  gear: [],
  advances: [],
  skills: [],
};
const STAT_OPTIONS = Object.values(STATS).map(({ stored, name }) => ({ id: stored, name }));

export function ReadyHunters({ seat }: { seat: string }) {
  const { records } = useClient();
  const band = { faction: records.get("seat", seat)?.faction ?? "" };
  const restsOn = [
    records.all("hunter", band).map((each) => each.ready_hunter),
    records.seats(band).length,
  ];
  const { answers: taken = [] } = useQuery({ type: "hunter.taken", seat }, "taken_hunter", restsOn);
  const free = records
    .all("ready_hunter")
    .filter(({ id }) => !taken.some((each) => each.id === id));
  return free.length ? (
    <Section title={tr("Ready hunters")}>
      {free.map(({ id, sheet, ratings }) => (
        <Card key={id} title={sheet.name}>
          <p>{sheet.about}</p>
          <p class="muted small">
            <b>{tr("Skills:")}</b> {sheet.skills.join(", ") || trc("skills", "none")}
            <br />
            <b>{tr("Gear:")}</b>{" "}
            {sheet.gear.map(({ name }) => name).join(", ") || trc("gear", "none")}
          </p>
          <details>
            <summary>{tr("Profile")}</summary>
            <ProfileOf ratings={ratings} />
          </details>
          <CommandButton command={{ type: "hunter.take", seat, ready_hunter: id }}>
            {tr("Hunt as {hunter}", { hunter: sheet.name })}
          </CommandButton>
        </Card>
      ))}
    </Section>
  ) : null;
}

/** Whether the server would take this hunter as a draft, or undefined until it has said. */
export function useMayDraft(hunter: Hunter | undefined): boolean | undefined {
  const signed = hunter?.ready && { seat: hunter.id, sheet: hunter.sheet };
  const preview = usePreview(signed ? { type: "hunter.write", ...signed, draft: true } : null);
  const verdict = useRef<boolean | undefined>(undefined);
  if (preview && (preview.ok || preview.error.code === "conflict")) verdict.current = preview.ok;
  return signed ? verdict.current : true;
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
  const draft = useMayDraft(saved);
  const named = { ...sheet, name: sheet.name.trim() || tr("A hunter") };
  const asked = { seat, sheet: named, draft, overrule: overrule || !draft };
  const preview = usePreview(draft === undefined ? null : { type: "hunter.write", ...asked });
  const last = useRef<{ sum?: Hunter; faults: string[]; unreadable?: boolean }>({
    sum: saved,
    faults: [],
  });
  if (preview?.ok) {
    const sum = preview.records.find((each) => each.kind === "hunter") ?? saved;
    last.current = { sum, faults: sum?.to_do ?? [] };
  } else if (preview) {
    const { code, message } = preview.error;
    last.current = { ...last.current, faults: [message], unreadable: code === "malformed" };
  }
  return last.current;
}

export function SheetForm({ seat }: { seat: string }) {
  const { records, me } = useClient();
  const key = `hunter ${seat}`;
  const saved = records.get("hunter", seat);
  const [edited, setEdited] = useEdits(key, { ...(saved?.sheet ?? BLANK), overrule: false });
  const { overrule, ...typed } = edited;
  const [, field] = formOf([edited, setEdited]);
  const sheet = withoutBlanks(typed);
  const { sum, faults, unreadable } = useAddedUp(seat, sheet, overrule);
  const rules = records.one("house_rules")?.rules;
  const note = (
    <div class="small" role="status">
      <b>
        {trn("{spent} of {count} cred", "{spent} of {count} creds", rules?.creds ?? 0, {
          spent: sum?.creds ?? 0,
        })}
      </b>
      {" · "}
      {tr("{spent} of {most} on advances", {
        spent: sum?.advance_creds ?? 0,
        most: rules?.advance_creds ?? 0,
      })}
      {faults[0] && <p class="danger">{faults[0]}</p>}
    </div>
  );
  return (
    <CommandForm
      command={
        isFilled(sheet.name) &&
        !unreadable && { type: "hunter.write", seat, sheet, was: saved?.sheet, overrule }
      }
      draft={key}
      submit={isFilled(sheet.name) ? tr("Sign the sheet") : tr("It needs a name")}
      note={note}
    >
      <NameField label={tr("Name")} {...field("name")} />
      <TextField label={tr("In a line (optional)")} {...field("about")} />
      <ProfileFields {...field("profile")} ratings={sum?.ratings} />
      <NumberField label={tr("The profile’s cost in creds")} {...field("profile_creds")} />
      <Section title={tr("Gear")}>
        <Rows<Gear>
          rowName={(number) => tr("Item {number}", { number })}
          add={tr("Add an item")}
          blank={{ name: "", creds: 0, dice: 0 }}
          Fields={GearFields}
          {...field("gear")}
        />
        {typed.gear.length > 0 && (
          <p class="muted small">{tr("Dice are what an item adds when it helps.")}</p>
        )}
      </Section>
      <Section title={tr("Advances")}>
        <Rows<Advance>
          rowName={(number) => tr("Advance {number}", { number })}
          add={tr("Add an advance")}
          blank={{ what: STATS.ws.stored, cost: 0 }}
          Fields={AdvanceFields}
          {...field("advances")}
        />
      </Section>
      <Section
        title={
          sum?.slots
            ? tr("Skills: room for {number}", { number: sum.slots })
            : tr("Skills, from Intelligence 8+")
        }
      >
        <SkillRows {...field("skills")} />
      </Section>
      {me.role === "gm" && (
        <Toggle label={tr("Set aside the budget and the skill slots")} {...field("overrule")} />
      )}
      {saved && (
        <Button class="plain small" onClick={() => setEdited(undefined)}>
          {tr("Go back to the signed sheet")}
        </Button>
      )}
    </CommandForm>
  );
}

export function GearFields({ label, value, onChange }: Editing<Gear> & { label: string }) {
  const [, field] = formOf([value, onChange]);
  return (
    <>
      <NameField label={label} {...field("name")} />
      <NumberField label={tr("Creds")} {...field("creds")} />
      <NumberField label={tr("Dice")} most={10} {...field("dice")} />
    </>
  );
}

function AdvanceFields({ label, value, onChange }: Editing<Advance> & { label: string }) {
  const [, field] = formOf([value, onChange]);
  return (
    <>
      <WhatToAdvance label={label} {...field("what")} />
      <NumberField label={tr("Creds")} {...field("cost")} />
    </>
  );
}

export function WhatToAdvance(props: Editing<string> & { label: string }) {
  const isStat = STAT_OPTIONS.some(({ id }) => id === props.value);
  return (
    <div class="stack tight">
      <Select
        {...props}
        options={[...STAT_OPTIONS, ["", tr("Something else")]]}
        value={isStat ? props.value : ""}
      />
      {!isStat && <NameField {...props} label={tr("What it is")} />}
    </div>
  );
}
