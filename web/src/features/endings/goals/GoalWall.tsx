import { type Goal, useClient } from "../../../connection";
import { tr } from "../../../i18n";
import { Fit, Flag } from "../../../widgets";
import { sideOf, Verdict } from "./GoalCard";

export function GoalWall({ goals }: { goals: Goal[] }) {
  const { records } = useClient();
  return (
    <section class="goal-wall">
      <h2 class="headline">{tr("What they were really after")}</h2>
      <Fit class="goal-wall-goals">
        <ul class={goals.length < 3 ? "few" : ""} aria-live="polite">
          {goals.map((goal) => {
            const side = sideOf(records, goal.faction);
            return (
              <li key={goal.faction} style={{ borderColor: side?.colour }}>
                <h3 class="split">
                  <Flag of={side} /> <Verdict goal={goal} />
                </h3>
                <p dir="auto">{goal.text || tr("Each had a goal of their own: see your phone.")}</p>
              </li>
            );
          })}
        </ul>
      </Fit>
    </section>
  );
}
