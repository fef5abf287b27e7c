import { useState } from "preact/hooks";
import { ask } from "../../connection/http";
import { Button } from "../../widgets/buttons";
import { Opener } from "../../widgets/Dialog";
import { Choice } from "../../widgets/fields";
import { Forecast } from "../forecast/Forecast";
import type { PageProps } from "../page";
import { useAnswer } from "../useAnswer";
import { Warnings } from "../Warnings";
import { CopyLinks } from "./CopyLinks";
import { type Figures, LoadReport } from "./LoadReport";
import "./rehearsal.css";

const GMS = { person: "I do", simulated: "A simulated GM" };
const PACES = { real: "As on the night", brisk: "Brisk" };
const EVERY_MS = 1_000;
const COPYING_MS = 120_000;

interface Choices {
  gm: keyof typeof GMS;
  pace: keyof typeof PACES;
}

interface Rehearsal {
  game: string;
  guest: string | null;
  status: "playing" | "stopped" | "failed";
  choices: Choices | null;
  figures: Figures | null;
}

export function RehearsalPage({ game }: PageProps) {
  const path = `/games/${game.id}/rehearsal`;
  const { answer, refresh } = useAnswer<{ rehearsal: Rehearsal | null }>(path, EVERY_MS);
  const rehearsal = answer?.rehearsal;
  const [chosen, choose] = useState<Choices>();
  const choices = chosen ?? rehearsal?.choices ?? { gm: "person", pace: "real" };
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState("");
  const playing = rehearsal?.status === "playing";

  const act = async (...request: Parameters<typeof ask>) => {
    setBusy(true);
    const reply = await ask(...request);
    setError(reply.ok ? "" : reply.error.message);
    await refresh();
    setBusy(false);
    return reply.ok;
  };
  const startOrStop = () =>
    playing
      ? act(`${path}/stop`, { method: "POST" })
      : act(path, { json: choices, timeoutMs: COPYING_MS });
  const throwAway = async () => {
    const gone = await act(`/games/${rehearsal?.game}`, {
      method: "DELETE",
      timeoutMs: COPYING_MS,
    });
    if (gone && game.rehearsal_of) location.assign(`/organiser/${game.rehearsal_of}/rehearse`);
  };

  return (
    <>
      <section class="stack">
        <h2>Rehearsal</h2>
        <p class="muted">
          Simulated players fill a copy of the game, so that a GM can practise and you can see
          whether this computer keeps up. The copy has its own cards, and sets off no lights. The
          real game is not touched.
        </p>
        <Warnings
          of={[
            error,
            rehearsal?.status === "failed" && !busy
              ? "The players stopped unexpectedly. The server’s terminal says why. Start them again."
              : null,
            game.status === "running" && !game.rehearsal_of
              ? "The real game is running. A rehearsal now may slow its phones."
              : null,
          ]}
        />
        {answer && !playing && (
          <div class="rehearsal-controls">
            <Choice
              label="Who runs the game"
              options={["person", "simulated"] as const}
              show={(option) => GMS[option]}
              value={choices.gm}
              onChange={(gm) => choose({ ...choices, gm })}
            />
            <Choice
              label="The players’ pace"
              options={["real", "brisk"] as const}
              show={(option) => PACES[option]}
              value={choices.pace}
              onChange={(pace) => choose({ ...choices, pace })}
            />
          </div>
        )}
        {answer && (
          <div class="rehearsal-controls">
            <Button class={playing ? "" : "primary"} off={busy} onClick={startOrStop}>
              {playing ? "Stop the players" : rehearsal ? "Start the players" : "Start a rehearsal"}
            </Button>
            {rehearsal && (
              <Opener title="Throw the rehearsal away">
                {(close) => (
                  <div class="stack">
                    <p>The copy is deleted, with all that happened in it. The real game stays.</p>
                    <Button class="primary" off={busy} onClick={() => throwAway().then(close)}>
                      Throw it away
                    </Button>
                  </div>
                )}
              </Opener>
            )}
          </div>
        )}
        {rehearsal && (
          <div class="tiles">
            <CopyLinks
              key={rehearsal.game}
              copy={rehearsal.game}
              guest={rehearsal.guest}
              gmIsSimulated={playing && rehearsal.choices?.gm === "simulated"}
            />
            <LoadReport figures={rehearsal.figures} playing={playing} />
          </div>
        )}
      </section>
      <Forecast game={game.id} />
    </>
  );
}
