import { type Records, useClient } from "../../../connection";
import { useDesk } from "../../../features/control/requests";
import { Button, CommandButton, Flag, Opener } from "../../../widgets";
import { counted, dotted } from "../../../widgets/words";
import type { Order } from "../terms";
import { isUnread, standingOf, useRuling } from "./drafts";
import { TurnTable } from "./TurnTable";

const MOST_NAMED = 30;

/** The sealed orders, from the first phase that takes them until they are published. */
export function Turn({ sealed }: { sealed: Order[] }) {
  const { records } = useClient();
  const { receives } = useDesk();
  const [turn, phase] = [records.one("turn"), records.one("phase")];
  const takesOrders = records
    .all("action_type", { resolve: "sealed" })
    .some(({ phases }) => !phases.length || phases.includes(phase?.phase ?? ""));
  if (!turn || !phase || !(sealed.length || (takesOrders && phase.phase !== "finale"))) return null;

  const isTimeUp = phase.overtime && phase.auto;
  const isClosed = turn.closed === phase.id;
  const isOpen = takesOrders && !isClosed && !isTimeUp;
  const drafted = sealed.filter(({ id }) => records.get("order_draft", id)?.ruled_by).length;
  const earlier = sealed.filter((order) => order.phase !== phase.id).length;
  const unchosen = sealed.filter((order) => standingOf(records, order).needsChoice);
  const silent = silentFactions(records, sealed).filter(({ id }) => receives(id));
  return (
    <section class="stack turn" aria-label="The turn">
      <div class="row turn-head">
        <div class="grow">
          <h2>The turn: {counted(sealed.length, "order")}</h2>
          <p class="muted small">
            {dotted(
              isOpen ? "Orders are open" : "Orders have closed",
              isOpen && earlier > 0 && `${earlier} locked in an earlier phase`,
              unchosen.length > 0 && `${counted(unchosen.length, "outcome")} to choose`,
              drafted > 0 && `${drafted} drafted`,
              turn.automatic && "It publishes itself as the phase ends",
            )}
          </p>
        </div>
        {takesOrders && !isTimeUp && (
          <CommandButton command={{ type: "turn.close", closed: !isClosed }}>
            {isClosed ? "Reopen orders" : "Close orders"}
          </CommandButton>
        )}
        {sealed.length > 0 && (
          <Opener class="primary" title="Publish the turn" button="Publish…">
            {(close) =>
              unchosen.length ? (
                <ChooseFirst orders={unchosen} close={close} />
              ) : (
                <>
                  <Warnings sealed={sealed} isOpen={isOpen} />
                  <div class="row fill">
                    <Button onClick={close}>Not yet</Button>
                    <CommandButton
                      closes
                      class="primary"
                      command={{ type: "turn.publish", was: turn.published }}
                    >
                      Publish {counted(sealed.length, "order")}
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
              {silent.length ? "None yet from" : "Every faction has sent orders."}
            </span>
            {silent.slice(0, MOST_NAMED).map((faction) => (
              <Flag key={faction.id} of={faction} />
            ))}
            {silent.length > MOST_NAMED && `and ${silent.length - MOST_NAMED} more`}
          </p>
          <TurnTable sealed={sealed} />
        </>
      ) : (
        <p class="empty">No order is waiting to be published.</p>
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
      <p>First a GM must choose the outcome of {counted(orders.length, "order")}.</p>
      <div class="row fill">
        <Button onClick={close}>Not yet</Button>
        <Button class="primary" onClick={start}>
          Choose now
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
    isOpen && "Orders are still open.",
    silent.length > 0 &&
      `No orders from ${silent.length > 5 ? `${silent.length} factions` : silent.map(({ name }) => name).join(", ")}.`,
    unread > 0 && `${counted(unread, "written order has", "written orders have")} no GM’s draft.`,
  ];
  return (
    <>
      <p>
        All of them happen at once,{" "}
        {overruled
          ? `with ${counted(overruled, "outcome")} changed by a GM`
          : "as they stand in the table"}
        . One undo in the log takes the turn back to its drafts.
      </p>
      <ul class="upshot">
        {warnings.map((words, index) => words && <li key={index}>{words}</li>)}
      </ul>
    </>
  );
}
