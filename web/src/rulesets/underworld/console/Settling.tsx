/** What comes of a roll: in one tap on its card, or with every detail in a form. */

import type { ComponentChildren } from "preact";
import { useClient, useStored } from "../../../connection";
import { Share } from "../../../features/actions/ActionCard";
import { Origins } from "../../../features/actions/drawings";
import { AnswerButton, MainButton, useSlot } from "../../../features/control/RequestCard";
import { LengthFields } from "../../../features/fuses/Fuses";
import { tr, trc } from "../../../i18n";
import { Button, Opener } from "../../../widgets";
import {
  Choice,
  type Editing,
  NameField,
  optionsIn,
  Select,
  Stepper,
  TextField,
  Toggle,
} from "../../../widgets/fields";
import { CommandForm, formOf, useStoredForm } from "../../../widgets/forms";
import { ActionPicks, LoreMenu, MemberMenu } from "../fields";
import { RolledDice } from "../marks";
import { Complications } from "../moves/RollCard";
import type { Complication } from "../protocol";
import { type Action, OUTCOMES, type Sheet, sheetOf } from "../terms";

export function Settling({ action }: { action: Action }) {
  const settle = { type: "action.settle", action: action.id } as const;
  const { taken } = useSlot();
  const details = (
    <Opener wide class="plain small" title={action.text} button={tr("In detail…")}>
      <SettleForm action={action} />
    </Opener>
  );
  return (
    <>
      <RolledDice of={action} />
      <Origins of={action.origins} />
      {action.owed ? (
        <>
          <Complications action={action} off={taken} />
          <div class="row ruling-foot">
            {details}
            <AnswerButton class="plain small" command={{ ...settle, complications: [] }}>
              {trc("complication", "None")}
            </AnswerButton>
            <AnswerButton command={{ type: "action.hand_over", action: action.id }}>
              {tr("They pick")}
            </AnswerButton>
            <MainButton command={settle}>{tr("Roll for it")}</MainButton>
          </div>
        </>
      ) : (
        <Answer action={action}>{details}</Answer>
      )}
    </>
  );
}

const ASKS: Record<string, string> = {
  gather: tr("Tell them aloud, or write what they learn"),
  find_work: tr("What they hear (optional)"),
};

/** A critical's advantage, the answer to a question, or the work that they find. */
function Answer({ action, children }: { action: Action; children: ComponentChildren }) {
  const { records } = useClient();
  const key = `answer ${action.id}`;
  const [draft, setDraft] = useStored(key, { text: "", lead: "" });
  const [{ text, lead }, field] = formOf([draft, setDraft]);
  const settle = { type: "action.settle", action: action.id, text, lead: lead || null } as const;
  const jobs = records.all("job", { faction: action.faction });
  const had = jobs.flatMap((job) => (job.stage === "dropped" ? [] : job.lead));
  const leads = records.all("lead").filter(({ id }) => !had.includes(id));
  const done = () => setDraft(undefined);
  return (
    <>
      <TextField
        label={ASKS[action.purpose] ?? tr("Their extra advantage: say it, or write it")}
        {...field("text")}
      />
      {action.purpose === "find_work" && (
        <Select
          label={tr("The work that they find")}
          none={tr("None, or one of your own from Jobs")}
          options={leads}
          {...field("lead")}
        />
      )}
      <div class="row ruling-foot">
        {children}
        {action.outcome === "critical" && (
          <AnswerButton command={{ ...settle, bonus: true }} onDone={done}>
            {tr("+1 on their next roll")}
          </AnswerButton>
        )}
        <MainButton command={settle} onDone={done}>
          {tr("Settle it")}
        </MainButton>
      </div>
    </>
  );
}

export function SettleForm({ action }: { action: Action }) {
  const { records, send } = useClient();
  const sheet = sheetOf(records, action.faction);
  const key = `settle ${action.id}`;
  const blank: Complication = { what: "wound", member: action.members[0] };
  const [draft, field, set] = useStoredForm(key, {
    text: "",
    complications: Array.from({ length: action.owed }, () => blank),
  });
  const { text, complications } = draft;
  const replace = (index: number, ...others: Complication[]) =>
    set({ complications: complications.flatMap((each, at) => (at === index ? others : each)) });
  if (!sheet) return null;
  return (
    <CommandForm
      command={{
        type: "action.settle",
        action: action.id,
        text,
        complications: complications.map((each) => ({ ...each, text: each.text?.trim() || null })),
      }}
      submit={tr("Settle it")}
      draft={key}
    >
      <RolledDice of={action} />
      {complications.map((each, index) => (
        <div key={index} class="card">
          <Details
            sheet={sheet}
            action={action}
            value={each}
            onChange={(to) => replace(index, to)}
          />
          <Button class="plain small" onClick={() => replace(index)}>
            {tr("Leave this one out")}
          </Button>
        </div>
      ))}
      <div class="row fill">
        <Button onClick={() => set({ complications: [...complications, blank] })}>
          {tr("Add a complication")}
        </Button>
        <Share action={action} />
      </div>
      <TextField label={tr("Anything else that comes of it")} {...field("text")} />
      <details>
        <summary>{tr("Overrule the dice")}</summary>
        <Choice
          bare
          label={tr("Outcome")}
          options={optionsIn(OUTCOMES)}
          value={action.outcome}
          onChange={(outcome) => send({ type: "action.amend", action: action.id, outcome })}
        />
      </details>
    </CommandForm>
  );
}

type DetailsProps = Editing<Complication> & { sheet: Sheet; action: Action };

function Details({ sheet, action, value, onChange }: DetailsProps) {
  const { records } = useClient();
  const [{ what }, field, set] = formOf([value, onChange]);
  const menu = (label: string, name: "gear" | "rival", among: { id: string; name: string }[]) => (
    <Select
      label={label}
      none={tr("None of these")}
      options={among}
      value={value[name]}
      onChange={(id) => set({ [name]: id || null })}
    />
  );
  const isSecond = what === "trauma" && records.get("member", value.member)?.can_take.trauma === 1;
  return (
    <div class="two-columns">
      <LoreMenu
        label={tr("Complication")}
        list="complications"
        value={what}
        onChange={(to) => onChange({ what: to, text: value.text, member: value.member })}
      />
      <NameField
        label={what === "countdown" ? tr("What is coming") : tr("In your words (optional)")}
        {...field("text")}
      />
      {(what === "wound" || what === "trauma") && (
        <MemberMenu
          label={trc("whom a complication falls on", "For")}
          among={sheet.members}
          {...field("member")}
        />
      )}
      {what === "wound" && <Toggle label={tr("The supernatural did it")} {...field("uncanny")} />}
      {isSecond && (
        <ActionPicks
          label={tr("It is their second, so they are Unstable in")}
          {...field("unstable", action.using ? [action.using] : [])}
        />
      )}
      {(what === "lost" || what === "destroyed") && menu(tr("Their gear"), "gear", sheet.gear)}
      {what === "lost" && <Stepper label={tr("Coin")} most={sheet.coin} {...field("coin")} />}
      {what === "annoyed" &&
        menu(tr("A rival, who cools by one step"), "rival", records.all("rival"))}
      {what === "countdown" && (
        <LengthFields
          value={value.minutes ? { minutes: value.minutes } : { segments: value.segments ?? 4 }}
          onChange={(length) => set({ minutes: null, segments: null, ...length })}
        />
      )}
    </div>
  );
}
