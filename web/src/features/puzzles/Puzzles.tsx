import { useState } from "preact/hooks";
import { type Kinds, useClient } from "../../connection";
import { listed, rich, tr, trc, trn } from "../../i18n";
import { Card, CommandButton, Deadline, Flag, ListSection, Opener } from "../../widgets";
import { CommandForm } from "../../widgets/forms";
import { FactionChoice } from "../factions/FactionChoice";

const MOST_UNFOLDED = 1;

export function PuzzlesUnderWay() {
  const open = useClient().records.all("puzzle", { status: "open" });
  const cards = open.map((puzzle) => <Posed key={puzzle.id} puzzle={puzzle} />);
  return open.length > MOST_UNFOLDED ? (
    <details>
      <summary>{trn("{count} puzzle under way", "{count} puzzles under way", open.length)}</summary>
      <div class="stack">{cards}</div>
    </details>
  ) : (
    (cards[0] ?? null)
  );
}

export function Puzzles() {
  const solutions = useClient().records.all("solution");
  return (
    <ListSection title={tr("Puzzles")}>
      {solutions.map((solution) => (
        <Solution key={solution.id} solution={solution} />
      ))}
    </ListSection>
  );
}

function Solution({ solution: { id, name, answers } }: { solution: Kinds["solution"] }) {
  const [faction, setFaction] = useState("");
  return (
    <li>
      {/* The answer is behind a tap, since players lean over consoles. */}
      <Opener class="plain grow entry" title={name}>
        <p>{rich("<b>Answer:</b> {answers}", { answers: listed(answers, true) })}</p>
        <CommandButton closes command={{ type: "puzzle.pose", solution: id }}>
          {tr("Set it for everyone")}
        </CommandButton>
        <CommandForm
          command={faction && { type: "puzzle.pose", solution: id, faction }}
          submit={tr("Set it for them")}
        >
          <FactionChoice label={tr("Or for one faction")} value={faction} onChange={setFaction} />
        </CommandForm>
      </Opener>
    </li>
  );
}

function Posed({ puzzle }: { puzzle: Kinds["puzzle"] }) {
  const faction = useClient().records.get("faction", puzzle.faction);
  const which = { puzzle: puzzle.id };
  return (
    <Card
      kicker={
        <>
          {faction ? <Flag of={faction} /> : tr("The room")} {puzzle.name},{" "}
          {trn("{count} try left", "{count} tries left", puzzle.tries)}
        </>
      }
      aside={<Deadline of={puzzle} />}
    >
      <div class="row fill small">
        <CommandButton command={{ type: "puzzle.extend", ...which, seconds: 60 }}>
          {tr("+1 min")}
        </CommandButton>
        <CommandButton command={{ type: "puzzle.extend", ...which, tries: 1 }}>
          {tr("+1 try")}
        </CommandButton>
        <CommandButton command={{ type: "puzzle.end", ...which, solved: true }}>
          {tr("Solved")}
        </CommandButton>
        <CommandButton command={{ type: "puzzle.end", ...which, solved: false }}>
          {trc("puzzle", "Failed")}
        </CommandButton>
      </div>
    </Card>
  );
}
