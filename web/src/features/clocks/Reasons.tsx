import { type Kinds, useSeatFetch } from "../../connection";
import { tr } from "../../i18n";
import { titled } from "../../widgets";
import type { Run } from "./protocol";

/** Why each segment of a clock is filled, the latest first. */
export function Reasons({ clock }: { clock: Kinds["clock"] }) {
  const { result, error } = useSeatFetch<{ reasons: Run[] }>(`/clocks/${clock.id}`, clock);
  if (!clock.filled) return <p class="empty">{tr("No segment is filled.")}</p>;
  if (!result?.ok) return <p class="empty">{error || tr("Looking back…")}</p>;
  return (
    <ul class="list reasons" data-clock={clock.id} aria-label={tr("Why it is filled")}>
      {[...result.reasons].reverse().map(({ first, last, reason, round }) => (
        <li key={first}>
          <b>{first === last ? first : `${first}–${last}`}</b>
          <span class="grow">
            {reason === null ? tr("It had already begun") : titled(reason) || tr("A GM’s ruling")}
          </span>
          {!!round && <small>{tr("Round {round}", { round })}</small>}
        </li>
      ))}
    </ul>
  );
}
