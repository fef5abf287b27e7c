/** What others want of a faction or a player: an assist or a trade. */

import { type Kinds, useClient } from "../../../connection";
import { FactionFlag } from "../../../features/factions/FactionFlag";
import { Card, CommandButton } from "../../../widgets";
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
      <div class="row fill">
        <CommandButton command={{ type: "assist.drop", assist: assist.id }}>
          {assist.given ? "Take it back" : "Not this time"}
        </CommandButton>
        {!assist.given && (
          <CommandButton class="primary" command={{ type: "assist.give", assist: assist.id }}>
            Help them
          </CommandButton>
        )}
      </div>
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
      <div class="row fill">
        <CommandButton command={{ type: "offer.drop", offer: offer.id }}>
          {theirs ? "Refuse" : "Take back"}
        </CommandButton>
        {theirs && (
          <CommandButton class="primary" command={{ type: "offer.accept", offer: offer.id }}>
            Accept
          </CommandButton>
        )}
      </div>
    </Card>
  );
}
