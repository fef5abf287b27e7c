import { useLink } from "../../connection/hooks";
import { DiscoveryCard, PuzzleCard } from "../../props/Finds";
import { VoteResult } from "../../talk/Vote";
import { Card } from "../../widgets/Card";
import { Chips } from "../../widgets/Chips";
import { Button } from "../../widgets/Do";
import { Icon } from "../../widgets/Icon";
import { Throw, Upshot } from "../marks";
import type { Agenda, Alert } from "./agenda";

const MOST_SHOWN = 4;

/** A phone cannot count on buzzing or chiming, so these stay until they are dismissed. */
export function Alerts({ agenda }: { agenda: Agenda }) {
  const { alerts, dismiss } = agenda;
  return (
    <div class="stack alerts" aria-live="polite">
      {alerts.slice(0, MOST_SHOWN).map((alert) => (
        <div key={alert.id} class="alert">
          <AlertCard alert={alert} />
          <Button class="plain" label="Dismiss" onClick={() => dismiss([alert])}>
            <Icon name="close" />
          </Button>
        </div>
      ))}
      {alerts.length > 1 && (
        <Button class="plain small" onClick={() => dismiss(alerts)}>
          Dismiss all {alerts.length}
        </Button>
      )}
    </div>
  );
}

function AlertCard({ alert }: { alert: Alert }) {
  const { records } = useLink();
  switch (alert.kind) {
    case "news":
      return (
        <Card kicker="News">
          <p class="prose">{alert.text}</p>
        </Card>
      );
    case "ruling":
      return (
        <Card kicker="The GMs have ruled">
          <p class="prose">{alert.text}</p>
        </Card>
      );
    case "vote":
      return <VoteResult vote={alert} />;
    case "discovery":
      return <DiscoveryCard found={alert} />;
    case "puzzle":
      return <PuzzleCard puzzle={alert} />;
    case "scar":
      return (
        <Card tone="danger" kicker="The community takes a Scar">
          <p>{alert.text}</p>
        </Card>
      );
    case "project":
      return (
        <Card tone="good" kicker="Project finished" title={alert.name}>
          <span class="chips">
            <Chips words={records.get("blueprint", alert.blueprint)?.reward ?? []} tone="lamp" />
          </span>
        </Card>
      );
    default:
      return alert.stage === "settled" ? (
        <Card kicker={`Settled · ${alert.by}`} title={alert.text}>
          <Throw of={alert} />
          <Upshot of={records.get("upshot", alert.id)} />
        </Card>
      ) : (
        <Card
          kicker={alert.stage === "declined" ? "Declined by a GM" : "Called off"}
          title={alert.text}
        >
          <p>{alert.reason || "It cost you nothing."}</p>
        </Card>
      );
  }
}
