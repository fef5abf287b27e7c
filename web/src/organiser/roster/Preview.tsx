import { useEffect, useRef, useState } from "preact/hooks";
import { useFetch } from "../../connection";
import { tr } from "../../i18n";
import { Button } from "../../widgets";
import { useForm } from "../../widgets/forms";
import { useGamePage } from "../game";
import { Warnings } from "../widgets";
import { Changes } from "./Changes";
import { type Answers, Columns, type FormatChoices } from "./Columns";
import { LeftOut } from "./LeftOut";
import { Placings } from "./Placings";
import type { Reading } from "./protocol";
import { ColumnQuestions, FactionNames, SamePerson } from "./Questions";
import { usePlanning } from "./usePlanning";

const READING_MS = 60_000;

export interface Source {
  name: string;
  content: Blob;
}

interface Props {
  source: Source;
  onCancel: () => void;
  onDone: () => void;
}

export function Preview({ source, onCancel, onDone }: Props) {
  const { game } = useGamePage();
  const [choices, setChoices] = useState<FormatChoices>({});
  const [answers, , answer] = useForm<Answers>({});
  const pairs = Object.entries(answers).map((pair) => pair.join(":"));
  const query = new URLSearchParams({ ...choices, game: game.id, answers: pairs.join() });
  const upload = { file: source.content, timeoutMs: READING_MS };
  const { data: reading, error, busy, refresh } = useFetch<Reading>(`/roster?${query}`, upload);
  const title = useRef<HTMLParagraphElement>(null);
  useEffect(() => title.current?.focus(), []);
  return (
    <>
      <div class="row">
        <p class="grow" ref={title} tabIndex={-1}>
          <bdi class="roster-file">{source.name}</bdi>{" "}
          <span class="muted" role="status">
            {busy ? tr("Reading…") : tr("Nothing changes until you import it.")}
          </span>
        </p>
        {error && !busy && <Button onClick={refresh}>{tr("Try again")}</Button>}
        <Button onClick={onCancel}>{tr("Cancel")}</Button>
      </div>
      <Warnings of={[!busy && error]} />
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
            reading={reading}
            ready={!busy && !error}
            onDone={onDone}
          />
        </>
      )}
    </>
  );
}

/** It is not `ready` while the reading is out of date. */
function Seating(props: { reading: Reading; ready: boolean; onDone: () => void }) {
  const state = usePlanning(props.reading);
  const { data, error, busy } = state;
  const planning = data?.people.length ? { ...state, plan: data } : undefined;
  return (
    <>
      <LeftOut rows={state.leftOut} onSeat={(who) => state.override(who, { seated: true })} />
      {planning && (
        <>
          <FactionNames {...planning} />
          <SamePerson {...planning} />
          <Placings {...planning} />
        </>
      )}
      {!data && busy && <p class="empty">{tr("Finding everyone a seat…")}</p>}
      {error && (
        <div class="stack">
          <Warnings of={[error]} />
          <Button onClick={state.refresh}>{tr("Try again")}</Button>
        </div>
      )}
      {planning && <Changes {...planning} {...props} ready={props.ready && !busy && !error} />}
    </>
  );
}
