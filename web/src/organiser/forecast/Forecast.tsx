import { useState } from "preact/hooks";
import { Button, counted } from "../../widgets";
import { Choice } from "../../widgets/fields";
import type { ForecastReport } from "../protocol";
import { Warnings } from "../widgets";
import { Behaviour, Findings } from "./Findings";
import { useForecast } from "./useForecast";
import "./forecast.css";

const ROOMS = ["keen", "middling", "half-hearted"] as const;

/** `toml` gives the scenario as it stands in the editor, or null while it has problems. */
export function Forecast({ path, toml }: { path: string; toml?: () => Promise<string | null> }) {
  const [room, setRoom] = useState<ForecastReport["room"]>("middling");
  const { report, running, error, start, stop } = useForecast();
  const run = () => start(`${path}?room=${room}`, toml);
  return (
    <section class="stack forecast">
      <h2>Forecast</h2>
      <p class="muted">
        Simulated players go through this scenario many times, by the real rules, to show where the
        numbers go and how busy the GMs will be.
      </p>
      <div class="row run-controls">
        <Choice label="The room" options={ROOMS} value={room} onChange={setRoom} />
        <Button class={running ? "" : "primary"} onClick={running ? stop : run}>
          {running ? "Stop the forecast" : "Run the forecast"}
        </Button>
      </div>
      <Warnings of={[error]} />
      {running && (
        <label class="forecast-progress">
          {report ? `${report.played} of ${report.games} games played` : "Setting the table…"}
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
    return "Not one game was over when time ran out. Try fewer rounds or players, or slower drift.";
  }
  if (!played) return "Stopped before any game was over.";
  const lead = { done: "From", playing: "Stopped after", out_of_time: "Time ran out after" }[
    status
  ];
  const count = status === "done" ? counted(games, "game") : `${played} of ${games} games`;
  return `${lead} ${count}, with ${counted(players, "player")} in a ${room} room.`;
}
