import { useState } from "preact/hooks";
import { useClient } from "../../../connection";
import { ActionCard, BeforeTheRoll } from "../../../features/actions/ActionCard";
import { Upshot } from "../../../features/actions/drawings";
import { isOpen, isOver, isUnrolled } from "../../../features/actions/stages";
import { Button, CommandButton, diceCount } from "../../../widgets";
import { PoolOf, RolledDice, Stakes, Who } from "../marks";
import type { Complication } from "../protocol";
import { type Action, isActivity, isAlive, OUTCOMES, type Outcome } from "../terms";

const LEVELS = Object.keys(OUTCOMES) as Outcome[];

const COSTS = { coin: ", for 1 Coin", rep: ", for 1 Rep", nothing: "" };

/** One of the crew's rolls, at any stage, with what the crew can do about it. */
export function RollCard({ action }: { action: Action }) {
  const { stage, thrown, extra, pay } = action;
  const ours = isOpen(action) && (stage === "staked" || action.crew_settles);
  const roll = `Roll ${diceCount(thrown)}${extra && pay ? COSTS[pay] : ""}`;
  const below = (
    <>
      <BeforeTheRoll action={action} roll={roll} />
      {stage === "rolled" && ours && <Choices action={action} />}
      {stage === "declined" && <p>A GM declined it. {action.reason}</p>}
      <Upshot of={action.upshot} />
      {action.dice.length > 0 && (
        <details>
          <summary>The pool</summary>
          <PoolOf action={action} />
        </details>
      )}
    </>
  );
  return (
    <ActionCard
      action={action}
      calling={ours}
      kicker={<Who of={action} after={isOver(action) ? "Last roll" : undefined} />}
      waiting={
        stage === "proposed" ? "Waiting for a GM." : !ours && "A GM will say what comes of it."
      }
      below={below}
    >
      {isUnrolled(action) ? <PoolOf action={action} /> : <RolledDice of={action} />}
      {isUnrolled(action) && <Stakes of={action} />}
    </ActionCard>
  );
}

function Choices({ action }: { action: Action }) {
  if (isActivity(action)) return <TakeOrRaise action={action} />;
  return (
    <>
      <p>
        <strong>You pick what goes wrong.</strong>
      </p>
      <Complications action={action} />
    </>
  );
}

function TakeOrRaise({ action }: { action: Action }) {
  const coin = useClient().records.get("purse", action.faction)?.coin ?? 0;
  const outcome = action.outcome ?? "bad";
  const next = LEVELS[LEVELS.indexOf(outcome) + 1];
  return (
    <>
      {next && coin > 0 && !action.at_best && (
        <CommandButton command={{ type: "action.raise", action: action.id, was: outcome }}>
          Spend 1 Coin: {action.stakes[next]?.toLowerCase()}
        </CommandButton>
      )}
      <CommandButton class="primary" command={{ type: "action.settle", action: action.id }}>
        Take it: {action.stakes[outcome]?.toLowerCase()}
      </CommandButton>
    </>
  );
}

type Offered = [words: string, Complication];

/** The eight complications, each one tap. An extra-bad roll takes a tap for each. */
export function Complications({ action, off }: { action: Action; off?: boolean }) {
  const { outbox, records, send } = useClient();
  const [picked, setPicked] = useState<Offered[]>([]);
  const more = (what: string, id: string) =>
    picked.filter(([, each]) => each.what === what && each.member === id).length;
  // As they will be, after what has been picked so far.
  const involved = action.members
    .flatMap((id) => records.get("member", id) ?? [])
    .map((each) => ({
      ...each,
      wound: each.wound + more("wound", each.id),
      trauma: each.trauma + more("trauma", each.id),
    }))
    .filter(isAlive);
  const offered: Offered[] = [
    ...involved.map(
      ({ id, name, wound }): Offered => [
        wound === 3 ? `${name} dies` : `Wound ${name}`,
        { what: "wound", member: id },
      ],
    ),
    ...involved
      .filter(({ trauma }) => trauma < 2)
      .map(({ id, name }): Offered => [`Trauma for ${name}`, { what: "trauma", member: id }]),
    ["−1 on the next roll", { what: "penalty" }],
    ["A countdown", { what: "countdown" }],
    ["Someone annoyed", { what: "annoyed" }],
    ["Something lost", { what: "lost" }],
    ["Something destroyed", { what: "destroyed" }],
    ["A bystander hurt", { what: "bystander" }],
  ];
  const pick = (choice: Offered) => {
    const all = [...picked, choice];
    if (all.length < action.owed) return setPicked(all);
    setPicked([]);
    const complications = all.map(([, complication]) => complication);
    void send({ type: "action.settle", action: action.id, complications });
  };
  return (
    <>
      {action.owed > 1 && (
        <p class="row small" role="status">
          <span class="grow">
            {picked.map(([words]) => `${words}. `)}Pick {action.owed - picked.length}
            {picked.length > 0 && " more"}.
          </span>
          {picked.length > 0 && (
            <Button class="plain small" onClick={() => setPicked([])}>
              Start again
            </Button>
          )}
        </p>
      )}
      <div class="button-grid">
        {offered.map((choice) => (
          <Button key={choice[0]} off={off || outbox.size > 0} onClick={() => pick(choice)}>
            {choice[0]}
          </Button>
        ))}
      </div>
    </>
  );
}
