import { useState } from "preact/hooks";
import { useClient } from "../../../connection/hooks";
import type { Records } from "../../../connection/records";
import { AllAtOnce } from "../../../features/actions/AllAtOnce";
import { Decline, Share } from "../../../features/actions/Decline";
import { isOpen, useLinedUp } from "../../../features/actions/stages";
import { RequestCard } from "../../../features/control/Prompts";
import { type Request, type Slot, useDesk, useSorted } from "../../../features/control/requests";
import { spentFuses } from "../../../features/fuses/Fuses";
import { CommandButton, CommandForm } from "../../../widgets/buttons";
import { Section } from "../../../widgets/Card";
import { Opener } from "../../../widgets/Dialog";
import { Choice, TextField, Toggle } from "../../../widgets/fields";
import { Icon } from "../../../widgets/Icon";
import { counted } from "../../../widgets/words";
import { hitsOf, Test, termsOf } from "../marks";
import { Preparing, SideMoves } from "../moves/SideMoves";
import { type Action, hasAMove, OUTCOMES, type Outcome } from "../terms";
import { Difficulty, StakesForm } from "./Stakes";

interface Props {
  action: Action;
  slot: Slot;
}

function needsGm({ stage, routine, sides }: Action): boolean {
  // Nobody else can roll for an NPC, as after a hunter's real dice.
  if (stage === "staked") return sides.every(({ seat, dice }) => !seat || dice);
  return (
    stage === "proposed" || (stage === "rolled" && !routine && !sides.some(({ held }) => held))
  );
}

export function requestsIn(records: Records): Request[] {
  const tests = records
    .all("action")
    .filter(needsGm)
    .map((action): Request => {
      const { id, faction, stage, text, sides } = action;
      const [what, Body] =
        stage === "proposed"
          ? ["Stakes", Staking]
          : stage === "staked"
            ? ["Roll", Resisting]
            : ["Settle", Settling];
      return {
        about: "action",
        id,
        faction,
        at: action.rolled_at ?? action.at,
        what,
        text: `${sides[0]?.name}: ${text}`,
        card: (slot) => (
          <RequestCard
            of={action}
            slot={slot}
            kicker={`${sides[0]?.name} · ${termsOf(action)}`}
            title={text}
          >
            <Body action={action} slot={slot} />
          </RequestCard>
        ),
      };
    });
  return [...spentFuses(records), ...tests];
}

function ChangeStakes({ action, button }: { action: Action; button: string }) {
  return (
    <Opener wide title={`${action.sides[0]?.name}: ${action.text}`} button={button}>
      {(close) => <StakesForm action={action} onDone={close} />}
    </Opener>
  );
}

function Staking({ action, slot }: Props) {
  const [threshold, setThreshold] = useState(2);
  const [secret, setSecret] = useState(false);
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
      {fresh && <Difficulty value={threshold} onChange={setThreshold} />}
      <div class="row ruling-foot">
        {fresh && (
          <span class="grow">
            <Toggle label="Keep it secret" value={secret} onChange={setSecret} />
          </span>
        )}
        <Decline action={action} />
        <ChangeStakes action={action} button="More…" />
        <CommandButton class="primary" {...slot.main} command={command}>
          Go ahead
        </CommandButton>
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

function callsForARuling({ sides, effort }: Action): boolean {
  return sides.some(({ glitch }) => glitch === "critical_glitch" || (effort && glitch));
}

/** Those that another GM has claimed are left to them. */
export function EveryTest({ among }: { among: Request[] }) {
  const { records } = useClient();
  const tests = useSorted(among)
    .mine.flatMap(({ about, id }) => (about === "action" && records.get("action", id)) || [])
    .filter((each) => each.stage === "rolled" && !callsForARuling(each));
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

function Settling({ action, slot }: Props) {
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
          {(close) => <SettleForm action={action} onDone={close} />}
        </Opener>
        {action.effort && outcome !== "success" && outcome !== "progress" && (
          <CommandButton command={{ ...settle, go_on: true }}>Let them go on</CommandButton>
        )}
        <CommandButton class="primary" {...slot.main} command={settle}>
          Settle: {OUTCOMES[outcome].toLowerCase()}
        </CommandButton>
      </div>
    </>
  );
}

function SettleForm({ action, onDone }: { action: Action; onDone: () => void }) {
  const rolled = byTheDice(useClient().records, action);
  const [outcome, setOutcome] = useState<Outcome | null>(null);
  const [text, setText] = useState("");
  const outcomes = (Object.keys(OUTCOMES) as Outcome[]).filter(
    (each) => action.effort || each !== "progress",
  );
  return (
    <CommandForm
      command={{ type: "action.settle", action: action.id, outcome, text }}
      submit="Settle it"
      onDone={onDone}
    >
      <Choice
        label="Outcome"
        options={outcomes}
        show={(each) => OUTCOMES[each]}
        value={outcome ?? rolled}
        onChange={setOutcome}
      />
      <TextField label="What follows (they see this)" value={text} onChange={setText} />
    </CommandForm>
  );
}

function standingOf(action: Action): string {
  const names = (some: Action["sides"]) => some.map(({ name }) => name).join(" and ");
  if (action.stage === "staked")
    return `${names(action.sides.filter(({ dice }) => !dice))} to roll`;
  const held = names(action.sides.filter((side) => side.held));
  return `${hitsOf(action)}, ${held ? `held for the Edge of ${held}` : "about to settle"}`;
}

/** What needs no GM just now. One can step in, as for a player with no phone. */
export function UnderWay() {
  const { shows } = useDesk();
  const actions = useClient()
    .records.all("action")
    .filter((each) => isOpen(each) && !needsGm(each) && shows(each.faction));
  return actions.length ? (
    <Section title="With the players">
      <ul class="list">
        {actions.map((action) => {
          const title = `${action.sides[0]?.name}: ${action.text}`;
          return (
            <li key={action.id}>
              <span class="grow">
                {title}
                <small>
                  {termsOf(action)} · {standingOf(action)}
                </small>
              </span>
              {action.stage === "staked" && !action.sides[0]?.dice && !action.effort?.ready_at && (
                <CommandButton
                  class="plain small"
                  label={`Roll ${title}`}
                  command={{ type: "action.roll", action: action.id }}
                >
                  Roll
                </CommandButton>
              )}
              <Opener class="small" title={title} label={`Step in for ${title}`} button="Step in">
                {(close) => <SteppingIn action={action} close={close} />}
              </Opener>
            </li>
          );
        })}
      </ul>
    </Section>
  ) : null;
}

function SteppingIn({ action, close }: { action: Action; close: () => void }) {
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
        <SettleForm action={action} onDone={close} />
      ) : (
        <div class="row fill">
          <Share action={action} />
          <CommandButton command={{ type: "action.withdraw", action: action.id }}>
            Call it off
          </CommandButton>
          {sides.every(({ dice }) => !dice) && (
            <ChangeStakes action={action} button="Change the stakes…" />
          )}
        </div>
      )}
    </>
  );
}
