import { useClient } from "../../../connection";
import { tr } from "../../../i18n";
import { SectionIfAny } from "../../../widgets";
import { GoalCard, sideOf } from "./GoalCard";

/** On a phone, what the GMs have made known since the end. The latest goal comes first. */
export default function Revealed() {
  const { records, me, onlooking } = useClient();
  const { goals = [], shared } = records.one("ending") ?? {};
  return (
    <>
      {shared && !onlooking && me.status !== "waiting" && (
        <a class="button primary" href={`/seat/${me.id}/debrief`}>
          {tr("Read the debrief")}
        </a>
      )}
      <SectionIfAny title={tr("Secret goals")}>
        {[...goals].reverse().map((goal) => (
          <GoalCard key={goal.faction} goal={goal} of={sideOf(records, goal.faction)} />
        ))}
      </SectionIfAny>
    </>
  );
}
