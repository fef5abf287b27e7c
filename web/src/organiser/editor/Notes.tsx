import { Icon } from "../../widgets";

export function Notes(props: { id?: string; help?: string; problems: { words: string }[] }) {
  const messages = new Set(props.problems.map((problem) => problem.words));
  return (
    <div id={props.id} class="field-notes">
      {[...messages].map((words) => (
        <p key={words} class="danger">
          <Icon name="warning" /> {words}
        </p>
      ))}
      {props.help && <p class="muted">{props.help}</p>}
    </div>
  );
}

export function ProblemCount({ of }: { of: number }) {
  return of ? (
    <span class="badge wrong">
      {of}
      <span class="unseen">{of === 1 ? " problem" : " problems"}</span>
    </span>
  ) : null;
}
