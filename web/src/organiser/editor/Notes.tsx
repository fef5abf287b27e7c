import { tr, trn } from "../../i18n";
import { Icon } from "../../widgets";
import type { Problem } from "./context";

type Note = Pick<Problem, "words" | "warning">;

export function Notes(props: { id?: string; help?: string; problems: Note[] }) {
  const notes = new Map(props.problems.map((problem) => [problem.words, problem.warning]));
  return (
    <div id={props.id} class="field-notes">
      {[...notes].map(([words, warning]) =>
        warning ? (
          <p key={words} class="doubt">
            <strong>{tr("Warning:")}</strong> {words}
          </p>
        ) : (
          <p key={words} class="danger">
            <Icon name="warning" /> {words}
          </p>
        ),
      )}
      {props.help && <p class="muted">{props.help}</p>}
    </div>
  );
}

/** Of the problems or, if there are none, of the warnings. */
export function ProblemCount({ of }: { of: Note[] }) {
  const wrong = of.filter((each) => !each.warning).length;
  const count = wrong || of.length;
  return count ? (
    <span class={wrong ? "badge wrong" : "badge doubt"}>
      <span aria-hidden="true">{count}</span>
      <span class="unseen">
        {wrong
          ? trn("{count} problem", "{count} problems", count)
          : trn("{count} warning", "{count} warnings", count)}
      </span>
    </span>
  ) : null;
}
