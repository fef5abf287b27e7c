import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useClient } from "../../connection/hooks";
import { Card } from "../../widgets/Card";

export function EndingCard() {
  const { records, me } = useClient();
  const ending = records.one("ending");
  // Fetched only at the end, so that no phone carries it through the game.
  const [since, setSince] = useState<{ default: ComponentType }>();
  useEffect(() => {
    if (ending && me.role === "player")
      import("./goals/Revealed").then(setSince, () => setTimeout(() => location.reload(), 3e3));
  }, [ending, me.role]);
  return ending ? (
    <>
      <Card tone="calling" kicker="The end" title={ending.title}>
        <p class="prose">{ending.text}</p>
        {ending.epilogue.map((line) => (
          <p key={line} class="muted">
            {line}
          </p>
        ))}
      </Card>
      {since && <since.default />}
    </>
  ) : null;
}
