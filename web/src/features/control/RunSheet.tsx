import { type Kinds, useClient } from "../../connection";
import { Opener, Section, titled } from "../../widgets";
import { PlayButton } from "../scenes/PlayButton";

/** The scenario's notes for this moment, and the whole sheet a tap away. */
export function RunSheet() {
  const { records } = useClient();
  const notes = records.all("run_note");
  const phase = records.one("phase");
  const round = notes.filter((note) => note.round === (phase?.round ?? 0));
  // The finale is no phase of the scenario's, so the last phase's notes stand.
  const present =
    phase?.phase === "finale" ? records.one("schedule")?.steps[phase.step - 1] : phase;
  const now = round.filter((note) => !phase || !note.phase || note.phase === present?.phase);
  if (!notes.length) return null;
  const whole = (
    <Opener wide class="plain small" title="The run sheet" button="Whole sheet">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <ol class="list run-sheet" tabIndex={0}>
        {notes.map((note) => (
          <li key={note.id}>
            <strong>
              {note.round ? `Round ${note.round} ${titled(note.phase ?? "")}` : "Before"}
            </strong>
            <span class="grow prose">{note.text}</span>
            <SceneOf note={note} />
          </li>
        ))}
      </ol>
    </Opener>
  );
  return (
    <Section title="Run sheet" aside={whole}>
      {now.map((note) => (
        <div key={note.id} class="ruled stack tight">
          <p class="prose">{note.text}</p>
          <SceneOf note={note} named />
        </div>
      ))}
      {!now.length && <p class="muted">Nothing for this phase.</p>}
    </Section>
  );
}

function SceneOf({ note, named }: { note: Kinds["run_note"]; named?: boolean }) {
  const scene = useClient().records.get("scene", note.scene);
  if (!scene) return null;
  return (
    <span class="split">
      {named && (
        <span class="muted small">
          {scene.played ? "Played" : "Scene"}: {scene.name}
        </span>
      )}
      <PlayButton scene={scene} />
    </span>
  );
}
