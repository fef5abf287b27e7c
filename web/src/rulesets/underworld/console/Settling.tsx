/** What comes of a roll: in one tap on its card, or with every detail in a form. */

import type { ComponentChildren } from "preact";
import { useClient, useStored } from "../../../connection/hooks";
import { Share } from "../../../features/actions/Decline";
import { Origins } from "../../../features/actions/Odds";
import { RequestCard } from "../../../features/control/Prompts";
import type { Slot } from "../../../features/control/requests";
import { LengthFields } from "../../../features/fuses/Fuses";
import { Button, CommandButton, CommandForm } from "../../../widgets/buttons";
import { Opener } from "../../../widgets/Dialog";
import { Choice, NAME_LENGTH, Select, Stepper, TextField, Toggle } from "../../../widgets/fields";
import { Picks } from "../../../widgets/Picks";
import { LoreMenu, MemberMenu } from "../fields";
import { Throw, Who } from "../marks";
import { Woes } from "../moves/RollCard";
import type { Complication } from "../protocol";
import {
  type Action,
  type CrewAction,
  OUTCOMES,
  type Outcome,
  type Sheet,
  sheetOf,
  useLore,
} from "../terms";

export function Settling({ action, slot }: { action: Action; slot: Slot }) {
  const settle = { type: "action.settle", action: action.id } as const;
  const { off } = slot.main;
  const details = (
    <Opener wide class="plain small" title={action.text} button="In detail…">
      {(close) => <SettleForm action={action} close={close} />}
    </Opener>
  );
  return (
    <RequestCard of={action} slot={slot} kicker={<Who of={action} />} title={action.text}>
      <Throw of={action} />
      <Origins of={action.origins} />
      {action.owed ? (
        <>
          <Woes action={action} off={off} />
          <div class="row ruling-foot">
            {details}
            <CommandButton class="plain small" off={off} command={{ ...settle, complications: [] }}>
              None
            </CommandButton>
            <CommandButton off={off} command={{ type: "action.hand_over", action: action.id }}>
              They pick
            </CommandButton>
            <CommandButton class="primary" {...slot.main} command={settle}>
              Roll for it
            </CommandButton>
          </div>
        </>
      ) : (
        <Answer action={action} slot={slot}>
          {details}
        </Answer>
      )}
    </RequestCard>
  );
}

const ASKS = {
  gather: "Tell them aloud, or write what they learn",
  find_work: "What they hear (optional)",
};

/** A critical's advantage, the answer to a question, or the work that they find. */
function Answer(props: { action: Action; slot: Slot; children: ComponentChildren }) {
  const { action, slot } = props;
  const { records } = useClient();
  const key = `answer ${action.id}`;
  const [draft, setDraft] = useStored(key, { text: "", lead: "" });
  const settle = {
    type: "action.settle",
    action: action.id,
    text: draft.text,
    lead: draft.lead || null,
  } as const;
  const had = records
    .all("job")
    .flatMap((job) => (job.faction === action.faction && job.stage !== "dropped" ? job.lead : []));
  const leads = records.all("lead").filter(({ id }) => !had.includes(id));
  const done = () => setDraft(undefined);
  return (
    <>
      <TextField
        label={
          ASKS[action.purpose as keyof typeof ASKS] ?? "Their extra advantage: say it, or write it"
        }
        value={draft.text}
        onChange={(text) => setDraft({ ...draft, text })}
      />
      {action.purpose === "find_work" && (
        <Select
          label="The work that they find"
          options={[
            ["", "None, or one of your own from Jobs"],
            ...leads.map(({ id, name }): [string, string] => [id, name]),
          ]}
          value={draft.lead}
          onChange={(lead) => setDraft({ ...draft, lead })}
        />
      )}
      <div class="row ruling-foot">
        {props.children}
        {action.outcome === "critical" && (
          <CommandButton off={slot.main.off} command={{ ...settle, bonus: true }} onDone={done}>
            +1 on their next roll
          </CommandButton>
        )}
        <CommandButton class="primary" {...slot.main} command={settle} onDone={done}>
          Settle it
        </CommandButton>
      </div>
    </>
  );
}

export function SettleForm({ action, close }: { action: Action; close: () => void }) {
  const client = useClient();
  const sheet = sheetOf(client.records, action.faction);
  const key = `settle ${action.id}`;
  const blank: Complication = { what: "wound", member: action.members[0] };
  const [draft, setDraft] = useStored(key, {
    text: "",
    complications: Array.from({ length: action.owed }, () => blank),
  });
  const { text, complications } = draft;
  const set = (to: Complication[]) => setDraft({ ...draft, complications: to });
  if (!sheet) return null;
  return (
    <CommandForm
      command={{
        type: "action.settle",
        action: action.id,
        text,
        complications: complications.map((each) => ({ ...each, text: each.text?.trim() || null })),
      }}
      submit="Settle it"
      draft={key}
      onDone={close}
    >
      <Throw of={action} />
      {complications.map((each, index) => (
        <div key={index} class="card">
          <Details
            sheet={sheet}
            action={action}
            value={each}
            onChange={(to) => set(complications.map((old, at) => (at === index ? to : old)))}
          />
          <Button
            class="plain small"
            onClick={() => set(complications.filter((_, at) => at !== index))}
          >
            Leave this one out
          </Button>
        </div>
      ))}
      <div class="row fill">
        <Button onClick={() => set([...complications, blank])}>Add a complication</Button>
        <Share action={action} />
      </div>
      <TextField
        label="Anything else that comes of it"
        value={text}
        onChange={(to) => setDraft({ ...draft, text: to })}
      />
      <details>
        <summary>Overrule the dice</summary>
        <Choice
          bare
          label="Outcome"
          options={Object.keys(OUTCOMES) as Outcome[]}
          show={(each) => OUTCOMES[each]}
          value={action.outcome}
          onChange={(outcome) => client.send({ type: "action.amend", action: action.id, outcome })}
        />
      </details>
    </CommandForm>
  );
}

interface DetailsProps {
  sheet: Sheet;
  action: Action;
  value: Complication;
  onChange: (to: Complication) => void;
}

function Details({ sheet, action, value, onChange }: DetailsProps) {
  const { records } = useClient();
  const lore = useLore();
  const { what } = value;
  const set = (fields: Partial<Complication>) => onChange({ ...value, ...fields });
  const menu = (label: string, field: "gear" | "rival", among: { id: string; name: string }[]) => (
    <Select
      label={label}
      options={[
        ["", "None of these"],
        ...among.map(({ id, name }): [string, string] => [id, name]),
      ]}
      value={value[field] ?? ""}
      onChange={(id) => set({ [field]: id || null })}
    />
  );
  const isSecond = what === "trauma" && records.get("member", value.member)?.trauma === 1;
  return (
    <div class="two-columns">
      <LoreMenu
        label="Complication"
        list="complications"
        value={what}
        onChange={(to) => onChange({ what: to, text: value.text, member: value.member })}
      />
      <TextField
        label={what === "countdown" ? "What is coming" : "In your words (optional)"}
        most={NAME_LENGTH}
        value={value.text ?? ""}
        onChange={(text) => set({ text })}
      />
      {(what === "wound" || what === "trauma") && (
        <MemberMenu
          label="For"
          among={sheet.members}
          value={value.member}
          onChange={(member) => set({ member })}
        />
      )}
      {what === "wound" && (
        <Toggle
          label="The supernatural did it"
          value={value.uncanny ?? false}
          onChange={(uncanny) => set({ uncanny })}
        />
      )}
      {isSecond && (
        <Picks
          class="names"
          label="It is their second, so they are Unstable in"
          options={lore.ids<CrewAction>("actions")}
          show={(id) => lore.name("actions", id)}
          value={value.unstable ?? (action.using ? [action.using] : [])}
          onChange={(unstable) => set({ unstable })}
        />
      )}
      {(what === "lost" || what === "destroyed") && menu("Their gear", "gear", sheet.gear)}
      {what === "lost" && (
        <Stepper
          label="Coin"
          most={sheet.coin}
          value={value.coin ?? 0}
          onChange={(coin) => set({ coin })}
        />
      )}
      {what === "annoyed" && menu("A rival, who cools by one step", "rival", records.all("rival"))}
      {what === "countdown" && (
        <LengthFields
          value={value.minutes ? { minutes: value.minutes } : { segments: value.segments ?? 4 }}
          onChange={(length) => set({ minutes: null, segments: null, ...length })}
        />
      )}
    </div>
  );
}
