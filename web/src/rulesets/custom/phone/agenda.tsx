import { type GameClient, type Kinds, useClient } from "../../../connection";
import {
  type Announcement,
  announcementsOf,
  PRIVATE,
} from "../../../features/attention/announcements";
import { tr } from "../../../i18n";
import { useAttention } from "../../../phone/attention";
import { type Alert, alertsOf } from "../../../phone/nowSection";
import { Button, Card, puttingFirst, useOpenDialog } from "../../../widgets";
import { labelled } from "../../../widgets/words";
import { chaptersOf } from "../bulletin";
import { useChoices } from "../moves/choices";
import { hasResult, ResultCard } from "../moves/OrderCard";
import { isTo } from "../moves/Requests";
import { isOpen, type Order } from "../terms";

export type Agenda = ReturnType<typeof useAgenda>;

/** The name of the dialog with a player's private actions, private orders and findings. */
export const IN_PRIVATE = "private";

/** Everything that wants this player's attention. */
export function useAgenda() {
  const client = useClient();
  const { records, me } = client;
  const { choices } = useChoices(me);
  const ours = records.all("order", { faction: me.faction ?? "" });
  const open = ours.filter((order) => isOpen(order) && !order.private).reverse();
  const mine = open.filter(({ seat }) => seat === me.id);
  const assists = records.all("assist", { helper: me.faction ?? "" });
  const offers = records.all("offer");
  const asks = [
    ...assists.filter(({ given }) => !given),
    ...offers.filter((each) => isTo(each, me)),
  ];
  const isSecret = (id: string) => records.get("action_type", id)?.private;
  return {
    ...useAttention({
      happened: happenedTo(client, ours),
      announcements: announcementsFor(client, ours, asks),
      asks,
      leads: [...mine, ...ours.filter((each) => each.seat === me.id && isNews(each))],
    }),
    /** Undefined until the server first answers. */
    choices: choices?.filter(({ id }) => !isSecret(id)),
    secretChoices: choices?.filter(({ id }) => isSecret(id)) ?? [],
    orders: puttingFirst(open, (order) => mine.includes(order)),
    assists,
    offers,
  };
}

/** A private order that settles at once has already shown its result, behind the tap. */
function isNews(order: Order): boolean {
  return hasResult(order) && !(order.private && order.settled_at === order.at);
}

/**
 * Of what happens at once, only this player's latest has a card. What was waited for has one until
 * the next round's first phase is over, since a turn is often published just as its round ends.
 */
function happenedTo({ records, me }: GameClient, ours: Order[]): Alert[] {
  const { round = 0, step = 0 } = records.one("phase") ?? {};
  const since = records.one("schedule")?.steps[step - 1]?.round ?? round;
  const results = ours.filter(isNews);
  const isAtOnce = (order: Order) =>
    order.stage === "settled" && records.get("action_type", order.action)?.resolve === "now";
  const latest = results.filter((each) => each.seat === me.id && isAtOnce(each)).pop();
  const hasCard = (order: Order) =>
    order.private ||
    (isAtOnce(order)
      ? order === latest && order.settled_round === round
      : order.settled_round >= since &&
        (order.seat === me.id || !records.get("action_type", order.action)?.personal));
  const bulletins = records.all("bulletin").filter((each) => each.round >= since);
  return [
    ...alertsOf(bulletins.slice(-1), (each) => <BulletinCard bulletin={each} />),
    ...alertsOf(records.all("finding"), () => <Pointer />),
    ...alertsOf(
      results.filter(hasCard),
      (order) => (order.private ? <Pointer /> : <ResultCard order={order} />),
      (order) => order.settled_at ?? order.at,
    ),
  ];
}

function Pointer() {
  const [, setDialog] = useOpenDialog();
  return (
    <Card kicker={tr("For your eyes only")} title={tr("You have learnt something")}>
      <Button onClick={() => setDialog(IN_PRIVATE)}>{tr("Look")}</Button>
    </Card>
  );
}

export function BulletinCard({ bulletin }: { bulletin: Kinds["bulletin"] }) {
  const chapters = chaptersOf(useClient().records, bulletin);
  return (
    <Card
      kicker={tr("Round {round}", { round: bulletin.round })}
      title={tr("The turn is published")}
    >
      {chapters.length > 0 && (
        <details>
          <summary>{tr("The public results")}</summary>
          {chapters.map(({ title, items }, index) => (
            <section key={index} class="chapter small">
              <h4>{title}</h4>
              <ul>{items}</ul>
            </section>
          ))}
        </details>
      )}
    </Card>
  );
}

function announcementsFor(
  { records, me }: GameClient,
  ours: Order[],
  asks: (Kinds["assist"] | Kinds["offer"])[],
): Announcement[] {
  const own = ours.filter(({ seat }) => seat === me.id);
  const turn = records.one("turn");
  return [
    ...announcementsOf(records.all("bulletin"), () => tr("The turn is published.")),
    ...announcementsOf(turn?.closed ? [turn] : [], () => tr("Orders have closed.")),
    ...announcementsOf(own.filter(hasResult), (each) => (each.private ? PRIVATE : resultOf(each))),
    ...announcementsOf(records.all("finding"), () => PRIVATE),
    ...announcementsOf(asks, (each) =>
      each.kind === "assist"
        ? tr("A request for help from {faction}.", {
            faction: records.nameOf("faction", each.faction),
          })
        : tr("An offer from {other}.", {
            other: each.seat ? each.by : records.nameOf("faction", each.faction),
          }),
    ),
    ...announcementsOf(
      records.all("assist", { faction: me.faction ?? "", given: true }),
      ({ helper }) => tr("Help from {faction}.", { faction: records.nameOf("faction", helper) }),
    ),
  ];
}

/** Without what the order was, since others may hear it. */
function resultOf({ stage, dice, title }: Order): string {
  if (stage === "withdrawn") return tr("A GM has turned your order down.");
  const what = dice.length
    ? tr("You rolled {dice}", { dice: dice.join(", ") })
    : tr("Your order is settled");
  return `${title ? labelled(what, title) : what}.`;
}
