import { useState } from "preact/hooks";
import { type Records, useClient } from "../../../connection";
import { BackOut, RollButton, Share } from "../../../features/actions/ActionCard";
import { AllAtOnce } from "../../../features/actions/AllAtOnce";
import { type ActionQueue, Decline } from "../../../features/actions/queue";
import { useLinedUp } from "../../../features/actions/useLinedUp";
import { MainButton } from "../../../features/control/RequestCard";
import { type Request, useOwnRecords } from "../../../features/control/requests";
import { listed, tr, trc, trn } from "../../../i18n";
import { CommandButton, dotted, Icon, ListItem, labelled, Opener, Section } from "../../../widgets";
import { Choice, optionsIn, TextField, Toggle } from "../../../widgets/fields";
import { CommandForm, useForm } from "../../../widgets/forms";
import { hitsOf, Test, termsOf } from "../marks";
import { Preparing, SideMoves } from "../moves/SideMoves";
import { type Action, OUTCOMES, type Outcome } from "../terms";
import { Difficulty, StakesForm } from "./Stakes";

type Props = { action: Action };

const SETTLE_AS: Record<Outcome, string> = {
  success: tr("Settle: success"),
  progress: tr("Settle: the work goes on"),
  failure: tr("Settle: failure"),
  glitch: tr("Settle: glitch"),
  critical_glitch: tr("Settle: critical glitch"),
};

export const QUEUE: ActionQueue = {
  what: ({ stage }) => (stage === "staked" ? trc("what a request is for", "Roll") : tr("Stakes")),
  text: titleOf,
  kicker: (action) => dotted(action.sides[0]?.name, termsOf(action)),
  Staking: ({ action }) =>
    action.stage === "staked" ? <Resisting action={action} /> : <Staking action={action} />,
  Settling,
  Waiting,
};

function titleOf({ sides, text }: Action): string {
  return labelled(sides[0]?.name ?? "", text);
}

function ChangeStakes({ action, button }: { action: Action; button: string }) {
  return (
    <Opener wide title={titleOf(action)} button={button}>
      <StakesForm action={action} />
    </Opener>
  );
}

function Staking({ action }: Props) {
  const usual = useClient().records.one("house_rules")?.usual_threshold;
  const [terms, field] = useForm<{ threshold?: number; secret: boolean }>({ secret: false });
  const fresh = !action.secret && !action.threshold && action.sides.length === 1;
  const command = { type: "action.stakes", action: action.id, ...(fresh && terms) } as const;
  return (
    <>
      <Test action={useLinedUp(command, action.sides).action ?? action} />
      <TheSecret action={action} />
      {fresh && <Difficulty {...field("threshold", usual)} />}
      <div class="row ruling-foot">
        {fresh && (
          <span class="grow">
            <Toggle label={tr("Keep it secret")} {...field("secret")} />
          </span>
        )}
        <Decline action={action} />
        <ChangeStakes action={action} button={tr("More…")} />
        <MainButton command={command}>{tr("Go ahead")}</MainButton>
      </div>
    </>
  );
}

function Resisting({ action }: Props) {
  return (
    <>
      <Test action={action} />
      <div class="row ruling-foot">
        <SideMoves action={action} place={1} />
      </div>
    </>
  );
}

function TheSecret({ action }: Props) {
  const secret = useClient().records.get("threshold", action.id);
  return secret ? (
    <p class="secret-note">
      <Icon name="lock" />{" "}
      {trn(
        "It needs {count} hit. Only GMs see this.",
        "It needs {count} hits. Only GMs see this.",
        secret.hits,
      )}
    </p>
  ) : null;
}

function byTheDice(records: Records, action: Action): Outcome {
  return records.get("threshold", action.id)?.outcome ?? action.outcome ?? "failure";
}

export function EveryTest({ among }: { among: Request[] }) {
  const { records } = useClient();
  const tests = useOwnRecords(among, "action").filter((each) => each.dice_can_settle);
  const getting = (outcome: string) =>
    tests.flatMap((each) => (byTheDice(records, each) === outcome && each.sides[0]?.name) || []);
  return tests.length > 1 ? (
    <AllAtOnce
      results={Object.entries(OUTCOMES).map(([outcome, words]) => [words, getting(outcome)])}
      command={{ type: "action.settle_all", actions: tests.map(({ id }) => id) }}
    >
      {trn("Settle all {count}", "Settle all {count}", tests.length)}
    </AllAtOnce>
  ) : null;
}

function Settling({ action }: Props) {
  const [text, setText] = useState("");
  const outcome = byTheDice(useClient().records, action);
  const settle = { type: "action.settle", action: action.id, text } as const;
  return (
    <>
      <Test action={action} />
      <TheSecret action={action} />
      {action.sides.some(({ glitch }) => glitch === "critical_glitch") && (
        <TextField label={tr("What goes wrong (they see this)")} value={text} onChange={setText} />
      )}
      <div class="row ruling-foot">
        <Opener title={action.text} button={tr("Change…")}>
          <SettleForm action={action} />
        </Opener>
        {action.effort && outcome !== "success" && outcome !== "progress" && (
          <CommandButton command={{ ...settle, go_on: true }}>{tr("Let them go on")}</CommandButton>
        )}
        <MainButton command={settle}>{SETTLE_AS[outcome]}</MainButton>
      </div>
    </>
  );
}

function SettleForm({ action }: Props) {
  const rolled = byTheDice(useClient().records, action);
  const [{ outcome, text }, field] = useForm({ outcome: null as Outcome | null, text: "" });
  const outcomes = optionsIn(OUTCOMES).filter(({ id }) => action.effort || id !== "progress");
  return (
    <CommandForm
      command={{ type: "action.settle", action: action.id, outcome, text }}
      submit={tr("Settle it")}
    >
      <Choice label={tr("Outcome")} options={outcomes} {...field("outcome", rolled)} />
      <TextField label={tr("What follows (they see this)")} {...field("text")} />
    </CommandForm>
  );
}

function statusOf(action: Action): string {
  const staked = action.stage === "staked";
  const awaited = action.sides.filter(({ dice, held }) => (staked ? !dice : held));
  const names = listed(awaited.map(({ name }) => name));
  if (staked) return trn("{names} to roll", "{names} to roll", awaited.length, { names });
  const hits = hitsOf(action);
  return names
    ? tr("{hits}, held for the Edge of {names}", { hits, names })
    : tr("{hits}, about to settle", { hits });
}

function Waiting({ action }: Props) {
  const title = titleOf(action);
  return (
    <ListItem title={title} note={dotted(termsOf(action), statusOf(action))}>
      {action.stage === "staked" && !action.sides[0]?.dice && !action.effort?.ready_at && (
        <RollButton
          class="plain small"
          label={tr("Roll {test}", { test: title })}
          action={action}
        />
      )}
      <Opener class="small" title={title} verb={tr("Step in")}>
        <SteppingIn action={action} />
      </Opener>
    </ListItem>
  );
}

function SteppingIn({ action }: Props) {
  const { sides } = action;
  return (
    <>
      <p class="muted">{termsOf(action)}</p>
      <Test action={action} />
      <TheSecret action={action} />
      {sides.map(
        (side, place) =>
          action.to_move.includes(place) && (
            <Section key={place} title={tr("For {name}", { name: side.name })}>
              <Preparing action={action} place={place} />
              <div class="row fill">
                <SideMoves action={action} place={place} />
              </div>
            </Section>
          ),
      )}
      {action.stage === "rolled" ? (
        <SettleForm action={action} />
      ) : (
        <div class="row fill">
          <Share action={action} />
          <BackOut action={action}>{tr("Call it off")}</BackOut>
          {sides.every(({ dice }) => !dice) && (
            <ChangeStakes action={action} button={tr("Change the stakes…")} />
          )}
        </div>
      )}
    </>
  );
}
