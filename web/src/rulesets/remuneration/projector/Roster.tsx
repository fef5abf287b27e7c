import { useClient } from "../../../connection";
import { number, tr, trn } from "../../../i18n";
import { Flag } from "../../../widgets";
import { Calm } from "../marks";
import { type Badge, CONDITIONS, staffOf } from "../terms";
import "./projector.css";

const MOST_NAMED = 16;

/** Everyone's Calm and Debt or, for a crowd, each crew's. */
export function Roster({ brief }: { brief?: boolean }) {
  const { records } = useClient();
  const everyone = staffOf(records);
  if (!everyone.length) return <p class="muted">{tr("Nobody has signed on yet.")}</p>;
  const crowded = everyone.length > MOST_NAMED;
  const calmOf = ({ id, calm }: Badge) => calm ?? records.get("screen_calm", id)?.calm ?? 0;
  const owed = (staff: Badge[]) =>
    !brief && (
      <span class={staff.every(({ insolvent }) => insolvent) ? "insolvent" : ""}>
        {number(staff.reduce((sum, { debt }) => sum + debt, 0))}
      </span>
    );
  const rows = records.all("faction").flatMap((crew) => {
    const staff = staffOf(records, crew.id);
    const up = staff.filter((each) => each.is_up);
    if (!staff.length) return [];
    if (crowded) {
      const calm = up.reduce((sum, each) => sum + calmOf(each), 0) / Math.max(1, up.length);
      return (
        <li key={crew.id}>
          <b>
            <Flag of={crew} />
            {!brief && (
              <small class="subtext">
                {trn("{count} of {all} standing", "{count} of {all} standing", up.length, {
                  all: staff.length,
                })}
              </small>
            )}
          </b>
          <Calm of={Math.round(calm)} />
          {owed(staff)}
        </li>
      );
    }
    return staff.map((badge) => (
      <li key={badge.id} data-condition={badge.condition}>
        <b>
          <Flag of={{ ...crew, name: badge.name }} />
        </b>
        {badge.condition === "active" ? (
          <Calm of={calmOf(badge)} />
        ) : (
          <span class="stamp">{CONDITIONS[badge.condition]}</span>
        )}
        {owed([badge])}
      </li>
    ));
  });
  return (
    <ul class={`roster typed ${brief ? "brief" : ""} ${crowded ? "crowded" : ""}`}>
      {!brief && (
        <li class="muted heading">
          <span>{crowded ? tr("Crew") : tr("Employee")}</span>
          <span>{crowded ? tr("Mean Calm") : tr("Calm")}</span>
          <span>{tr("Debt")}</span>
        </li>
      )}
      {rows}
    </ul>
  );
}
