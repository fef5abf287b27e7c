import { Card, Icon, stopwatch } from "../../widgets";
import type { LoadFigures } from "../protocol";

export function LoadReport(props: { figures: LoadFigures | null; playing: boolean }) {
  const { figures, playing } = props;
  const judged = figures && figures.verdict !== "waiting";
  const waiting = playing ? "The players are on their way." : "Stopped too soon to judge.";
  return (
    <Card kicker={playing ? "Playing now" : "When the players stopped"} title="This computer">
      <p role="status" class="line rehearsal-verdict" data-verdict={figures?.verdict}>
        {judged && <Icon name={figures.verdict === "good" ? "tick" : "warning"} />}
        {figures && (judged || playing) ? figures.found : waiting}
      </p>
      {figures?.mend && <p>{figures.mend}</p>}
      {figures && (
        <dl class="rehearsal-figures">
          {Object.entries({
            "Phones connected": `${figures.connected} of ${figures.phones}`,
            "A usual reply": wait(figures.usual_ms),
            "19 replies in 20 within": wait(figures.slow_ms),
            "Moves made": figures.moves,
            "Time played": stopwatch(figures.seconds * 1000),
          }).map(([words, figure]) => (
            <div key={words}>
              <dt>{words}</dt>
              <dd>{figure}</dd>
            </div>
          ))}
        </dl>
      )}
      <p class="muted small">
        Judge it after a vote and an action phase. These phones do not use the Wi-Fi, so try that
        with real ones.
      </p>
    </Card>
  );
}

function wait(ms: number | null): string {
  if (ms === null) return "Not yet";
  return ms < 1000 ? `${ms} ms` : `${(ms / 1000).toFixed(1)} s`;
}
