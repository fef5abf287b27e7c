import { useClient } from "../../../connection";
import { Flag } from "../../../widgets";
import { CROWD } from "../../factions/FactionChoice";
import { PanelBody } from "../PanelBody";
import { panelsAt } from "../panels";

export function WallPanels() {
  const { records } = useClient();
  const panels = panelsAt(records, "wall");
  return (
    <ul class={`wall-list wall-panels ${panels.length > CROWD ? "crowded" : ""}`}>
      {panels.map((panel) => {
        const faction = records.get("faction", panel.faction);
        return (
          <li key={panel.id} class={`row ${panel.tone}`} style={{ borderColor: faction?.colour }}>
            {(faction || panel.title) && (
              <h2>
                <Flag of={faction} /> {panel.title}
              </h2>
            )}
            <PanelBody of={panel} />
          </li>
        );
      })}
    </ul>
  );
}
