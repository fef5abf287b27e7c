import type { Records } from "../../../connection";
import { isOver, rollTime } from "../../../features/actions/stages";
import { type Alert, alertsOf } from "../../../phone/nowSection";
import { Card, ChipRow } from "../../../widgets";
import { Results, RolledDice } from "../marks";
import { FoldedIfPrivate } from "../moves/RollCard";
import type { Action } from "../terms";

export function happenedTo(records: Records, faction: string): Alert[] {
  const closed = records.all("action", { faction }).filter((each) => isOver(each) || each.reason);
  const built = records
    .all("project")
    .filter((project) => project.faction === faction && project.status === "done");
  const closedCard = (action: Action) =>
    action.stage === "settled" ? (
      <Card
        kicker={`Settled · ${action.private ? "Hidden from teammates" : action.by}`}
        title={action.text}
      >
        <RolledDice of={action} />
        <Results of={records.get("upshot", action.id)} />
      </Card>
    ) : (
      <Card
        kicker={action.stage === "declined" ? "Declined by a GM" : "Called off"}
        title={action.text}
      >
        <p>{action.reason || "It cost you nothing."}</p>
      </Card>
    );
  return [
    ...alertsOf(records.all("scar"), (scar) => (
      <Card tone="danger" kicker="The community takes a Scar">
        <p>{scar.text}</p>
      </Card>
    )),
    ...alertsOf(
      closed,
      (action) => <FoldedIfPrivate action={action}>{closedCard(action)}</FoldedIfPrivate>,
      rollTime,
    ),
    ...built.map((project) => ({
      id: project.id,
      at: project.finished_at ?? 0,
      card: (
        <Card tone="good" kicker="Project finished" title={project.name}>
          <ChipRow words={records.get("blueprint", project.blueprint)?.reward ?? []} tone="lamp" />
        </Card>
      ),
    })),
  ];
}
