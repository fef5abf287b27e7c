import { useState } from "preact/hooks";
import { type Records, useClient } from "../../../connection";
import { MainButton, RequestCard } from "../../../features/control/RequestCard";
import { type Request, requestsFor, useShown } from "../../../features/control/requests";
import { FactionFlag } from "../../../features/factions/FactionFlag";
import { tr } from "../../../i18n";
import { Button, CommandButton, Deadline, ListItem, ListSection } from "../../../widgets";
import { Choice } from "../../../widgets/fields";
import { STAGES } from "../moves/OrderCard";
import { type Order, titleOf } from "../terms";
import { Consequences, Particulars, Sender, standingOf, useRuling } from "./drafts";
import { TurnDown } from "./Ruling";

export function orderRequests(records: Records): Request[] {
  return requestsFor(records.all("order", { awaits_gm: true }), (order) => ({
    what: tr("Order"),
    text: titleOf(order),
    card: <Waiting order={order} />,
  }));
}

function Waiting({ order }: { order: Order }) {
  const { action, draft, outcome: suggested } = standingOf(useClient().records, order);
  const [chosen, setChosen] = useState<string>();
  const [, setRuling] = useRuling();
  const outcomes = action?.outcomes ?? [];
  const outcome = chosen ?? suggested?.id;
  return (
    <RequestCard kicker={<Sender order={order} />}>
      <Particulars order={order} />
      {outcomes.length > 1 && (
        <Choice
          bare
          label={tr("Outcome")}
          options={outcomes}
          value={outcome}
          onChange={setChosen}
        />
      )}
      <Consequences order={order} outcome={outcome} />
      <div class="row ruling-foot">
        {order.stage === "running" && (
          <CommandButton command={{ type: "order.extend", order: order.id, seconds: 60 }}>
            {tr("Run a minute more")}
          </CommandButton>
        )}
        <TurnDown order={order} />
        <Button onClick={() => setRuling({ order: order.id, outcome: chosen })}>
          {tr("Reply or edit…")}
        </Button>
        <MainButton
          command={{ type: "order.rule", order: order.id, outcome: chosen, was: draft?.revision }}
        >
          {tr("Settle")}
        </MainButton>
      </div>
    </RequestCard>
  );
}

/** Open orders that need no GM just now. */
export function UnderWay() {
  const [, setRuling] = useRuling();
  const orders = useShown("order").filter(
    ({ stage, awaits_gm }) => stage === "asking" || (stage === "running" && !awaits_gm),
  );
  return (
    <ListSection title={tr("Under way")}>
      {orders.map((order) => (
        <ListItem
          key={order.id}
          title={titleOf(order)}
          note={
            <>
              <FactionFlag id={order.faction} /> · {order.by}
            </>
          }
        >
          {order.stage === "running" ? (
            <Deadline of={order} />
          ) : (
            <span class="muted small">{STAGES[order.stage]}</span>
          )}
          <Button
            class="small"
            about={titleOf(order)}
            onClick={() => setRuling({ order: order.id })}
          >
            {tr("Step in")}
          </Button>
        </ListItem>
      ))}
    </ListSection>
  );
}
