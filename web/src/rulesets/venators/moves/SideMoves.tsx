/** What one side of a test can do. A GM has the same moves for anyone, and real dice. */

import { useClient, useNow } from "../../../connection";
import { EnterDice } from "../../../features/actions/RealDice";
import { CommandButton, counted, diceCount, TimeLeft } from "../../../widgets";
import { Stepper } from "../../../widgets/fields";
import { type Action, edgeOf, hasAMove } from "../terms";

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
          label="Hits to buy"
          most={side.can_buy}
          value={side.bought}
          onChange={(buy) => send({ ...prepare, buy })}
        >
          Buy hits, 3 dice each
        </Stepper>
      )}
      {edgeOf(records, side.seat) > 0 && (
        <CommandButton
          class="luck"
          pressed={side.edge !== null}
          command={{ ...prepare, edge: !side.edge }}
        >
          Spend Edge first
        </CommandButton>
      )}
    </>
  );
}

export function SideMoves({ action, place }: Props) {
  const isGm = useClient().me.role === "gm";
  const now = useNow(1_000);
  const side = action.sides[place];
  if (!side || !hasAMove(action, place)) return null;
  const own = { action: action.id, defender: place > 0 };
  if (side.dice) {
    const misses = side.dice.filter(({ hit }) => !hit).length;
    return (
      <>
        <CommandButton class="luck" command={{ type: "action.reroll", ...own }}>
          Edge: reroll {misses}
        </CommandButton>
        {isGm && (
          <EnterDice
            keypad
            count={misses}
            button="Edge, real dice"
            command={(dice) => ({ type: "action.reroll", ...own, dice })}
          />
        )}
        <CommandButton class="primary" command={{ type: "action.keep", ...own }}>
          Keep the dice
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
        {side.bought && !side.pool
          ? `Take ${counted(side.bought, "bought hit")}`
          : `Roll ${diceCount(side.pool)}`}
        {early && (
          <>
            {isGm ? " now, not in " : " in "}
            <TimeLeft of={{ ends_at }} />
          </>
        )}
      </CommandButton>
    </>
  );
}
