import { useClient } from "../../../connection";
import { ClockGauges } from "../../../features/clocks/Gauges";
import { tr, trn } from "../../../i18n";
import { Mark, useScars } from "../marks";
import { RESOURCE_NAMES, RESOURCES } from "../terms";

/** The threats and the faction's stock, always in sight. */
export function Gauges() {
  const { records, me } = useClient();
  const { scars, limit } = useScars();
  const stock = records.get("stock", me.faction);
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
          {RESOURCES.map((resource) => (
            <li key={resource} data-resource={resource}>
              <b>
                <Mark of={resource} /> {stock.resources[resource]}
              </b>
              <small>
                {stock.pledged[resource] ? (
                  <em>{trn("{count} pledged", "{count} pledged", stock.pledged[resource])}</em>
                ) : (
                  RESOURCE_NAMES[resource]
                )}
              </small>
            </li>
          ))}
          <li data-resource="contempt">
            <b>
              <Mark of="contempt" /> {records.get("faction", me.faction)?.contempt}
            </b>
            <small>{tr("Contempt")}</small>
          </li>
        </ul>
      )}
    </>
  );
}
