import { useClient } from "../../../connection";
import { tr, trc } from "../../../i18n";
import { useShown } from "../../control/requests";
import { FactionBrief } from "../../factions/Brief";
import { factionHeading } from "../../factions/FactionChoice";
import { FactionRow, FactionTable } from "../../factions/FactionTable";
import { inFigures } from "../PanelBody";
import { PanelCard } from "../PanelCard";
import { panelsAt } from "../panels";

/** Any further figures are in the faction's dialog. */
const MOST_COLUMNS = 4;

export function Factions() {
  const { records } = useClient();
  const factions = useShown("faction");
  const gauges = panelsAt(records, "gauge").flatMap(({ faction, seat, figures }) =>
    faction && !seat ? figures.map((figure) => ({ ...figure, faction })) : [],
  );
  const columns = [...new Set(gauges.map(({ label }) => label))].slice(0, MOST_COLUMNS);
  const cell = (faction: string, label: string) =>
    gauges
      .filter((each) => each.faction === faction && each.label === label)
      .map(inFigures)
      .join(", ");
  const headings = [...columns, tr("Phones"), trc("when a faction last did", "Moved")];
  return (
    <FactionTable
      class="upright"
      headings={[
        factionHeading(records),
        ...headings.map((each) => <span key={each}>{each}</span>),
      ]}
    >
      {factions.map((faction) => (
        <FactionRow key={faction.id} faction={faction} dialog={<ActFor faction={faction.id} />}>
          {columns.map((label) => (
            <td key={label}>{cell(faction.id, label) || "–"}</td>
          ))}
        </FactionRow>
      ))}
    </FactionTable>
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
