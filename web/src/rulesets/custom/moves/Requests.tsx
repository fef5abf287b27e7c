/** What others want of a faction or a player: an assist or a trade. */

import { type Kinds, useClient } from "../../../connection";
import { FactionFlag } from "../../../features/factions/FactionFlag";
import { listed, rich, tr } from "../../../i18n";
import { Answers, Card } from "../../../widgets";
import { goodsIn, type Player } from "../terms";

export function AssistCard({ assist }: { assist: Kinds["assist"] }) {
  const cost = listed(goodsIn(useClient().records, assist.cost));
  const faction = <FactionFlag id={assist.faction} />;
  const bonus = assist.adds;
  return (
    <Card
      tone={assist.given ? undefined : "calling"}
      kicker={
        assist.given
          ? rich("{faction} has your help", { faction })
          : rich("{faction} asks for your help", { faction })
      }
      title={assist.what}
    >
      <p class="muted small">
        {cost
          ? tr("It adds {bonus}, and costs you {cost}.", { bonus, cost })
          : tr("It adds {bonus}, and costs you nothing.", { bonus })}
      </p>
      <Answers
        no={[
          assist.given ? tr("Take it back") : tr("Not this time"),
          { type: "assist.drop", assist: assist.id },
        ]}
        yes={!assist.given && [tr("Help them"), { type: "assist.give", assist: assist.id }]}
      />
    </Card>
  );
}

export function isTo({ to, to_seat }: Kinds["offer"], player: Player): boolean {
  return to_seat ? to_seat === player.id : to === player.faction;
}

export function isFrom({ faction, seat }: Kinds["offer"], player: Player): boolean {
  return seat ? seat === player.id : faction === player.faction;
}

export function OfferCard({ offer, player }: { offer: Kinds["offer"]; player: Player }) {
  const { records } = useClient();
  const theirs = isTo(offer, player);
  const goods = (side: Record<string, number>) =>
    goodsIn(records, side).join(", ") || tr("nothing");
  const other = offer.seat ? (
    <bdi>{theirs ? offer.by : offer.to_name}</bdi>
  ) : (
    <FactionFlag id={theirs ? offer.faction : offer.to} />
  );
  return (
    <Card
      tone={theirs ? "calling" : undefined}
      kicker={
        theirs
          ? rich("An offer from {other}", { other })
          : rich("{player}’s offer to {other}", { player: offer.by, other })
      }
    >
      <p>
        {rich("You give <b>{goods}</b>", { goods: goods(theirs ? offer.want : offer.give) })}
        <br />
        {rich("You get <b>{goods}</b>", { goods: goods(theirs ? offer.give : offer.want) })}
      </p>
      <Answers
        no={[theirs ? tr("Refuse") : tr("Take back"), { type: "offer.drop", offer: offer.id }]}
        yes={theirs && [tr("Accept"), { type: "offer.accept", offer: offer.id }]}
      />
    </Card>
  );
}
