import { useClient } from "../../../connection";
import { tr } from "../../../i18n";
import { Alerts, Notice, NowPage } from "../../../phone/NowPage";
import { Section } from "../../../widgets";
import { OrderCard } from "../moves/OrderCard";
import { AssistCard, OfferCard } from "../moves/Requests";
import { TradeMoves } from "../moves/Trade";
import type { Agenda } from "./agenda";
import { Actions } from "./Dialogs";

/** The rest go below the actions, so as not to push them out of sight. */
const CARDS_ON_TOP = 2;

export function Now({ agenda }: { agenda: Agenda }) {
  const { records, me } = useClient();
  // What has just come of this player's own tap goes above their open orders, where it is in sight.
  const latest = records.all("order", { seat: me.id, private: false }).pop();
  const result = agenda.orders.length > 0 && agenda.alerts.find(({ id }) => id === latest?.id);
  const alerts = agenda.alerts.filter((each) => each !== result);
  const later = alerts.splice(CARDS_ON_TOP);
  return (
    <NowPage
      attention={{ ...agenda, alerts }}
      untilItBegins={tr("Find your faction, and read your brief together under Faction.")}
      prompt={
        records.one("phase")?.phase === "finale" && (
          <Notice title={tr("The last round is over")}>{tr("Gather round for the ending.")}</Notice>
        )
      }
      moves={[
        result && <Alerts key={result.id} attention={{ ...agenda, alerts: [result] }} />,
        ...agenda.offers.map((offer) => <OfferCard key={offer.id} offer={offer} player={me} />),
        ...agenda.assists.map((assist) => <AssistCard key={assist.id} assist={assist} />),
      ]}
      laterMoves={agenda.orders.map((order) => <OrderCard key={order.id} order={order} />)}
    >
      <Section title={tr("Your actions")}>
        <Actions agenda={agenda} />
      </Section>
      {later.length > 0 && (
        <Section title={tr("Also new")}>
          <Alerts attention={{ ...agenda, alerts: later }} />
        </Section>
      )}
      {agenda.canAct && <TradeMoves player={me} />}
    </NowPage>
  );
}
