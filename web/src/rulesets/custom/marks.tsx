/** The game's things, drawn the same way on every screen. */

import { useClient } from "../../connection";
import { AnyDie } from "../../features/panels/AnyDie";
import { ChipRow, Prose } from "../../widgets";
import { dotted, percent } from "../../widgets/words";
import { type ActionType, figure, toneOf } from "./terms";
import "../../features/actions/rolls.css";
import "./custom.css";

const MOST_DRAWN = 12;

export function RolledDice({ faces, sides }: { faces: number[]; sides: number }) {
  if (faces.length > MOST_DRAWN) return <span class="muted small">Rolled {faces.join(", ")}</span>;
  return faces.length ? (
    <span class="dice rolled" role="img" aria-label={`Rolled ${faces.join(", ")}`}>
      {faces.map((face, index) => (
        <AnyDie key={index} face={face} sides={sides} counts />
      ))}
    </span>
  ) : null;
}

export function Total({ of }: { of: number | null }) {
  return of === null ? null : <b class="total">Total {figure(of)}</b>;
}

/** It never rounds to impossible or to certain. */
export function chance(fraction: string): string {
  const exact = percent(fraction);
  if (exact > 0 && exact < 0.1) return "under 0.1%";
  return exact > 99.9 && fraction !== "1" ? "over 99.9%" : `${Number(exact.toFixed(1))}%`;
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
        <ul class="outcomes" aria-label="Outcomes">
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
          cost && `Costs ${cost}`,
          staked && `Stake any ${staked}`,
          target && `Aimed at a ${target}`,
          roll && `The roll: ${roll}`,
        )}
      </p>
      <Outcomes action={action} />
      <p class="muted small">{dotted(...terms, assist)}</p>
    </div>
  );
}
