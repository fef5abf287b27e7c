import { useState } from "preact/hooks";
import { fetchJson, type RequestOptions, useFetch } from "../../connection";
import { tr } from "../../i18n";
import { Button, Opener } from "../../widgets";
import { Choice, optionsIn } from "../../widgets/fields";
import { formOf } from "../../widgets/forms";
import { Forecast } from "../forecast/Forecast";
import { RequestForm, useMutation } from "../forms";
import { useGamePage } from "../game";
import type { Rehearsal, RehearsalOptions } from "../protocol";
import { PageSection, Warnings } from "../widgets";
import { CopyLinks } from "./CopyLinks";
import { LoadReport } from "./LoadReport";
import "./rehearsal.css";

const GMS = optionsIn({ person: tr("I do"), simulated: tr("A simulated GM") });
const PACES = optionsIn({ real: tr("As on the night"), brisk: tr("Brisk") });
const COPYING_MS = 120_000;

export function RehearsalPage() {
  const { game } = useGamePage();
  const path = `/games/${game.id}/rehearsal`;
  const { data, refresh } = useFetch<{ rehearsal: Rehearsal | null }>(path, { pollMs: 1_000 });
  const rehearsal = data?.rehearsal;
  const [chosen, choose] = useState<Pick<RehearsalOptions, "gm" | "pace">>();
  const choices = chosen ?? rehearsal?.choices ?? ({ gm: "person", pace: "real" } as const);
  const [, field] = formOf([choices, choose]);
  const { run, busy, error } = useMutation();
  const playing = rehearsal?.status === "playing";

  const send = (to: string, options: RequestOptions) => run(fetchJson(to, options), refresh);
  const startOrStop = () =>
    playing
      ? send(`${path}/stop`, { method: "POST" })
      : send(path, { json: choices, timeoutMs: COPYING_MS });
  const throwAway = () =>
    fetchJson(`/games/${rehearsal?.game}`, { method: "DELETE", timeoutMs: COPYING_MS });
  const leave = () =>
    game.rehearsal_of ? location.assign(`/organiser/${game.rehearsal_of}/rehearse`) : refresh();

  return (
    <>
      <PageSection title={tr("Rehearsal")}>
        <p class="muted">
          {tr(
            "Simulated players fill a copy of the game, so that a GM can practise and you can see whether this computer keeps up. The copy has its own cards, and sets off no lights. The real game is not touched.",
          )}
        </p>
        <Warnings
          of={[
            error,
            rehearsal?.status === "failed" &&
              !busy &&
              tr("The players stopped unexpectedly. The server’s log says why. Start them again."),
            game.status === "running" &&
              !game.rehearsal_of &&
              tr("The real game is running. A rehearsal now may slow its phones."),
          ]}
        />
        {data && !playing && (
          <div class="row run-controls">
            <Choice label={tr("Who runs the game")} options={GMS} {...field("gm")} />
            <Choice label={tr("The players’ pace")} options={PACES} {...field("pace")} />
          </div>
        )}
        {data && (
          <div class="row run-controls">
            <Button class={playing ? "" : "primary"} off={busy} onClick={startOrStop}>
              {playing
                ? tr("Stop the players")
                : rehearsal
                  ? tr("Start the players")
                  : tr("Start a rehearsal")}
            </Button>
            {rehearsal && (
              <Opener title={tr("Throw the rehearsal away")}>
                <RequestForm once submit={tr("Throw it away")} send={throwAway} refresh={leave}>
                  <p>
                    {tr("The copy is deleted, with all that happened in it. The real game stays.")}
                  </p>
                </RequestForm>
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
      </PageSection>
      <Forecast path={`/games/${game.id}/forecast`} />
    </>
  );
}
