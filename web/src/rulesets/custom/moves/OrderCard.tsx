import { useClient } from "../../../connection";
import { FactionFlag } from "../../../features/factions/FactionFlag";
import { rich, tr } from "../../../i18n";
import {
  Card,
  ChipRow,
  CommandButton,
  Deadline,
  Flag,
  Icon,
  Opener,
  Progress,
  Prose,
} from "../../../widgets";
import { RolledDice, Total } from "../marks";
import { goodsIn, type Order, titleOf, toneOf } from "../terms";
import { OrderForm } from "./OrderForm";

export const STAGES: Record<Order["stage"], string> = {
  asking: tr("Asking for help"),
  waiting: tr("With a GM"),
  sealed: tr("Sealed"),
  running: tr("Under way"),
  settled: tr("Settled"),
  withdrawn: tr("Turned down"),
};

/** One of the faction's open orders. */
export function OrderCard({ order }: { order: Order }) {
  const { records } = useClient();
  const action = records.get("action_type", order.action);
  const paid = goodsIn(records, order.paid).map((goods) => tr("{amount} held", { amount: goods }));
  const { id, stage } = order;
  return (
    <Card
      tone={stage === "asking" ? "calling" : undefined}
      kicker={
        <>
          {stage === "sealed" && <Icon name="lock" />} {STAGES[stage]} · {order.by}
        </>
      }
      aside={stage === "running" && <Deadline of={order} />}
      title={titleOf(order)}
    >
      {order.text && <Prose text={order.text} />}
      {stage === "running" && <Progress of={order} length={order.ends_at - order.at} />}
      <ChipRow
        words={[...(order.stake ? [tr("Stake {amount}", { amount: order.stake })] : []), ...paid]}
      />
      <Helpers order={order} />
      {order.locked ? (
        <p class="muted small">
          {order.phase === records.one("phase")?.id
            ? tr("Orders have closed, so it stands.")
            : tr("Its phase is over, so it stands.")}{" "}
          {tr("It happens when the turn is published.")}
        </p>
      ) : (
        <div class="row fill small">
          {action && stage === "sealed" && (action.target || action.stake || action.writing) && (
            <Opener title={order.name} verb={tr("Change")}>
              <OrderForm action={action} order={order} player={{ ...order, id: order.seat }} />
            </Opener>
          )}
          {action?.assist && !order.private && <AskForHelp order={order} terms={action.assist} />}
          <CommandButton about={order.name} command={{ type: "order.withdraw", order: id }}>
            {tr("Withdraw")}
          </CommandButton>
        </div>
      )}
      {stage === "asking" && (
        <CommandButton class="primary" command={{ type: "order.go", order: id }}>
          {tr("Go ahead")}
        </CommandButton>
      )}
    </Card>
  );
}

export function Helpers({ order }: { order: Order }) {
  return useClient()
    .records.all("assist", { order: order.id })
    .map(({ id, helper, given, adds }) => (
      <p key={id} class={`small ${given ? "good" : "muted"}`}>
        {given
          ? rich("{faction} adds {bonus}", { faction: <FactionFlag id={helper} />, bonus: adds })
          : rich("{faction} has been asked to help", { faction: <FactionFlag id={helper} /> })}
      </p>
    ));
}

function AskForHelp({ order, terms }: { order: Order; terms: string }) {
  const { records } = useClient();
  const others = records
    .all("faction")
    .filter(({ id }) => id !== order.faction && !records.get("assist", `${order.id} ${id}`));
  return others.length ? (
    <Opener title={tr("Ask for help")}>
      <p class="muted">
        {terms}. {tr("Whoever you ask learns the action and its target.")}
      </p>
      <div class="picks">
        {others.map((faction) => (
          <CommandButton
            closes
            key={faction.id}
            command={{ type: "assist.ask", order: order.id, faction: faction.id }}
          >
            <Flag of={faction} />
          </CommandButton>
        ))}
      </div>
    </Opener>
  ) : null;
}

/** An order that is over, with its dice. */
export function ResultCard({ order }: { order: Order }) {
  const action = useClient().records.get("action_type", order.action);
  return (
    <Card kicker={`${STAGES[order.stage]} · ${order.by}`} title={titleOf(order)}>
      {order.stage === "settled" && (
        <div class="throw" data-outcome={toneOf(action, order.outcome)}>
          <RolledDice faces={order.dice} sides={order.sides} />
          <Total of={order.total} />
          <strong>{order.title || tr("Done")}</strong>
        </div>
      )}
      {order.story && <Prose text={order.story} />}
      <ChipRow words={order.results} />
      {order.reply && (
        <div class="ruled">
          <small class="subtext">{tr("From the GMs")}</small>
          <Prose text={order.reply} />
        </div>
      )}
    </Card>
  );
}

/** One that its own side took back has nothing to show. */
export function hasResult({ stage, reply }: Order): boolean {
  return stage === "settled" || (stage === "withdrawn" && reply !== "");
}
