import { useClient } from "../../../connection";
import { Notice, NowPage } from "../../../phone/NowPage";
import { Section } from "../../../widgets";
import { OrderCard } from "../moves/OrderCard";
import { AssistCard, OfferCard } from "../moves/Requests";
import { TradeMoves } from "../moves/Trade";
import type { Agenda } from "./agenda";
import { Actions } from "./Dialogs";

export function Now({ agenda }: { agenda: Agenda }) {
  const { records, me } = useClient();
  return (
    <NowPage
      attention={agenda}
      untilItBegins="Find your faction, and read your brief together under Faction."
      prompt={
        records.one("phase")?.phase === "finale" && (
          <Notice title="The last round is over">Gather round for the ending.</Notice>
        )
      }
      moves={[
        ...agenda.offers.map((offer) => <OfferCard key={offer.id} offer={offer} player={me} />),
        ...agenda.assists.map((assist) => <AssistCard key={assist.id} assist={assist} />),
      ]}
      laterMoves={agenda.orders.map((order) => <OrderCard key={order.id} order={order} />)}
    >
      <Section title="Your actions">
        <Actions agenda={agenda} />
      </Section>
      {agenda.canAct && <TradeMoves player={me} />}
    </NowPage>
  );
}
