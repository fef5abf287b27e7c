import { useClient } from "../../connection";
import { tr } from "../../i18n";
import { Card, Lazy } from "../../widgets";

/** Fetched only at the end, so that no phone carries it through the game. */
const loadRevealed = () => import("./goals/Revealed");

export function EndingCard() {
  const { records, me } = useClient();
  const ending = records.one("ending");

  return ending ? (
    <>
      <Card tone="calling" kicker={tr("The end")} title={ending.title}>
        <p class="prose">{ending.text}</p>
        {ending.epilogue.map((line) => (
          <p key={line} class="muted">
            {line}
          </p>
        ))}
      </Card>
      {me.role === "player" && <Lazy quiet load={loadRevealed} />}
    </>
  ) : null;
}
