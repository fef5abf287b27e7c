import { useState } from "preact/hooks";
import { useClient } from "../../../connection";
import { ActionCard, BeforeTheRoll } from "../../../features/actions/ActionCard";
import { Upshot } from "../../../features/actions/drawings";
import { isOpen, isOver, isUnrolled } from "../../../features/actions/stages";
import { tr, trn } from "../../../i18n";
import { Button, CommandButton, labelled } from "../../../widgets";
import { PoolOf, RolledDice, Stakes, Who } from "../marks";
import type { Complication } from "../protocol";
import { type Action, coinCount, repCount } from "../terms";

function rollWords({ thrown, extra, pay }: Action): string {
  if (!extra || !pay || pay === "nothing")
    return trn("Roll {count} die", "Roll {count} dice", thrown);
  const price = pay === "coin" ? coinCount(1) : repCount(1);
  return trn("Roll {count} die, for {price}", "Roll {count} dice, for {price}", thrown, { price });
}

/** One of the crew's rolls, at any stage, with what the crew can do about it. */
export function RollCard({ action }: { action: Action }) {
  const { stage } = action;
  const ours = isOpen(action) && (stage === "staked" || action.crew_settles);
  const below = (
    <>
      <BeforeTheRoll action={action} roll={rollWords(action)} />
      {stage === "rolled" && ours && <Choices action={action} />}
      {stage === "declined" && (
        <p>
          {tr("A GM declined it.")} {action.reason}
        </p>
      )}
      <Upshot of={action.upshot} />
      {action.dice.length > 0 && (
        <details>
          <summary>{tr("The pool")}</summary>
          <PoolOf action={action} />
        </details>
      )}
    </>
  );
  return (
    <ActionCard
      action={action}
      calling={ours}
      kicker={<Who of={action} after={isOver(action) ? tr("Last roll") : undefined} />}
      waiting={
        stage === "proposed"
          ? tr("Waiting for a GM.")
          : !ours && tr("A GM will say what comes of it.")
      }
      below={below}
    >
      {isUnrolled(action) ? <PoolOf action={action} /> : <RolledDice of={action} />}
      {isUnrolled(action) && <Stakes of={action} />}
    </ActionCard>
  );
}

function Choices({ action }: { action: Action }) {
  if (action.is_activity) return <TakeOrRaise action={action} />;
  return (
    <>
      <p>
        <strong>{tr("You pick what goes wrong.")}</strong>
      </p>
      <Complications action={action} />
    </>
  );
}

function TakeOrRaise({ action }: { action: Action }) {
  const coin = useClient().records.get("purse", action.faction)?.coin ?? 0;
  const outcome = action.outcome ?? "bad";
  const next = action.raises_to;
  return (
    <>
      {next && coin > 0 && (
        <CommandButton command={{ type: "action.raise", action: action.id, was: outcome }}>
          {labelled(tr("Spend 1 Coin"), action.stakes[next] ?? "")}
        </CommandButton>
      )}
      <CommandButton class="primary" command={{ type: "action.settle", action: action.id }}>
        {labelled(tr("Take it"), action.stakes[outcome] ?? "")}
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
  // What they can still take, after what has been picked so far.
  const involved = action.members
    .flatMap((id) => records.get("member", id) ?? [])
    .map(({ id, name, can_take }) => ({
      id,
      name,
      wounds: can_take.wound - more("wound", id),
      traumas: can_take.trauma - more("trauma", id),
    }))
    .filter(({ wounds }) => wounds > 0);
  const offered: Offered[] = [
    ...involved.map(
      ({ id, name, wounds }): Offered => [
        wounds === 1
          ? tr("{member} dies", { member: name })
          : tr("Wound {member}", { member: name }),
        { what: "wound", member: id },
      ],
    ),
    ...involved
      .filter(({ traumas }) => traumas > 0)
      .map(
        ({ id, name }): Offered => [
          tr("Trauma for {member}", { member: name }),
          { what: "trauma", member: id },
        ],
      ),
    [tr("−1 on the next roll"), { what: "penalty" }],
    [tr("A countdown"), { what: "countdown" }],
    [tr("Someone annoyed"), { what: "annoyed" }],
    [tr("Something lost"), { what: "lost" }],
    [tr("Something destroyed"), { what: "destroyed" }],
    [tr("A bystander hurt"), { what: "bystander" }],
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
            {picked.map(([words]) => `${words}. `)}
            {picked.length > 0
              ? trn("Pick {count} more.", "Pick {count} more.", action.owed - picked.length)
              : trn("Pick {count}.", "Pick {count}.", action.owed)}
          </span>
          {picked.length > 0 && (
            <Button class="plain small" onClick={() => setPicked([])}>
              {tr("Start again")}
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
