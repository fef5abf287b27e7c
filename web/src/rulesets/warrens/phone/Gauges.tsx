import { useClient } from "../../../connection";
import { ClockGauges } from "../../../features/clocks/Gauges";
import { tr, trn } from "../../../i18n";
import { Mark, useScars } from "../marks";
import { PAYMENTS, RESOURCE_NAMES } from "../terms";

/** The threats and the faction's stock, always in sight. */
export function Gauges() {
  const { records, me } = useClient();
  const { scars, limit } = useScars();
  const stock = records.get("stock", me.faction);
  const held = { ...stock?.resources, contempt: records.get("faction", me.faction)?.contempt };
  const pledged = { ...stock?.pledged, contempt: 0 };
  return (
    <>
      <ul class="gauges threats" aria-label={tr("Threats")}>
        <ClockGauges />
        <li>
          <Mark of="scar" />
          <span>
            <b>
              {scars.length}/{limit}
            </b>
            <small>{tr("Scars")}</small>
          </span>
        </li>
      </ul>
      {stock && (
        <ul class="gauges stock" aria-label={tr("Your faction’s stock")}>
          {PAYMENTS.map((each) => (
            <li key={each} data-resource={each}>
              <b>
                <Mark of={each} /> {held[each]}
              </b>
              <small>
                {pledged[each] ? (
                  <em>{trn("{count} pledged", "{count} pledged", pledged[each])}</em>
                ) : (
                  RESOURCE_NAMES[each]
                )}
              </small>
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
