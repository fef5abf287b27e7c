/** The game's things, drawn the same way on every screen. */

import { useClient } from "../../connection";
import { AnyDie } from "../../features/panels/AnyDie";
import { tr } from "../../i18n";
import { ChipRow, Prose } from "../../widgets";
import { dotted, percent, percentage } from "../../widgets/words";
import { type ActionType, figure, toneOf } from "./terms";
import "../../features/actions/rolls.css";
import "./custom.css";

const MOST_DRAWN = 12;
const AIMS = {
  faction: tr("Aimed at a faction"),
  player: tr("Aimed at a player"),
  site: tr("Aimed at a site"),
};

export function RolledDice({ faces, sides }: { faces: number[]; sides: number }) {
  const words = tr("Rolled {dice}", { dice: faces.join(", ") });
  if (faces.length > MOST_DRAWN) return <span class="muted small">{words}</span>;
  return faces.length ? (
    <span class="dice rolled" role="img" aria-label={words}>
      {faces.map((face, index) => (
        <AnyDie key={index} face={face} sides={sides} counts />
      ))}
    </span>
  ) : null;
}

export function Total({ of }: { of: number | null }) {
  return of === null ? null : <b class="total">{tr("Total {total}", { total: figure(of) })}</b>;
}

/** It never rounds to impossible or to certain. */
export function chance(fraction: string): string {
  const exact = percent(fraction);
  if (exact > 0 && exact < 0.1) return tr("under {percent}%", { percent: 0.1 });
  if (exact > 99.9 && fraction !== "1") return tr("over {percent}%", { percent: 99.9 });
  return percentage(exact);
}

interface OutcomesProps {
  action: ActionType;
  /** By outcome, as fractions. */
  odds?: Record<string, string>;
}

export function OddsBar({ action, odds = {} }: OutcomesProps) {
  const possible = action.outcomes.filter(({ id }) => percent(odds[id] ?? "0") > 0);
  return possible.length ? (
    <span class="odds-bar" aria-hidden="true">
      {possible.map(({ id }) => (
        <span
          key={id}
          data-outcome={toneOf(action, id)}
          style={{ flexGrow: percent(odds[id] ?? "0") }}
        />
      ))}
    </span>
  ) : null;
}

/** What an action can come to. */
export function Outcomes({ action, odds = {} }: OutcomesProps) {
  return (
    <>
      <ChipRow words={action.results} />
      <OddsBar action={action} odds={odds} />
      {action.outcomes.length > 0 && (
        <ul class="outcomes" aria-label={tr("Outcomes")}>
          {action.outcomes.map(({ id, name, band, results }) => (
            <li key={id} data-outcome={toneOf(action, id)}>
              <span class="split baseline">
                <span>
                  <strong>{name}</strong> <small class="muted">{band}</small>
                </span>
                {odds[id] && <strong title={odds[id]}>{chance(odds[id])}</strong>}
              </span>
              <small>{results.join(" · ")}</small>
            </li>
          ))}
        </ul>
      )}
    </>
  );
}

/** All of an action's rules but its name. */
export function ActionRules({ action }: { action: ActionType }) {
  const { text, cost, roll, assist, terms, target, stake } = action;
  const staked = useClient().records.get("counter_type", stake)?.name;
  return (
    <div class="stack tight">
      {text && <Prose text={text} />}
      <p class="small">
        {dotted(
          cost && tr("Costs {cost}", { cost }),
          staked && tr("Stake any {counter}", { counter: staked }),
          target && AIMS[target],
          roll && tr("The roll: {roll}", { roll }),
        )}
      </p>
      <Outcomes action={action} />
      <p class="muted small">{dotted(...terms, assist)}</p>
    </div>
  );
}
