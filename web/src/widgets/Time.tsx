import { useNow } from "../connection";
import { tr } from "../i18n";
import { stopwatch } from "./words";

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
  return <ProgressBar done={done} />;
}

export function ProgressBar({ done }: { done: number }) {
  return (
    <span class="progress" aria-hidden="true">
      <span style={{ transform: `scaleX(${done})` }} />
    </span>
  );
}

export function Deadline({ of }: { of: Required<Countdown> }) {
  return <b>{of.held_at === null ? <TimeLeft of={of} /> : tr("Held")}</b>;
}
