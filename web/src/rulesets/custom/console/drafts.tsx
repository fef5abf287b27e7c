/** How an open order stands with the GMs. */

import { type Records, useClient, useStored } from "../../../connection";
import { tr } from "../../../i18n";
import { ChipRow, Prose, signed } from "../../../widgets";
import { RolledDice, Total } from "../marks";
import { Helpers } from "../moves/OrderCard";
import { goodsIn, type Order, toneOf } from "../terms";

interface OpenRuling {
  order: string;
  /** The outcome that the GM had picked on its card. */
  outcome?: string;
  /** The orders that follow it in the turn's table. */
  next?: string[];
}

/** The ruling that is open. Its dialog stands apart from the order's row, and so outlives it. */
export function useRuling() {
  return useStored<OpenRuling | undefined>("ruling", undefined);
}

/** Its `outcome` is the one that a GM has chosen, or else the suggested one. */
export function standingOf(records: Records, order: Order) {
  const action = records.get("action_type", order.action);
  const draft = records.get("order_draft", order.id);
  const id = draft?.settles_as ?? null;
  const gmChooses = records.get("action_rule", order.action)?.setup.gm_chooses ?? false;
  return {
    action,
    draft,
    outcome: action?.outcomes.find((each) => each.id === id),
    tone: toneOf(action, id),
    isOverruled: !gmChooses && id !== (draft?.suggested ?? null),
    gmChooses,
    needsChoice: gmChooses && id === null,
  };
}

/** What a player wrote, which no GM has answered or marked as read. */
export function isUnread(records: Records, order: Order): boolean {
  return order.text !== "" && !records.get("order_draft", order.id)?.ruled_by;
}

export function Sender({ order }: { order: Order }) {
  return (
    <>
      {order.by} {order.private && <span class="chip lamp">{tr("Hidden from teammates")}</span>}
    </>
  );
}

/** What was ordered, and how the dice fell. */
export function Particulars({ order }: { order: Order }) {
  const { records } = useClient();
  const { action, draft } = standingOf(records, order);
  const paid = goodsIn(records, order.paid).map((goods) => tr("Pays {goods}", { goods }));
  return (
    <>
      {order.text && <Prose text={order.text} />}
      <div class="row throw">
        {action?.roll && draft && (
          <>
            <RolledDice faces={draft.dice.slice(0, draft.pool)} sides={order.sides} />
            {draft.bonus !== 0 && <span>{signed(draft.bonus)}</span>}
            <Total of={draft.total} />
          </>
        )}
        <ChipRow
          words={[...(order.stake ? [tr("Stake {amount}", { amount: order.stake })] : []), ...paid]}
        />
      </div>
      <Helpers order={order} />
    </>
  );
}

/** All that follows from an outcome, secrets too. */
export function Consequences({ order, outcome }: { order: Order; outcome?: string | null }) {
  const { records } = useClient();
  const words = records.get("action_rule", order.action)?.words[outcome ?? ""];
  return <ChipRow words={words ?? records.get("action_type", order.action)?.results ?? []} />;
}
