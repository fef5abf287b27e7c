import type { ComponentChildren } from "preact";
import { useClient } from "../../../connection";
import { tr } from "../../../i18n";
import { Drawing, dotted, Emblem, Icon } from "../../../widgets";
import type { Combatant } from "../protocol";
import type { Fight } from "../terms";
import "../venators.css";

const SIGHTS = "M12 5a7 7 0 1 0 0 14 7 7 0 0 0 0-14ZM12 2v6M12 16v6M2 12h6M16 12h6";

export function nameAndRound({ name, round }: Fight): string {
  return dotted(name, round && tr("Round {round}", { round }));
}

export function statusOf({ combatants, up }: Fight): string {
  const acting = combatants.find(({ id }) => id === up);
  if (acting) return tr("{name} is up", { name: acting.name });
  return combatants.some(({ total }) => total === null)
    ? tr("Roll for initiative")
    : tr("The order is set");
}

function rollOf({ dice, total, roll_off, was }: Combatant): string {
  if (total === null) return tr("to roll");
  const asRolled = dice.reduce((sum, face) => sum + face, 0) === total;
  const sum = dice.join("+");
  const rolled = was ? tr("{sum} (Edge on a\u00a0{face})", { sum, face: was }) : sum;
  const roll = asRolled ? rolled : tr("by a GM");
  // Translators: An initiative roll, and then the dice that broke a tie.
  return roll_off.length
    ? tr("{roll} tie\u00a0{faces}", { roll, faces: roll_off.join("\u00a0") })
    : roll;
}

interface Props {
  fight: Fight;
  /** Only these, where there is no room for all. */
  some?: Combatant[];
  beside?: (who: Combatant) => ComponentChildren;
}

export function Order({ fight: { combatants, up, acted, late }, some, beside }: Props) {
  const { records, seat } = useClient();
  return (
    <ol class="order" aria-label={tr("Initiative order")}>
      {(some ?? combatants).map((who) => {
        const band = records.get("faction", who.faction);
        const done = who.id !== up && acted.includes(who.id);
        const isLate = late.includes(who.id);
        return (
          <li
            key={who.id}
            class={`line ${done || isLate ? "muted" : ""} ${who.id === seat ? "own" : ""}`}
            aria-current={who.id === up || undefined}
          >
            <span class="danger">{band ? <Emblem of={band} /> : <Drawing strokes={SIGHTS} />}</span>
            <span class="grow">
              <bdi>{who.name}</bdi> {done && <Icon name="tick" />}
              {done && <span class="unseen">{tr("has acted")}</span>}
            </span>
            <small class="muted">{isLate ? tr("next round") : rollOf(who)}</small>
            <span class="total">{who.total ?? "–"}</span>
            {beside?.(who)}
          </li>
        );
      })}
    </ol>
  );
}
