import { useEffect, useRef, useState } from "preact/hooks";
import { ask } from "../../connection/http";
import { Button } from "../../widgets/buttons";
import type { Game } from "../game";
import { Warnings } from "../Warnings";
import { ColumnQuestions } from "./ColumnQuestions";
import { Columns } from "./Columns";
import { Seating } from "./Seating";
import type { Answers, Choices, Reading } from "./shapes";
import { useLatest } from "./useLatest";

const READING_MS = 60_000;

export interface Source {
  name: string;
  content: Blob;
}

interface Props {
  game: Game;
  source: Source;
  onCancel: () => void;
  onDone: () => void;
}

export function Preview({ game, source, onCancel, onDone }: Props) {
  const [choices, setChoices] = useState<Choices>({});
  const [answers, setAnswers] = useState<Answers>({});
  const answer = (more: Answers) => setAnswers({ ...answers, ...more });
  const pairs = Object.entries(answers).map((pair) => pair.join(":"));
  const query = new URLSearchParams({ ...choices, game: game.id, answers: pairs.join() });
  const { last, error, busy, again } = useLatest(`${query}`, (asked) =>
    ask<Reading>(`/roster?${asked}`, {
      file: source.content,
      timeoutMs: READING_MS,
    }),
  );
  const title = useRef<HTMLParagraphElement>(null);
  useEffect(() => title.current?.focus(), []);
  const reading = last?.answer;
  return (
    <>
      <div class="row">
        <p class="grow" ref={title} tabIndex={-1}>
          <bdi class="roster-file">{source.name}</bdi>{" "}
          <span class="muted" role="status">
            {busy ? "Reading…" : "Nothing changes until you import it."}
          </span>
        </p>
        {error && !busy && <Button onClick={again}>Try again</Button>}
        <Button onClick={onCancel}>Cancel</Button>
      </div>
      <Warnings of={[!busy ? error : ""]} />
      {reading && (
        <>
          <ColumnQuestions questions={reading.questions} busy={busy} onAnswer={answer} />
          <Columns
            reading={reading}
            choices={choices}
            answers={answers}
            onChange={setChoices}
            onAnswer={answer}
          />
          <Seating
            key={`${reading.sheet} ${reading.separator}`}
            game={game}
            reading={reading}
            ready={!busy && !error}
            onDone={onDone}
          />
        </>
      )}
    </>
  );
}
