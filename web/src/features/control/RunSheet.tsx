import { useClient } from "../../connection/hooks";
import { Section } from "../../widgets/Card";
import { Opener } from "../../widgets/Dialog";
import { titled } from "../../widgets/words";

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
          </li>
        ))}
      </ol>
    </Opener>
  );
  return (
    <Section title="Run sheet" aside={whole}>
      {now.map((note) => (
        <p key={note.id} class="ruled prose">
          {note.text}
        </p>
      ))}
      {!now.length && <p class="muted">Nothing for this phase.</p>}
    </Section>
  );
}
