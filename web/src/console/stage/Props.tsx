import { useState } from "preact/hooks";
import { useLink } from "../../connection/hooks";
import type { Kinds } from "../../connection/protocol";
import { Contents } from "../../props/Finds";
import { Deadline } from "../../talk/Vote";
import { Card, Section } from "../../widgets/Card";
import { CommandForm, Do } from "../../widgets/Do";
import { Flag } from "../../widgets/Emblem";
import { FactionChoice } from "../../widgets/FactionChoice";
import { Opener } from "../../widgets/Sheet";
import { counted } from "../../widgets/words";

const USES = { once: "Once in all", faction: "Once a faction", always: "Always" };

export function Props() {
  const props = useLink().records.all("prop");
  return props.length ? (
    <Section title="Props">
      <ul class="list">
        {props.map((prop) => (
          <Prop key={prop.id} prop={prop} />
        ))}
      </ul>
    </Section>
  ) : null;
}

function Prop({ prop }: { prop: Kinds["prop"] }) {
  const { records } = useLink();
  const [faction, setFaction] = useState("");
  const finders = records
    .all("discovery")
    .flatMap((found) =>
      found.prop === prop.id ? (records.get("faction", found.faction)?.name ?? []) : [],
    );
  const found = finders.length > 2 ? counted(finders.length, "faction") : finders.join(" and ");
  const heading = (
    <span>
      {prop.name}
      <small>
        {USES[prop.use]} · {found ? `found by ${found}` : "not found yet"}
      </small>
    </span>
  );
  return (
    <li>
      <Opener class="plain grow entry" title={prop.name} button={heading}>
        {(close) => (
          <>
            {prop.where && <p class="run-note prose">{prop.where}</p>}
            <Contents text={prop.text} results={prop.words} />
            {finders.length > 0 && <p class="muted">Found by {finders.join(", ")}.</p>}
            <CommandForm
              command={faction ? { type: "prop.open", key: prop.key, faction } : null}
              submit="Open it for them"
              onDone={close}
            >
              <FactionChoice
                label="For a faction with no phone"
                value={faction}
                onChange={setFaction}
              />
            </CommandForm>
          </>
        )}
      </Opener>
    </li>
  );
}

const MOST_UNFOLDED = 1;

export function PuzzlesUnderWay() {
  const open = useLink()
    .records.all("puzzle")
    .filter((puzzle) => puzzle.status === "open");
  const cards = open.map((puzzle) => <Posed key={puzzle.id} puzzle={puzzle} />);
  return open.length > MOST_UNFOLDED ? (
    <details>
      <summary>{open.length} puzzles under way</summary>
      <div class="stack">{cards}</div>
    </details>
  ) : (
    (cards[0] ?? null)
  );
}

export function Puzzles() {
  const solutions = useLink().records.all("solution");
  return solutions.length ? (
    <Section title="Puzzles">
      <ul class="list">
        {solutions.map((solution) => (
          <Solution key={solution.id} solution={solution} />
        ))}
      </ul>
    </Section>
  ) : null;
}

function Solution({ solution: { id, name, answers } }: { solution: Kinds["solution"] }) {
  const [faction, setFaction] = useState("");
  return (
    <li>
      {/* The answer is behind a tap, since players lean over consoles. */}
      <Opener class="plain grow entry" title={name}>
        {(close) => (
          <>
            <p>
              <strong>Answer:</strong> {answers.join(", or ")}
            </p>
            <Do command={{ type: "puzzle.pose", solution: id }} onDone={close}>
              Set it for everyone
            </Do>
            <CommandForm
              command={faction ? { type: "puzzle.pose", solution: id, faction } : null}
              submit="Set it for them"
              onDone={close}
            >
              <FactionChoice label="Or for one faction" value={faction} onChange={setFaction} />
            </CommandForm>
          </>
        )}
      </Opener>
    </li>
  );
}

function Posed({ puzzle }: { puzzle: Kinds["puzzle"] }) {
  const faction = useLink().records.get("faction", puzzle.faction);
  const which = { puzzle: puzzle.id };
  return (
    <Card
      kicker={
        <>
          {faction ? <Flag of={faction} /> : "The room"} {puzzle.name},{" "}
          {counted(puzzle.tries, "try", "tries")} left
        </>
      }
      aside={<Deadline of={puzzle} />}
    >
      <div class="row fill small">
        <Do command={{ type: "puzzle.extend", ...which, seconds: 60 }}>+1 min</Do>
        <Do command={{ type: "puzzle.extend", ...which, tries: 1 }}>+1 try</Do>
        <Do command={{ type: "puzzle.end", ...which, solved: true }}>Solved</Do>
        <Do command={{ type: "puzzle.end", ...which, solved: false }}>Failed</Do>
      </div>
    </Card>
  );
}
