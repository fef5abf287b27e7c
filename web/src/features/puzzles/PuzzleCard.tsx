import { type Kinds, useStored } from "../../connection";
import { alertsOf, cardsOf, type NowSection } from "../../phone/nowSection";
import { Card, counted, Deadline, Prose } from "../../widgets";
import { NameField } from "../../widgets/fields";
import { CommandForm } from "../../widgets/forms";
import { Contents } from "../props/DiscoveryCard";

export function PuzzleCard({ puzzle }: { puzzle: Kinds["puzzle"] }) {
  const [answer, setAnswer] = useStored(`answer:${puzzle.id}`, "");
  if (puzzle.status !== "open") {
    const solved = puzzle.status === "solved";
    return (
      <Card
        tone={solved ? "good" : "danger"}
        kicker={solved ? "Solved" : "Not solved"}
        title={puzzle.name}
      >
        <Contents text={puzzle.after} results={puzzle.results} />
      </Card>
    );
  }
  return (
    <Card
      tone="calling"
      kicker={puzzle.faction ? "A puzzle" : "A puzzle for the whole room"}
      aside={<Deadline of={puzzle} />}
      title={puzzle.name}
    >
      <Prose text={puzzle.text} />
      <div aria-live="polite">
        {puzzle.wrong.length > 0 && <p class="danger small">Wrong: {puzzle.wrong.join("; ")}</p>}
      </div>
      <CommandForm
        command={answer.trim() && { type: "puzzle.answer", puzzle: puzzle.id, answer }}
        submit="Try it"
        staysOpen
        onDone={() => setAnswer(undefined)}
      >
        <NameField
          label={`Answer: ${counted(puzzle.tries, "try", "tries")} left between you`}
          value={answer}
          onChange={setAnswer}
        />
      </CommandForm>
    </Card>
  );
}

const draw = (puzzle: Kinds["puzzle"]) => <PuzzleCard puzzle={puzzle} />;
const isOpen = (puzzle: Kinds["puzzle"]) => puzzle.status === "open";

const SAID = {
  open: "There is a puzzle to solve.",
  solved: "The puzzle is solved.",
  failed: "The puzzle was not solved.",
};

export const PUZZLES: NowSection = {
  announcements: ({ records }) =>
    records.all("puzzle").map(({ id, status }) => ({ id: `${id} ${status}`, words: SAID[status] })),
  room: ({ records }) => cardsOf(records.all("puzzle").filter(isOpen), draw),
  alerts: ({ records }) =>
    alertsOf(
      records.all("puzzle").filter((each) => !isOpen(each)),
      draw,
    ),
};
