import { useKept } from "../connection/hooks";
import type { Kinds } from "../connection/protocol";
import { Deadline } from "../talk/Vote";
import { Card } from "../widgets/Card";
import { Chips } from "../widgets/Chips";
import { CommandForm } from "../widgets/Do";
import { NAME_LENGTH, TextField } from "../widgets/fields";
import { counted } from "../widgets/words";

export function DiscoveryCard({ found }: { found: Kinds["discovery"] }) {
  return (
    <Card kicker={`Found by ${found.by}`} title={found.name}>
      <Contents text={found.text} results={found.results} />
    </Card>
  );
}

export function Contents({ text, results }: { text: string; results: string[] }) {
  return (
    <>
      {text && (
        <p class="prose" dir="auto">
          {text}
        </p>
      )}
      {results.length > 0 && (
        <span class="chips">
          <Chips words={results} tone="lamp" />
        </span>
      )}
    </>
  );
}

export function PuzzleCard({ puzzle }: { puzzle: Kinds["puzzle"] }) {
  const [answer, setAnswer] = useKept(`answer:${puzzle.id}`, "");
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
