import { type Kinds, useClient } from "../../connection";
import { TimeLeft, titled } from "../../widgets";

/** False in the lobby and after the last round. */
export function isInARound(phase: Kinds["phase"] | undefined): phase is Kinds["phase"] {
  return phase !== undefined && phase.phase !== "finale";
}

/** The season, the phase and the time left, or why no time is passing. */
export function PhaseClock() {
  const { records, game } = useClient();
  const phase = records.one("phase");
  const inARound = isInARound(phase) && game.status !== "ended";
  const timed = inARound && phase.timed;
  const names = { ended: "The end", lobby: "Gathering" } as Record<string, string>;
  const outside = names[game.status] ?? (phase ? "Finale" : "Under way");
  const stopped = game.status === "paused" ? "Paused" : timed && phase.held_at !== null && "Held";
  return (
    <div class="line phase-clock">
      <span class="phase-names">
        <span class="season">
          {phase ? (
            <>
              {phase.season && <span class="season-name">{phase.season} · </span>}Round{" "}
              {phase.round}
            </>
          ) : (
            game.status === "lobby" && "Before the game"
          )}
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
