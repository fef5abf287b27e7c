import { useState } from "preact/hooks";
import { type Records, useClient } from "../../../connection";
import { BackOut, RollButton, Share } from "../../../features/actions/ActionCard";
import { AllAtOnce } from "../../../features/actions/AllAtOnce";
import { type ActionQueue, Decline } from "../../../features/actions/queue";
import { useLinedUp } from "../../../features/actions/useLinedUp";
import { MainButton } from "../../../features/control/RequestCard";
import { type Request, useOwnRecords } from "../../../features/control/requests";
import { CommandButton, counted, Icon, ListItem, Opener, Section } from "../../../widgets";
import { Choice, optionsIn, TextField, Toggle } from "../../../widgets/fields";
import { CommandForm, useForm } from "../../../widgets/forms";
import { hitsOf, Test, termsOf } from "../marks";
import { Preparing, SideMoves } from "../moves/SideMoves";
import { type Action, hasAMove, OUTCOMES, type Outcome } from "../terms";
import { Difficulty, StakesForm } from "./Stakes";

type Props = { action: Action };

export const QUEUE: ActionQueue = {
  what: ({ stage }) => (stage === "staked" ? "Roll" : "Stakes"),
  text: titleOf,
  kicker: (action) => `${action.sides[0]?.name} · ${termsOf(action)}`,
  Staking: ({ action }) =>
    action.stage === "staked" ? <Resisting action={action} /> : <Staking action={action} />,
  Settling,
  Waiting,
};

function titleOf({ sides, text }: Action): string {
  return `${sides[0]?.name}: ${text}`;
}

function ChangeStakes({ action, button }: { action: Action; button: string }) {
  return (
    <Opener wide title={titleOf(action)} button={button}>
      <StakesForm action={action} />
    </Opener>
  );
}

function Staking({ action }: Props) {
  const [{ threshold, secret }, field] = useForm({ threshold: 2, secret: false });
  const fresh = !action.secret && !action.threshold && action.sides.length === 1;
  const command = {
    type: "action.stakes",
    action: action.id,
    ...(fresh && { threshold, secret }),
  } as const;
  return (
    <>
      <Test action={useLinedUp(command, action.sides).action ?? action} />
      <TheSecret action={action} />
      {fresh && <Difficulty {...field("threshold")} />}
      <div class="row ruling-foot">
        {fresh && (
          <span class="grow">
            <Toggle label="Keep it secret" {...field("secret")} />
          </span>
        )}
        <Decline action={action} />
        <ChangeStakes action={action} button="More…" />
        <MainButton command={command}>Go ahead</MainButton>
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

function TheSecret({ action }: { action: Action }) {
  const secret = useClient().records.get("threshold", action.id);
  return secret ? (
    <p class="secret-note">
      <Icon name="lock" /> It needs {counted(secret.hits, "hit")}. Only GMs see this.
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
      Settle all {tests.length}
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
        <TextField label="What goes wrong (they see this)" value={text} onChange={setText} />
      )}
      <div class="row ruling-foot">
        <Opener title={action.text} button="Change…">
          <SettleForm action={action} />
        </Opener>
        {action.effort && outcome !== "success" && outcome !== "progress" && (
          <CommandButton command={{ ...settle, go_on: true }}>Let them go on</CommandButton>
        )}
        <MainButton command={settle}>Settle: {OUTCOMES[outcome].toLowerCase()}</MainButton>
      </div>
    </>
  );
}

function SettleForm({ action }: { action: Action }) {
  const rolled = byTheDice(useClient().records, action);
  const [{ outcome, text }, field] = useForm({ outcome: null as Outcome | null, text: "" });
  const outcomes = optionsIn(OUTCOMES).filter(({ id }) => action.effort || id !== "progress");
  return (
    <CommandForm
      command={{ type: "action.settle", action: action.id, outcome, text }}
      submit="Settle it"
    >
      <Choice label="Outcome" options={outcomes} {...field("outcome", rolled)} />
      <TextField label="What follows (they see this)" {...field("text")} />
    </CommandForm>
  );
}

function statusOf(action: Action): string {
  const names = (some: Action["sides"]) => some.map(({ name }) => name).join(" and ");
  if (action.stage === "staked")
    return `${names(action.sides.filter(({ dice }) => !dice))} to roll`;
  const held = names(action.sides.filter((side) => side.held));
  return `${hitsOf(action)}, ${held ? `held for the Edge of ${held}` : "about to settle"}`;
}

function Waiting({ action }: Props) {
  const title = titleOf(action);
  return (
    <ListItem title={title} note={`${termsOf(action)} · ${statusOf(action)}`}>
      {action.stage === "staked" && !action.sides[0]?.dice && !action.effort?.ready_at && (
        <RollButton class="plain small" label={`Roll ${title}`} action={action} />
      )}
      <Opener class="small" title={title} label={`Step in for ${title}`} button="Step in">
        <SteppingIn action={action} />
      </Opener>
    </ListItem>
  );
}

function SteppingIn({ action }: { action: Action }) {
  const { sides } = action;
  return (
    <>
      <p class="muted">{termsOf(action)}</p>
      <Test action={action} />
      <TheSecret action={action} />
      {sides.map(
        (side, place) =>
          hasAMove(action, place) && (
            <Section key={place} title={`For ${side.name}`}>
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
          <BackOut action={action}>Call it off</BackOut>
          {sides.every(({ dice }) => !dice) && (
            <ChangeStakes action={action} button="Change the stakes…" />
          )}
        </div>
      )}
    </>
  );
}
