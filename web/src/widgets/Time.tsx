import { useLink, useNow } from "../connection/hooks";
import type { Kinds } from "../connection/protocol";
import { stopwatch, titled } from "./words";

interface Countdown {
  ends_at: number;
  held_at?: number | null;
}

const HURRY_MS = 30_000;

export function timeLeft(countdown: Countdown, now: number): number {
  return Math.max(0, countdown.ends_at - (countdown.held_at ?? now));
}

export function TimeLeft({ of }: { of: Countdown }) {
  const left = timeLeft(of, useNow());
  return (
    <span class={`time ${left <= HURRY_MS ? "short" : ""}`} role="timer">
      {stopwatch(left)}
    </span>
  );
}

export function Progress({ of, length }: { of: Countdown; length: number }) {
  const done = Math.max(0, 1 - timeLeft(of, useNow(500)) / Math.max(1, length));
  return (
    <span class="progress" aria-hidden="true">
      <span style={{ transform: `scaleX(${done})` }} />
    </span>
  );
}

/** False in the lobby and after the last round. */
export function isInARound(phase: Kinds["phase"] | undefined): phase is Kinds["phase"] {
  return phase !== undefined && phase.phase !== "finale";
}

/** The season, the phase and the time left, or why no time is passing. */
export function PhaseClock() {
  const { records, game } = useLink();
  const phase = records.one("phase");
  const inARound = isInARound(phase) && game.status !== "ended";
  const timed = inARound && phase.timed;
  const names = { ended: "The end", lobby: "Gathering" } as Record<string, string>;
  const outside = names[game.status] ?? (phase ? "Finale" : "Under way");
  const stopped = game.status === "paused" ? "Paused" : timed && phase.held_at !== null && "Held";
  return (
    <div class="phase-clock">
      <span class="phase-names">
        <span class="season">
          {phase
            ? `${phase.season} · Round ${phase.round}`
            : game.status === "lobby" && "Before the game"}
        </span>
        <strong class="phase">
          {inARound ? titled(phase.phase) : outside}
          {stopped && <em> · {stopped}</em>}
        </strong>
      </span>
      {timed && <TimeLeft of={phase} />}
    </div>
  );
}
