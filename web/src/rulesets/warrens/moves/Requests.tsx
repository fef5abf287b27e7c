/** What others want of a faction: an assist or a trade. */

import { type Kinds, useClient, usePreview } from "../../../connection";
import { FactionFlag } from "../../../features/factions/FactionFlag";
import { rich, tr, trn } from "../../../i18n";
import { Answers, Button, Card, CommandButton, Flag } from "../../../widgets";
import { Goods, Stakes } from "../marks";
import { type Action, amountOf, PAYMENTS } from "../terms";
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
  const lend = { type: "action.assist", action: action.id, faction } as const;
  const contempt = records.get("faction", faction)?.contempt;
  const preview = usePreview(assist ? null : { ...lend, pay: "contempt" }, [contempt, left]);
  const barred = preview?.ok === false && preview.error.field === "pay";
  return (
    <Card
      tone={assist ? undefined : "calling"}
      kicker={rich("{faction} asked for your help", {
        faction: <FactionFlag id={action.faction} />,
      })}
      title={action.text}
    >
      <Target action={action} />
      <Stakes of={action} />
      {assist ? (
        <Pledged action={action} pledge={assist} />
      ) : (
        <>
          <p class="muted small">
            {trn(
              "Lend them a die. You have {count} assist left.",
              "Lend them a die. You have {count} assists left.",
              left,
            )}
          </p>
          <div class="pairs">
            {PAYMENTS.map((pay) => (
              <CommandButton
                key={pay}
                off={pay === "contempt" ? barred : !records.get("stock", faction)?.free[pay]}
                command={{ ...lend, pay }}
              >
                {pay === "contempt"
                  ? tr("Take {contempt}", { contempt: amountOf(1, pay) })
                  : tr("Pay {goods}", { goods: amountOf(1, pay) })}
              </CommandButton>
            ))}
          </div>
          {ignore && (
            <Button class="plain small" onClick={ignore}>
              {tr("Not this time")}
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
  const flag = <Flag of={other} />;
  const goods = (of: typeof offer.give) => <Goods goods={of} none={tr("nothing")} />;
  return (
    <Card
      tone={ours ? undefined : "calling"}
      kicker={
        ours
          ? rich("{player}’s offer to {faction}", { player: offer.by, faction: flag })
          : rich("An offer from {faction}", { faction: flag })
      }
    >
      <p>
        {rich("You give {goods}", { goods: goods(ours ? offer.give : offer.want) })}
        <br />
        {rich("You get {goods}", { goods: goods(ours ? offer.want : offer.give) })}
      </p>
      <Answers
        no={[ours ? tr("Take back") : tr("Refuse"), { type: "offer.drop", offer: offer.id }]}
        yes={!ours && [tr("Accept"), { type: "offer.accept", offer: offer.id }]}
      />
    </Card>
  );
}
