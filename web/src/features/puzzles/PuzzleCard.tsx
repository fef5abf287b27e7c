import { useStored } from "../../connection/hooks";
import type { Kinds } from "../../connection/protocol";
import { CommandForm } from "../../widgets/buttons";
import { Card } from "../../widgets/Card";
import { NAME_LENGTH, TextField } from "../../widgets/fields";
import { Deadline } from "../../widgets/Time";
import { counted } from "../../widgets/words";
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
      <p class="prose" dir="auto">
        {puzzle.text}
      </p>
      <div aria-live="polite">
        {puzzle.wrong.length > 0 && <p class="danger small">Wrong: {puzzle.wrong.join("; ")}</p>}
      </div>
      <CommandForm
        command={answer.trim() ? { type: "puzzle.answer", puzzle: puzzle.id, answer } : null}
        submit="Try it"
        onDone={() => setAnswer(undefined)}
      >
        <TextField
          label={`Answer: ${counted(puzzle.tries, "try", "tries")} left between you`}
          most={NAME_LENGTH}
          value={answer}
          onChange={setAnswer}
        />
      </CommandForm>
    </Card>
  );
}
