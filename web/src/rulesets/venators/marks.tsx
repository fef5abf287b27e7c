/** How dice, pools and profiles are drawn on every screen. */

import { Odds, Origins } from "../../features/actions/drawings";
import { rich, tr, trc, trn } from "../../i18n";
import {
  Die,
  diceCount,
  dotted,
  Icon,
  labelled,
  Pool,
  percent,
  percentage,
  span,
} from "../../widgets";
import type { Rating, Side, Die as Told } from "./protocol";
import { type Action, OUTCOMES, STATS } from "./terms";
import "./venators.css";

const MANY = 14;
const CHANCES = {
  critical_glitch: tr("Crit. glitch"),
  glitch: tr("Glitch"),
  failure: trc("chance of", "Fail"),
  success: tr("Success"),
};

const STORIES = {
  rolled: "",
  exploded: trc("under a die", "again"),
  extra: trc("under a die", "extra"),
  kept: trc("under a die", "kept"),
};

function storyOf({ story, was }: Told): string {
  return story === "rerolled"
    ? trc("under a die", "was {face}", { face: was ?? 0 })
    : STORIES[story];
}

/** Each die, with what happened to it under it. `plain` dice are neither hits nor misses. */
export function RolledDice(props: { dice: Told[]; bought?: number; plain?: boolean }) {
  const { dice, bought = 0, plain = false } = props;
  const words = dice.map((die) => (storyOf(die) ? `${die.face} (${storyOf(die)})` : die.face));
  const faces = words.join(", ") || tr("no dice");
  const label = bought
    ? trn("Rolled {faces}, and bought {count}", "Rolled {faces}, and bought {count}", bought, {
        faces,
      })
    : tr("Rolled {faces}", { faces });
  return (
    <span class={`dice rolled ${dice.length > MANY ? "many" : ""}`} role="img" aria-label={label}>
      {dice.map((die, index) => (
        <span key={`${index} ${die.was}`} class={`labelled-die ${die.story}`}>
          <Die face={die.face} counts={die.hit || plain} />
          <small>{storyOf(die)}</small>
        </span>
      ))}
      {Array.from({ length: bought }, (_, index) => (
        <span key={index} class="labelled-die bought">
          <Icon name="tick" />
          <small>{trc("under a die", "bought")}</small>
        </span>
      ))}
    </span>
  );
}

/** What must be beaten. It never reads the GMs' record of a secret threshold. */
export function termsOf({ sides: [, defender], threshold, secret, effort }: Action): string {
  if (defender) return tr("Against {defender}", { defender: defender.name });
  if (!secret && !threshold) return tr("No stakes yet");
  const target = threshold
    ? trn("Needs {count} hit", "Needs {count} hits", threshold)
    : tr("Secret threshold");
  if (!effort) return target;
  const { attempt, so_far, interval } = effort;
  return dotted(
    // Translators: As in "Needs 6 hits, 2 so far".
    attempt > 1 ? tr("{target}, {hits} so far", { target, hits: so_far }) : target,
    tr("Attempt {attempt}, {time} each", { attempt, time: span(interval) }),
  );
}

export function hitCount(hits: number): string {
  return trn("{count} hit", "{count} hits", hits);
}

function scoreOf(hits: number, others: number): string {
  return trn("{count} hit to {others}", "{count} hits to {others}", hits, { others });
}

export function hitsOf({ sides: [tester, defender], effort }: Action): string {
  const hits = (effort?.so_far ?? 0) + (tester?.hits ?? 0);
  if (defender) return scoreOf(hits, defender.hits);
  return effort ? trn("{count} hit in all", "{count} hits in all", hits) : hitCount(hits);
}

function resultOf({ hits, glitch }: Side): string {
  if (!glitch) return hitCount(hits);
  return glitch === "glitch"
    ? trn("{count} hit, a glitch", "{count} hits, a glitch", hits)
    : trn("{count} hit, a critical glitch", "{count} hits, a critical glitch", hits);
}

/** More dice than this would push the odds and the buttons off a phone. */
function LinedUpPool({ size }: { size: number }) {
  return size > MANY ? <p class="verdict">{diceCount(size)}</p> : <Pool size={size} />;
}

function SideOf({ side, named }: { side: Side; named: boolean }) {
  return (
    <div class={`stack tight ${side.dice ? "" : "lined-up"}`}>
      {named && (
        <p>
          <b>{side.name}</b>{" "}
          <span class="muted">{side.dice ? resultOf(side) : diceCount(side.pool)}</span>
        </p>
      )}
      {side.dice ? (
        <RolledDice dice={side.dice} bought={side.bought} />
      ) : (
        <LinedUpPool size={side.pool} />
      )}
      {!side.dice && <Origins of={side.origins} />}
    </div>
  );
}

/** The odds, or with no threshold to go by, the chance of each number of hits. */
function Chances({ action }: { action: Action }) {
  // An attempt that falls short has not failed, since its hits go towards the next.
  const outcomes = action.effort
    ? {
        ...CHANCES,
        failure: trc("an attempt’s hits", "Short"),
        success: trc("an attempt’s hits", "Done"),
      }
    : CHANCES;
  if (action.odds.success) return <Odds odds={action.odds} outcomes={outcomes} />;
  return (
    <ul class="reach" aria-label={tr("The chance of at least so many hits")}>
      {action.sides[0]?.reach.map((chance, index) => (
        <li key={index}>
          <b>{percentage(Math.round(percent(chance)))}</b> {hitCount(index + 1)}
        </li>
      ))}
    </ul>
  );
}

/** The outcome and the odds are the tester's, so a defender is told the other side of them. */
function Resistance({ action: { sides, outcome, odds } }: { action: Action }) {
  const [tester, defender] = sides;
  if (!outcome) {
    const holds = Math.round(100 - percent(odds.success ?? "0"));
    return tester?.dice ? null : (
      <p>{rich("You hold out <b>{percent}</b> of the time.", { percent: percentage(holds) })}</p>
    );
  }
  const beaten = outcome === "success";
  return (
    <p class="verdict" data-outcome={beaten ? "failure" : "success"}>
      {beaten ? tr("You are beaten") : tr("You hold out")} ·{" "}
      {scoreOf(defender?.hits ?? 0, tester?.hits ?? 0)}
    </p>
  );
}

/** A test at any stage: its pools and odds, and then its dice and what they come to. */
export function Test({ action, resisting }: { action: Action; resisting?: boolean }) {
  const { sides, outcome, stage, upshot } = action;
  const thrown = stage === "rolled" || stage === "settled";
  return (
    <>
      {sides.map((side, place) => (
        <SideOf key={place} side={side} named={sides.length > 1} />
      ))}
      {resisting ? (
        <Resistance action={action} />
      ) : thrown ? (
        <p class="verdict" data-outcome={outcome ?? undefined}>
          {outcome && `${OUTCOMES[outcome]} · `}
          {hitsOf(action)}
        </p>
      ) : (
        !sides[0]?.dice && <Chances action={action} />
      )}
      {upshot && <p class="prose">{upshot}</p>}
    </>
  );
}

/** A form's running answer: the pool that it would make, or why it would be refused. */
export function LinedUp({ action, refusal }: { action?: Action; refusal?: { message: string } }) {
  if (!action) return refusal ? <p class="danger small">{refusal.message}</p> : null;
  const pools = action.sides.map(({ name, pool }) => labelled(name, diceCount(pool)));
  return (
    <div class="stack tight">
      <b>{pools.join(" · ")}</b>
      <Chances action={action} />
    </div>
  );
}

export function ProfileOf({ ratings }: { ratings: Rating[] }) {
  return (
    <ul class="profile" aria-label={tr("Profile")}>
      {ratings.map(({ stat, written, dice }) => (
        <li key={stat} data-stat={stat}>
          <small title={STATS[stat].name}>{STATS[stat].short}</small>
          <b>{written}</b>
          <small>{diceCount(dice)}</small>
        </li>
      ))}
    </ul>
  );
}
