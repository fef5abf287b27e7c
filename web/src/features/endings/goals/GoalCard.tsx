import type { Goal, Records } from "../../../connection";
import { rich, tr, trc } from "../../../i18n";
import { type Banner, Card, Flag, Prose } from "../../../widgets";

export function GoalCard(props: { goal: Goal; of: Banner | undefined; unrevealed?: boolean }) {
  const { goal, of, unrevealed } = props;
  return (
    <Card
      kicker={<Flag of={of} />}
      aside={
        unrevealed ? <span class="chip">{tr("Not yet revealed")}</span> : <Verdict goal={goal} />
      }
    >
      <Prose text={goal.text} />
      {goal.parts.length > 0 && (
        <details>
          <summary>{tr("What each of them wanted")}</summary>
          <ul class="stack">
            {goal.parts.map(({ part, goal }, index) => (
              <li key={index}>
                {rich("<b>{label}:</b> {value}", { label: <bdi>{part}</bdi>, value: goal })}
              </li>
            ))}
          </ul>
        </details>
      )}
    </Card>
  );
}

export function Verdict({ goal: { met } }: { goal: Goal }) {
  if (met === null) return null;
  return (
    <span class={`chip ${met ? "good" : "danger"}`}>
      {met ? trc("goal", "Met") : trc("goal", "Missed")}
    </span>
  );
}

/** A goal is a whole banner's, where there is one. */
export function sideOf(records: Records, id: string): Banner | undefined {
  return records.get("banner", id) ?? records.get("faction", id);
}
