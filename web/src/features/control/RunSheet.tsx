import { type Kinds, useClient } from "../../connection";
import { tr, trc } from "../../i18n";
import { labelled, Opener, Section } from "../../widgets";
import { phaseName } from "../phases/phaseName";
import { PlayButton } from "../scenes/PlayButton";

/** The scenario's notes for this moment, and the whole sheet a tap away. */
export function RunSheet() {
  const { records } = useClient();
  const notes = records.all("run_note");
  const phase = records.one("phase");
  const steps = records.one("schedule")?.steps ?? [];
  const round = notes.filter((note) => note.round === (phase?.round ?? 0));
  // The finale is no phase of the scenario's, so the last phase's notes stand.
  const present = phase?.phase === "finale" ? steps[phase.step - 1] : phase;
  const now = round.filter((note) => !phase || !note.phase || note.phase === present?.phase);
  if (!notes.length) return null;
  const whole = (
    <Opener wide class="plain small" title={tr("The run sheet")} button={tr("Whole sheet")}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <ol class="list run-sheet" tabIndex={0}>
        {notes.map((note) => (
          <li key={note.id}>
            <strong>{momentOf(note, steps)}</strong>
            <span class="grow prose">{note.text}</span>
            <SceneOf note={note} />
          </li>
        ))}
      </ol>
    </Opener>
  );
  return (
    <Section title={tr("Run sheet")} aside={whole}>
      {now.map((note) => (
        <div key={note.id} class="ruled stack tight">
          <p class="prose">{note.text}</p>
          <SceneOf note={note} named />
        </div>
      ))}
      {!now.length && <p class="muted">{tr("Nothing for this phase.")}</p>}
    </Section>
  );
}

function momentOf({ round, phase }: Kinds["run_note"], steps: Kinds["schedule"]["steps"]): string {
  if (!round) return trc("the game", "Before");
  if (!phase) return tr("Round {round}", { round });
  const step = steps.find((each) => each.phase === phase) ?? { phase };
  return tr("Round {round} {phase}", { round, phase: phaseName(step) });
}

function SceneOf({ note, named }: { note: Kinds["run_note"]; named?: boolean }) {
  const scene = useClient().records.get("scene", note.scene);
  if (!scene) return null;
  return (
    <span class="split">
      {named && (
        <span class="muted small">
          {labelled(scene.played ? tr("Played") : tr("Scene"), scene.name)}
        </span>
      )}
      <PlayButton scene={scene} />
    </span>
  );
}
