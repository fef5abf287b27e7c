import { useClient } from "../../../connection/hooks";
import { Opener } from "../../../widgets/Dialog";
import { Flag } from "../../../widgets/Emblem";
import { titled } from "../../../widgets/words";
import { useDesk } from "../../control/requests";
import { Activity } from "../../factions/Activity";
import { FactionBrief } from "../../factions/Brief";
import { factionWord } from "../../factions/FactionChoice";
import { inFigures } from "../PanelBody";
import { PanelCard } from "../PanelCard";
import { panelsAt } from "../panels";

/** The rest are a tap away. */
const MOST_COLUMNS = 4;

export function Factions() {
  const { records } = useClient();
  const { shows } = useDesk();
  const gauges = panelsAt(records, "gauge").flatMap(({ faction, seat, figures }) =>
    faction && !seat ? figures.map((figure) => ({ ...figure, faction })) : [],
  );
  const columns = [...new Set(gauges.map(({ label }) => label))].slice(0, MOST_COLUMNS);
  const cell = (faction: string, label: string) =>
    gauges
      .filter((each) => each.faction === faction && each.label === label)
      .map(inFigures)
      .join(", ");
  return (
    <table class="factions">
      <thead>
        <tr>
          {[titled(factionWord(records)), ...columns, "Phones", "Moved"].map((heading, index) => (
            <th key={index} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {records
          .all("faction")
          .filter(({ id }) => shows(id))
          .map((faction) => (
            <tr key={faction.id}>
              <th scope="row">
                <Opener
                  class="plain"
                  title={faction.name}
                  label={`Open ${faction.name}`}
                  button={<Flag of={faction} />}
                >
                  {() => <ActFor faction={faction.id} />}
                </Opener>
              </th>
              {columns.map((label) => (
                <td key={label}>{cell(faction.id, label) || "–"}</td>
              ))}
              <Activity faction={faction.id} />
            </tr>
          ))}
      </tbody>
    </table>
  );
}

/** All that their phones show, with the moves that a GM may make for them. */
function ActFor({ faction }: { faction: string }) {
  const panels = panelsAt(useClient().records, "gauge", "now", "desk", "sheet");
  return (
    <>
      {panels
        .filter((panel) => panel.faction === faction)
        .map((panel) => (
          <PanelCard key={panel.id} panel={panel} />
        ))}
      <FactionBrief faction={faction} />
    </>
  );
}
