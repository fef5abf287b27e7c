import { type Records, revisionOf, useClient, useQuery } from "../../../connection";
import { useDesk } from "../../../features/control/requests";
import { listed, tr, trn } from "../../../i18n";
import { Button, CommandButton, Flag, Opener } from "../../../widgets";
import { dotted } from "../../../widgets/words";
import type { Order } from "../terms";
import { isUnread, standingOf, useRuling } from "./drafts";
import { TurnTable } from "./TurnTable";

const MOST_NAMED = 30;

/** The sealed orders, from the first phase that takes them until they are published. */
export function Turn({ sealed }: { sealed: Order[] }) {
  const { records } = useClient();
  const { receives } = useDesk();
  const [turn, phase] = [records.one("turn"), records.one("phase")];
  const restsOn = [
    turn?.closed,
    phase?.id,
    phase?.overdue,
    records.all("action_type").map(revisionOf),
  ];
  const [standing] = useQuery({ type: "turn.standing" }, "turn_standing", restsOn).answers ?? [];
  const { takes_orders: takesOrders, open: isOpen = false } = standing ?? {};
  if (!turn || !phase || !(sealed.length || takesOrders)) return null;

  const isClosed = turn.closed === phase.id;

  const drafted = sealed.filter(({ id }) => records.get("order_draft", id)?.ruled_by).length;
  const earlier = sealed.filter((order) => order.phase !== phase.id).length;
  const unchosen = sealed.filter((order) => standingOf(records, order).needsChoice);
  const silent = silentFactions(records, sealed).filter(({ id }) => receives(id));
  return (
    <section class="stack turn" aria-label={tr("The turn")}>
      <div class="row turn-head">
        <div class="grow">
          <h2>{trn("The turn: {count} order", "The turn: {count} orders", sealed.length)}</h2>
          <p class="muted small">
            {dotted(
              standing && (isOpen ? tr("Orders are open") : tr("Orders have closed")),
              isOpen &&
                earlier > 0 &&
                trn(
                  "{count} locked in an earlier phase",
                  "{count} locked in an earlier phase",
                  earlier,
                ),
              unchosen.length > 0 &&
                trn("{count} outcome to choose", "{count} outcomes to choose", unchosen.length),
              drafted > 0 && trn("{count} drafted", "{count} drafted", drafted),
              turn.automatic && tr("It publishes itself as the phase ends"),
            )}
          </p>
        </div>
        {takesOrders && !phase.overdue && (
          <CommandButton command={{ type: "turn.close", closed: !isClosed }}>
            {isClosed ? tr("Reopen orders") : tr("Close orders")}
          </CommandButton>
        )}
        {sealed.length > 0 && (
          <Opener class="primary" title={tr("Publish the turn")} button={tr("Publish…")}>
            {(close) =>
              unchosen.length ? (
                <ChooseFirst orders={unchosen} close={close} />
              ) : (
                <>
                  <Warnings sealed={sealed} isOpen={isOpen} />
                  <div class="row fill">
                    <Button onClick={close}>{tr("Not yet")}</Button>
                    <CommandButton
                      closes
                      class="primary"
                      command={{ type: "turn.publish", was: turn.published }}
                    >
                      {trn("Publish {count} order", "Publish {count} orders", sealed.length)}
                    </CommandButton>
                  </div>
                </>
              )
            }
          </Opener>
        )}
      </div>
      {sealed.length ? (
        <>
          <p class="chips silent small">
            <span class="muted">
              {silent.length ? tr("None yet from") : tr("Every faction has sent orders.")}
            </span>
            {silent.slice(0, MOST_NAMED).map((faction) => (
              <Flag key={faction.id} of={faction} />
            ))}
            {silent.length > MOST_NAMED &&
              trn("and {count} more", "and {count} more", silent.length - MOST_NAMED)}
          </p>
          <TurnTable sealed={sealed} />
        </>
      ) : (
        <p class="empty">{tr("No order is waiting to be published.")}</p>
      )}
    </section>
  );
}

function ChooseFirst({ orders, close }: { orders: Order[]; close: () => void }) {
  const [, setRuling] = useRuling();
  const [order = "", ...next] = orders.map(({ id }) => id);
  const start = () => {
    close();
    setRuling({ order, next });
  };
  return (
    <>
      <p>
        {trn(
          "First a GM must choose the outcome of {count} order.",
          "First a GM must choose the outcome of {count} orders.",
          orders.length,
        )}
      </p>
      <div class="row fill">
        <Button onClick={close}>{tr("Not yet")}</Button>
        <Button class="primary" onClick={start}>
          {tr("Choose now")}
        </Button>
      </div>
    </>
  );
}

function silentFactions(records: Records, sealed: Order[]) {
  const heard = new Set(sealed.map(({ faction }) => faction));
  return records.all("faction").filter(({ id }) => !heard.has(id));
}

/** For all factions, whatever this GM's desk shows. */
function Warnings({ sealed, isOpen }: { sealed: Order[]; isOpen: boolean }) {
  const { records } = useClient();
  const silent = silentFactions(records, sealed);
  const unread = sealed.filter((order) => isUnread(records, order)).length;
  const overruled = sealed.filter((order) => standingOf(records, order).isOverruled).length;
  const warnings = [
    isOpen && tr("Orders are still open."),
    silent.length > 0 &&
      (silent.length > 5
        ? trn("No orders from {count} faction.", "No orders from {count} factions.", silent.length)
        : tr("No orders from {factions}.", { factions: listed(silent.map(({ name }) => name)) })),
    unread > 0 &&
      trn(
        "{count} written order has no GM’s draft.",
        "{count} written orders have no GM’s draft.",
        unread,
      ),
  ];
  return (
    <>
      <p>
        {overruled
          ? trn(
              "All of them happen at once, with {count} outcome changed by a GM.",
              "All of them happen at once, with {count} outcomes changed by a GM.",
              overruled,
            )
          : tr("All of them happen at once, as they stand in the table.")}{" "}
        {tr("One undo in the log takes the turn back to its drafts.")}
      </p>
      <ul class="upshot">
        {warnings.map((words, index) => words && <li key={index}>{words}</li>)}
      </ul>
    </>
  );
}
