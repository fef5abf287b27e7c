/** What one side of a test can do. A GM has the same moves for anyone, and real dice. */

import type { ComponentChildren } from "preact";
import { useClient, useNow } from "../../../connection";
import { EnterDice } from "../../../features/actions/RealDice";
import { richn, tr, trn } from "../../../i18n";
import { CommandButton, TimeLeft } from "../../../widgets";
import { Stepper } from "../../../widgets/fields";
import type { Side } from "../protocol";
import { type Action, edgeOf } from "../terms";

interface Props {
  action: Action;
  place: number;
}

export function Preparing({ action, place }: Props) {
  const { records, send } = useClient();
  const side = action.sides[place];
  if (!side || action.stage !== "staked" || side.dice) return null;
  const prepare = { type: "action.prepare", action: action.id, defender: place > 0 } as const;
  return (
    <>
      {side.can_buy > 0 && (
        <Stepper
          label={tr("Hits to buy")}
          most={side.can_buy}
          value={side.bought}
          onChange={(buy) => send({ ...prepare, buy })}
        >
          {tr("Buy hits, 3 dice each")}
        </Stepper>
      )}
      {edgeOf(records, side.seat) > 0 && (
        <CommandButton
          class="luck"
          pressed={side.edge !== null}
          command={{ ...prepare, edge: !side.edge }}
        >
          {tr("Spend Edge first")}
        </CommandButton>
      )}
    </>
  );
}

/** `time` is what is left of a real countdown, which only a GM can cut short. */
function rollWords({ bought, pool }: Side, time: ComponentChildren, isGm: boolean) {
  if (bought && !pool) {
    if (!time) return trn("Take {count} bought hit", "Take {count} bought hits", bought);
    return isGm
      ? richn(
          "Take {count} bought hit now, not in {time}",
          "Take {count} bought hits now, not in {time}",
          bought,
          { time },
        )
      : richn("Take {count} bought hit in {time}", "Take {count} bought hits in {time}", bought, {
          time,
        });
  }
  if (!time) return trn("Roll {count} die", "Roll {count} dice", pool);
  return isGm
    ? richn("Roll {count} die now, not in {time}", "Roll {count} dice now, not in {time}", pool, {
        time,
      })
    : richn("Roll {count} die in {time}", "Roll {count} dice in {time}", pool, { time });
}

export function SideMoves({ action, place }: Props) {
  const isGm = useClient().me.role === "gm";
  const now = useNow(1_000);
  const side = action.sides[place];
  if (!side || !action.to_move.includes(place)) return null;
  const own = { action: action.id, defender: place > 0 };
  if (side.dice) {
    const misses = side.dice.filter(({ hit }) => !hit).length;
    return (
      <>
        <CommandButton class="luck" command={{ type: "action.reroll", ...own }}>
          {trn("Edge: reroll {count}", "Edge: reroll {count}", misses)}
        </CommandButton>
        {isGm && (
          <EnterDice
            keypad
            count={misses}
            button={tr("Edge, real dice")}
            command={(dice) => ({ type: "action.reroll", ...own, dice })}
          />
        )}
        <CommandButton class="primary" command={{ type: "action.keep", ...own }}>
          {tr("Keep the dice")}
        </CommandButton>
      </>
    );
  }
  const ends_at = action.effort?.ready_at ?? 0;
  const early = ends_at > now;
  return (
    <>
      {isGm && (
        <EnterDice
          keypad
          count={side.pool}
          again={side.edge ? 6 : undefined}
          command={(dice) => ({ type: "action.roll", ...own, dice })}
        />
      )}
      <CommandButton class="primary" off={early && !isGm} command={{ type: "action.roll", ...own }}>
        {rollWords(side, early && <TimeLeft of={{ ends_at }} />, isGm)}
      </CommandButton>
    </>
  );
}
