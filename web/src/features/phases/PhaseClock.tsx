import { type Kinds, useClient } from "../../connection";
import { tr } from "../../i18n";
import { TimeLeft } from "../../widgets";
import { phaseName } from "./phaseName";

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
  const names = { ended: tr("The end"), lobby: tr("Gathering") } as Record<string, string>;
  const outside = names[game.status] ?? (phase ? tr("Finale") : tr("Under way"));
  const stopped =
    game.status === "paused" ? tr("Paused") : timed && phase.held_at !== null && tr("Held");
  return (
    <div class="line phase-clock">
      <span class="phase-names">
        <span class="season">
          {phase ? (
            <>
              {phase.season && <span class="season-name">{phase.season} · </span>}
              {tr("Round {round}", { round: phase.round })}
            </>
          ) : (
            game.status === "lobby" && tr("Before the game")
          )}
        </span>
        <strong class="phase">
          {inARound ? phaseName(phase) : outside}
          {stopped && <em> · {stopped}</em>}
        </strong>
      </span>
      {timed && <TimeLeft of={phase} />}
    </div>
  );
}
