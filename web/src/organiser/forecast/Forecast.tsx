import { useState } from "preact/hooks";
import { tr, trc, trn } from "../../i18n";
import { Button } from "../../widgets";
import { Choice, optionsIn } from "../../widgets/fields";
import type { ForecastReport } from "../protocol";
import { Warnings } from "../widgets";
import { Behaviour, Findings } from "./Findings";
import { useForecast } from "./useForecast";
import "./forecast.css";

const ROOMS = optionsIn({
  keen: trc("a room of players", "Keen"),
  middling: trc("a room of players", "Middling"),
  "half-hearted": trc("a room of players", "Half-hearted"),
});

/** `toml` gives the scenario as it stands in the editor, or null while it has problems. */
export function Forecast({ path, toml }: { path: string; toml?: () => Promise<string | null> }) {
  const [room, setRoom] = useState<ForecastReport["room"]>("middling");
  const { report, running, error, start, stop } = useForecast();
  const run = () => start(`${path}?room=${room}`, toml);
  return (
    <section class="stack forecast">
      <h2>{tr("Forecast")}</h2>
      <p class="muted">
        {tr(
          "Simulated players go through this scenario many times, by the real rules, to show where the numbers go and how busy the GMs will be.",
        )}
      </p>
      <div class="row run-controls">
        <Choice
          label={trc("of players", "The room")}
          options={ROOMS}
          value={room}
          onChange={setRoom}
        />
        <Button class={running ? "" : "primary"} onClick={running ? stop : run}>
          {running ? tr("Stop the forecast") : tr("Run the forecast")}
        </Button>
      </div>
      <Warnings of={[error]} />
      {running && (
        <label class="forecast-progress">
          {report
            ? trn(
                "{played} of {count} game played",
                "{played} of {count} games played",
                report.games,
                { played: report.played },
              )
            : tr("Setting the table…")}
          <progress max={report?.games ?? 1} value={report?.played ?? 0} />
        </label>
      )}
      <p role="status" class={!running && report ? "" : "unseen"}>
        {!running && report && summary(report)}
      </p>
      {report && report.played > 0 && <Findings report={report} />}
      {report && <Behaviour report={report} />}
    </section>
  );
}

function summary({ status, played, games, players, room }: ForecastReport): string {
  if (!played && status === "out_of_time") {
    return tr(
      "Not one game was over when time ran out. Try fewer rounds or players, or slower drift.",
    );
  }
  if (!played) return tr("Stopped before any game was over.");
  const crowd = {
    keen: trn("{count} player in a keen room", "{count} players in a keen room", players),
    middling: trn(
      "{count} player in a middling room",
      "{count} players in a middling room",
      players,
    ),
    "half-hearted": trn(
      "{count} player in a half-hearted room",
      "{count} players in a half-hearted room",
      players,
    ),
  }[room];
  return {
    done: trn("From {count} game, with {crowd}.", "From {count} games, with {crowd}.", games, {
      crowd,
    }),
    playing: tr("Stopped after {played} of {games} games, with {crowd}.", { played, games, crowd }),
    out_of_time: tr("Time ran out after {played} of {games} games, with {crowd}.", {
      played,
      games,
      crowd,
    }),
  }[status];
}
