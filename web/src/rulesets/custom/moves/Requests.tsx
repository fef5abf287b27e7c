/** What others want of a faction or a player: an assist or a trade. */

import { type Kinds, useClient } from "../../../connection";
import { FactionFlag } from "../../../features/factions/FactionFlag";
import { Answers, Card } from "../../../widgets";
import { goodsIn, type Player } from "../terms";

export function AssistCard({ assist }: { assist: Kinds["assist"] }) {
  const cost = goodsIn(useClient().records, assist.cost).join(" and ");
  return (
    <Card
      tone={assist.given ? undefined : "calling"}
      kicker={
        <>
          <FactionFlag id={assist.faction} />{" "}
          {assist.given ? "has your help" : "asks for your help"}
        </>
      }
      title={assist.what}
    >
      <p class="muted small">
        It adds {assist.adds}, and costs you {cost || "nothing"}.
      </p>
      <Answers
        no={[
          assist.given ? "Take it back" : "Not this time",
          { type: "assist.drop", assist: assist.id },
        ]}
        yes={!assist.given && ["Help them", { type: "assist.give", assist: assist.id }]}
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
  const goods = (side: Record<string, number>) => goodsIn(records, side).join(", ") || "nothing";
  const other = offer.seat ? (
    <bdi>{theirs ? offer.by : offer.to_name}</bdi>
  ) : (
    <FactionFlag id={theirs ? offer.faction : offer.to} />
  );
  return (
    <Card
      tone={theirs ? "calling" : undefined}
      kicker={
        <>
          {theirs ? "An offer from" : `${offer.by}’s offer to`} {other}
        </>
      }
    >
      <p>
        You give <b>{goods(theirs ? offer.want : offer.give)}</b>
        <br />
        You get <b>{goods(theirs ? offer.give : offer.want)}</b>
      </p>
      <Answers
        no={[theirs ? "Refuse" : "Take back", { type: "offer.drop", offer: offer.id }]}
        yes={theirs && ["Accept", { type: "offer.accept", offer: offer.id }]}
      />
    </Card>
  );
}
