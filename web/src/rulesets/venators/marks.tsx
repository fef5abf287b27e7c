/** How dice, pools and profiles are drawn on every screen. */

import { Odds, Origins } from "../../features/actions/drawings";
import { counted, Die, diceCount, Icon, Pool, percent, span } from "../../widgets";
import type { Rating, Side, Die as Told } from "./protocol";
import { type Action, OUTCOMES, STATS } from "./terms";
import "./venators.css";

const MANY = 14;
const CHANCES = {
  critical_glitch: "Crit.\u00a0glitch",
  glitch: "Glitch",
  failure: "Fail",
  success: "Success",
};

function storyOf({ story, was }: Told): string {
  const words = { rolled: "", exploded: "again", extra: "extra", kept: "kept" };
  return story === "rerolled" ? `was ${was}` : words[story];
}

/** Each die, with what happened to it under it. `plain` dice are neither hits nor misses. */
export function RolledDice(props: { dice: Told[]; bought?: number; plain?: boolean }) {
  const { dice, bought = 0, plain = false } = props;
  const words = dice.map((die) => (storyOf(die) ? `${die.face} (${storyOf(die)})` : die.face));
  const label = `Rolled ${words.join(", ") || "no dice"}${bought ? `, and bought ${bought}` : ""}`;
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
          <small>bought</small>
        </span>
      ))}
    </span>
  );
}

/** What must be beaten. It never reads the GMs' record of a secret threshold. */
export function termsOf({ sides: [, defender], threshold, secret, effort }: Action): string {
  if (defender) return `Against ${defender.name}`;
  if (!secret && !threshold) return "No stakes yet";
  const target = threshold ? `Needs ${counted(threshold, "hit")}` : "Secret threshold";
  if (!effort) return target;
  const before = effort.attempt > 1 ? `, ${effort.so_far} so far` : "";
  return `${target}${before} · Attempt ${effort.attempt}, ${span(effort.interval)} each`;
}

export function hitsOf({ sides: [tester, defender], effort }: Action): string {
  const hits = counted((effort?.so_far ?? 0) + (tester?.hits ?? 0), "hit");
  return defender ? `${hits} to ${defender.hits}` : effort ? `${hits} in all` : hits;
}

/** More dice than this would push the odds and the buttons off a phone. */
function LinedUpPool({ size }: { size: number }) {
  return size > MANY ? <p class="verdict">{size} dice</p> : <Pool size={size} />;
}

function SideOf({ side, named }: { side: Side; named: boolean }) {
  return (
    <div class={`stack tight ${side.dice ? "" : "lined-up"}`}>
      {named && (
        <p>
          <b>{side.name}</b>{" "}
          <span class="muted">
            {side.dice ? counted(side.hits, "hit") : diceCount(side.pool)}
            {side.glitch && `, a ${OUTCOMES[side.glitch].toLowerCase()}`}
          </span>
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
  const outcomes = action.effort ? { ...CHANCES, failure: "Short", success: "Done" } : CHANCES;
  if (action.odds.success) return <Odds odds={action.odds} outcomes={outcomes} />;
  return (
    <ul class="reach" aria-label="The chance of at least so many hits">
      {action.sides[0]?.reach.map((chance, index) => (
        <li key={index}>
          <b>{Math.round(percent(chance))}%</b> {counted(index + 1, "hit")}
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
      <p>
        You hold out <b>{holds}%</b> of the time.
      </p>
    );
  }
  const beaten = outcome === "success";
  return (
    <p class="verdict" data-outcome={beaten ? "failure" : "success"}>
      {beaten ? "You are beaten" : "You hold out"} · {counted(defender?.hits ?? 0, "hit")} to{" "}
      {tester?.hits}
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
  const pools = action.sides.map(({ name, pool }) => `${name}: ${diceCount(pool)}`);
  return (
    <div class="stack tight">
      <b>{pools.join(" · ")}</b>
      <Chances action={action} />
    </div>
  );
}

export function ProfileOf({ ratings }: { ratings: Rating[] }) {
  return (
    <ul class="profile" aria-label="Profile">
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
