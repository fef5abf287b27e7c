import { useNow, usePreview } from "../../connection";
import { tr } from "../../i18n";
import { Card, CommandButton, span } from "../../widgets";

export function OutageCard() {
  useNow(5_000);
  const catchUp = { type: "game.resume", catch_up: true } as const;
  const caughtUp = usePreview(catchUp, Math.floor(Date.now() / 15_000));
  return (
    <Card tone="danger" title={tr("The server was away, so the game paused itself")}>
      <p class="muted">
        {tr(
          "Resume where it stopped, or catch up if the room played on: the lost time then counts, and every phase and countdown that was due ends.",
        )}
      </p>
      <div class="row fill">
        <CommandButton command={catchUp}>
          {caughtUp?.ok && caughtUp.skips
            ? tr("Catch up {time}", { time: span(caughtUp.skips) })
            : tr("Catch up")}
        </CommandButton>
        <CommandButton class="primary" command={{ type: "game.resume" }}>
          {tr("Resume where it stopped")}
        </CommandButton>
      </div>
    </Card>
  );
}
