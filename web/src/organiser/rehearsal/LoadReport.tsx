import { number, tr } from "../../i18n";
import { Card, Icon, outOf, stopwatch } from "../../widgets";
import type { LoadFigures } from "../protocol";

export function LoadReport(props: { figures: LoadFigures | null; playing: boolean }) {
  const { figures, playing } = props;
  const judged = figures && figures.verdict !== "waiting";
  const waiting = playing ? tr("The players are on their way.") : tr("Stopped too soon to judge.");
  return (
    <Card
      kicker={playing ? tr("Playing now") : tr("When the players stopped")}
      title={tr("This computer")}
    >
      <p role="status" class="line rehearsal-verdict" data-verdict={figures?.verdict}>
        {judged && <Icon name={figures.verdict === "good" ? "tick" : "warning"} />}
        {figures && (judged || playing) ? figures.found : waiting}
      </p>
      {figures?.mend && <p>{figures.mend}</p>}
      {figures && (
        <dl class="rehearsal-figures">
          {[
            [tr("Phones connected"), outOf(figures.connected, figures.phones)],
            [tr("A usual reply"), wait(figures.usual_ms)],
            [tr("19 replies in 20 within"), wait(figures.slow_ms)],
            [tr("Moves made"), number(figures.moves)],
            [tr("Time played"), stopwatch(figures.seconds * 1000)],
          ].map(([words, figure]) => (
            <div key={words}>
              <dt>{words}</dt>
              <dd>{figure}</dd>
            </div>
          ))}
        </dl>
      )}
      <p class="muted small">
        {tr(
          "Judge it after a vote and an action phase. These phones do not use the Wi-Fi, so try that with real ones.",
        )}
      </p>
    </Card>
  );
}

function wait(ms: number | null): string {
  if (ms === null) return tr("Not yet");
  return ms < 1000
    ? tr("{milliseconds} ms", { milliseconds: ms })
    : tr("{seconds} s", { seconds: Math.round(ms / 100) / 10 });
}
