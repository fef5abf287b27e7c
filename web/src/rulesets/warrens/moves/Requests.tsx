/** What others want of a faction: an assist or a trade. */

import { type Kinds, useClient } from "../../../connection";
import { FactionFlag } from "../../../features/factions/FactionFlag";
import { Answers, Button, Card, CommandButton, counted, Flag, titled } from "../../../widgets";
import { Goods, Stakes } from "../marks";
import { type Action, RESOURCES, spare } from "../terms";
import { Pledged, Target } from "./RollCard";

interface AssistProps {
  action: Action;
  faction: string;
  ignore?: () => void;
}

export function AssistCard({ action, faction, ignore }: AssistProps) {
  const { records } = useClient();
  const left = Math.max(0, records.get("allowance", faction)?.assists ?? 0);
  const { assist } = action;
  return (
    <Card
      tone={assist ? undefined : "calling"}
      kicker={
        <>
          <FactionFlag id={action.faction} /> asked for your help
        </>
      }
      title={action.text}
    >
      <Target action={action} />
      <Stakes of={action} />
      {assist ? (
        <Pledged action={action} pledge={assist} does="assists, for" />
      ) : (
        <>
          <p class="muted small">Lend them a die. You have {counted(left, "assist")} left.</p>
          <div class="pairs">
            {[...RESOURCES, "contempt" as const].map((pay) => (
              <CommandButton
                key={pay}
                off={pay !== "contempt" && !spare(records.get("stock", faction), pay)}
                command={{ type: "action.assist", action: action.id, faction, pay }}
              >
                {pay === "contempt" ? "Take" : "Pay"} 1 {titled(pay)}
              </CommandButton>
            ))}
          </div>
          {ignore && (
            <Button class="plain small" onClick={ignore}>
              Not this time
            </Button>
          )}
        </>
      )}
    </Card>
  );
}

export function OfferCard({ offer, faction }: { offer: Kinds["offer"]; faction: string }) {
  const ours = offer.faction === faction;
  const other = useClient().records.get("faction", ours ? offer.to : offer.faction);
  return (
    <Card
      tone={ours ? undefined : "calling"}
      kicker={
        <>
          {ours ? `${offer.by}’s offer to` : "An offer from"} <Flag of={other} />
        </>
      }
    >
      <p>
        You give <Goods goods={ours ? offer.give : offer.want} none="nothing" />
        <br />
        You get <Goods goods={ours ? offer.want : offer.give} none="nothing" />
      </p>
      <Answers
        no={[ours ? "Take back" : "Refuse", { type: "offer.drop", offer: offer.id }]}
        yes={!ours && ["Accept", { type: "offer.accept", offer: offer.id }]}
      />
    </Card>
  );
}
