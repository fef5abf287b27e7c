import { useEffect, useState } from "preact/hooks";
import { useClient } from "../../connection/hooks";
import type { Kinds } from "../../connection/protocol";
import { titled } from "../../widgets/words";

interface Run {
  first: number;
  last: number;
  reason: string | null;
  round: number | null;
}

/** Why each segment of a clock is filled, the latest first. */
export function Reasons({ clock }: { clock: Kinds["clock"] }) {
  const client = useClient();
  const [runs, setRuns] = useState<Run[] | string>("Looking back…");
  useEffect(() => {
    let wanted = true;
    void client.ask<{ reasons: Run[] }>(`/clocks/${clock.id}`).then((answer) => {
      if (wanted) setRuns(answer.ok ? answer.reasons.reverse() : answer.error.message);
    });
    return () => {
      wanted = false;
    };
  }, [client, clock]);

  if (!clock.filled) return <p class="empty">No segment is filled.</p>;
  if (typeof runs === "string") return <p class="empty">{runs}</p>;
  return (
    <ul class="list reasons" data-clock={clock.id} aria-label="Why it is filled">
      {runs.map(({ first, last, reason, round }) => (
        <li key={first}>
          <b>{first === last ? first : `${first}–${last}`}</b>
          <span class="grow">
            {reason === null ? "It had already begun" : titled(reason) || "A GM’s ruling"}
          </span>
          {!!round && <small>Round {round}</small>}
        </li>
      ))}
    </ul>
  );
}
