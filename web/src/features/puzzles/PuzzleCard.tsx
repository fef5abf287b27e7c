import { type Kinds, useStored } from "../../connection";
import { tr, trn } from "../../i18n";
import { alertsOf, cardsOf, type NowSection } from "../../phone/nowSection";
import { Card, Deadline, Prose } from "../../widgets";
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
        kicker={solved ? tr("Solved") : tr("Not solved")}
        title={puzzle.name}
      >
        <Contents text={puzzle.after} results={puzzle.results} />
      </Card>
    );
  }
  return (
    <Card
      tone="calling"
      kicker={puzzle.faction ? tr("A puzzle") : tr("A puzzle for the whole room")}
      aside={<Deadline of={puzzle} />}
      title={puzzle.name}
    >
      <Prose text={puzzle.text} />
      <div aria-live="polite">
        {puzzle.wrong.length > 0 && (
          <p class="danger small">{tr("Wrong: {answers}", { answers: puzzle.wrong.join("; ") })}</p>
        )}
      </div>
      <CommandForm
        command={answer.trim() && { type: "puzzle.answer", puzzle: puzzle.id, answer }}
        submit={tr("Try it")}
        staysOpen
        onDone={() => setAnswer(undefined)}
      >
        <NameField
          label={trn(
            "Answer: {count} try left between you",
            "Answer: {count} tries left between you",
            puzzle.tries,
          )}
          value={answer}
          onChange={setAnswer}
        />
      </CommandForm>
    </Card>
  );
}

const draw = (puzzle: Kinds["puzzle"]) => <PuzzleCard puzzle={puzzle} />;

const SAID = {
  open: tr("There is a puzzle to solve."),
  solved: tr("The puzzle is solved."),
  failed: tr("The puzzle was not solved."),
};

export const PUZZLES: NowSection = {
  announcements: ({ records }) =>
    records.all("puzzle").map(({ id, status }) => ({ id: `${id} ${status}`, words: SAID[status] })),
  room: ({ records }) => cardsOf(records.all("puzzle", { status: "open" }), draw),
  alerts: ({ records }) =>
    alertsOf(
      records.all("puzzle").filter(({ status }) => status !== "open"),
      draw,
    ),
};
