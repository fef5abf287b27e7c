import type { ComponentChildren } from "preact";
import { tr } from "../../i18n";
import { Dice, percent, percentage, signed } from "../../widgets";
import "./rolls.css";

interface OddsProps {
  odds: Record<string, string>;
  /** In order from the worst, each with its name. */
  outcomes: Record<string, string>;
}

export function Odds({ odds, outcomes }: OddsProps) {
  const chances = Object.keys(outcomes).map((outcome) => ({
    outcome,
    exact: odds[outcome] ?? "0",
  }));
  return (
    <div class="odds">
      <div class="odds-bar" aria-hidden="true">
        {chances.map(({ outcome, exact }) => (
          <span key={outcome} data-outcome={outcome} style={{ flexGrow: percent(exact) }} />
        ))}
      </div>
      <ul aria-label={tr("Odds")}>
        {chances.map(({ outcome, exact }) => (
          <li key={outcome} data-outcome={outcome} title={exact}>
            <strong>{percentage(percent(exact))}</strong> {outcomes[outcome]}
          </li>
        ))}
      </ul>
    </div>
  );
}

/** Where each die of a pool comes from. */
export function Origins({ of }: { of: { words: string; dice: number }[] }) {
  return (
    <ul class="chips origins" aria-label={tr("Where the dice come from")}>
      {of.map(({ words, dice }, index) => (
        <li key={index} class={dice < 0 ? "less" : ""}>
          <b>{signed(dice)}</b> <bdi>{words}</bdi>
        </li>
      ))}
    </ul>
  );
}

interface ResultProps {
  faces: number[];
  /** The places of the dice that count. */
  counting: number[];
  /** Colours the words. */
  outcome: string;
  words: string;
  children?: ComponentChildren;
}

/** Rolled dice, and how they read. */
export function DiceResult({ faces, counting, outcome, words, children }: ResultProps) {
  return (
    <div class="throw" data-outcome={outcome}>
      <Dice faces={faces} counting={counting} />
      <strong>{words}</strong>
      {children}
    </div>
  );
}

/** What came of a roll, a line for each consequence. */
export function Upshot({ of }: { of: string[] }) {
  return of.length ? (
    <ul class="upshot">
      {of.map((words, index) => (
        <li key={index}>{words}</li>
      ))}
    </ul>
  ) : null;
}
