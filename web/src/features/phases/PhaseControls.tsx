import { type Kinds, useClient } from "../../connection";
import { tr } from "../../i18n";
import { CommandButton } from "../../widgets";
import { isInARound } from "./PhaseClock";
import { phaseName } from "./phaseName";

/** The console's buttons that start and pause the game, and move its phases on. */
export function PhaseControls() {
  const { records, game } = useClient();
  const phase = records.one("phase");
  const paused = game.status === "paused";
  if (game.status === "ended") return null;
  return game.status === "lobby" ? (
    <CommandButton class="primary" command={{ type: "game.start" }}>
      {tr("Start the game")}
    </CommandButton>
  ) : (
    <>
      <CommandButton
        class={paused ? "primary" : ""}
        hotkey="P"
        command={{ type: paused ? "game.resume" : "game.pause" }}
      >
        {paused ? tr("Resume") : tr("Pause")}
      </CommandButton>
      {isInARound(phase) && phase.timed && <Timer phase={phase} />}
      {isInARound(phase) && <Next phase={phase} />}
    </>
  );
}

function Timer({ phase }: { phase: Kinds["phase"] }) {
  const extend = (seconds: number) =>
    ({ type: "phase.extend", seconds, was: phase.ends_at }) as const;
  const held = phase.held_at !== null;
  return (
    <>
      <CommandButton class="finer" command={extend(-60)}>
        {tr("−1 min")}
      </CommandButton>
      <CommandButton hotkey="M" command={extend(60)}>
        {tr("+1 min")}
      </CommandButton>
      <CommandButton
        class={held ? "primary" : "finer"}
        command={{ type: held ? "phase.release" : "phase.hold" }}
      >
        {held ? tr("Run timer") : tr("Hold timer")}
      </CommandButton>
    </>
  );
}

function Next({ phase }: { phase: Kinds["phase"] }) {
  const next = useClient().records.one("schedule")?.steps[phase.step + 1];
  const name =
    next &&
    (next.round === phase.round ? phaseName(next) : tr("Round {round}", { round: next.round }));
  const command = { type: "phase.next", from: phase.id } as const;
  return (
    <CommandButton class={phase.overtime ? "primary" : ""} hotkey="N" command={command}>
      {tr("Next: {phase}", { phase: name ?? tr("Finale") })}
    </CommandButton>
  );
}
