import { useState } from "preact/hooks";
import { useClient } from "../../../connection/hooks";
import { Share } from "../../../features/actions/Decline";
import { isUnrolled } from "../../../features/actions/stages";
import { Button, CommandButton } from "../../../widgets/buttons";
import { Card } from "../../../widgets/Card";
import { counted } from "../../../widgets/words";
import { PoolOf, Stakes, Throw, Upshot, Who } from "../marks";
import type { Complication } from "../protocol";
import { type Action, isActivity, isAlive, OUTCOMES, type Outcome } from "../terms";

const LEVELS = Object.keys(OUTCOMES) as Outcome[];

/** One of the crew's rolls, at any stage, with what the crew can do about it. */
export function RollCard({ action }: { action: Action }) {
  const over = action.stage === "settled" || action.stage === "declined";
  const ours = action.stage === "staked" || isActivity(action) || action.handed_over;
  return (
    <Card
      tone={ours && !over ? "calling" : undefined}
      kicker={<Who of={action} after={over ? "Last roll" : undefined} />}
      title={action.text}
    >
      {isUnrolled(action) ? <Unrolled action={action} /> : <Throw of={action} />}
      {action.stage === "rolled" && <AfterTheDice action={action} />}
      {action.stage === "declined" && <p>A GM declined it. {action.reason}</p>}
      <Upshot of={action.upshot} />
      {action.dice.length > 0 && (
        <details>
          <summary>The pool</summary>
          <PoolOf action={action} />
        </details>
      )}
    </Card>
  );
}

function Unrolled({ action }: { action: Action }) {
  const cost =
    action.extra &&
    { coin: ", for 1 Coin", rep: ", for 1 Rep", nothing: "" }[action.pay ?? "nothing"];
  return (
    <>
      <PoolOf action={action} />
      <Stakes of={action} />
      {action.stage === "proposed" && <p class="muted">Waiting for a GM.</p>}
      <div class="row fill">
        <Share action={action} />
        <CommandButton command={{ type: "action.withdraw", action: action.id }}>
          Back out
        </CommandButton>
        {action.stage === "staked" && (
          <CommandButton class="primary" command={{ type: "action.roll", action: action.id }}>
            Roll {counted(action.thrown, "die", "dice")}
            {cost}
          </CommandButton>
        )}
      </div>
    </>
  );
}

function AfterTheDice({ action }: { action: Action }) {
  if (isActivity(action)) return <TakeOrRaise action={action} />;
  if (!action.handed_over) return <p class="muted">A GM will say what comes of it.</p>;
  return (
    <>
      <p>
        <strong>You pick what goes wrong.</strong>
      </p>
      <Woes action={action} />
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

/** The eight complications, each one tap. An extra-bad roll takes a tap for each. */
export function Woes({ action, off }: { action: Action; off?: boolean }) {
  const client = useClient();
  const [picked, setPicked] = useState<[words: string, Complication][]>([]);
  const more = (what: string, id: string) =>
    picked.filter(([, each]) => each.what === what && each.member === id).length;
  // As they will be, after what has been picked so far.
  const involved = action.members
    .flatMap((id) => client.records.get("member", id) ?? [])
    .map((each) => ({
      ...each,
      wound: each.wound + more("wound", each.id),
      trauma: each.trauma + more("trauma", each.id),
    }))
    .filter(isAlive);
  const woes: typeof picked = [
    ...involved.map(({ id, name, wound }): (typeof picked)[0] => [
      wound === 3 ? `${name} dies` : `Wound ${name}`,
      { what: "wound", member: id },
    ]),
    ...involved
      .filter(({ trauma }) => trauma < 2)
      .map(({ id, name }): (typeof picked)[0] => [
        `Trauma for ${name}`,
        { what: "trauma", member: id },
      ]),
    ["−1 on the next roll", { what: "penalty" }],
    ["A countdown", { what: "countdown" }],
    ["Someone annoyed", { what: "annoyed" }],
    ["Something lost", { what: "lost" }],
    ["Something destroyed", { what: "destroyed" }],
    ["A bystander hurt", { what: "bystander" }],
  ];
  const pick = (woe: (typeof picked)[0]) => {
    const all = [...picked, woe];
    if (all.length < action.owed) return setPicked(all);
    setPicked([]);
    const complications = all.map(([, complication]) => complication);
    void client.send({ type: "action.settle", action: action.id, complications });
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
      <div class="woes">
        {woes.map((woe) => (
          <Button key={woe[0]} off={off || client.outbox.size > 0} onClick={() => pick(woe)}>
            {woe[0]}
          </Button>
        ))}
      </div>
    </>
  );
}
