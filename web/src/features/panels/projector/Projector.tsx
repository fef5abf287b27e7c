import { useClient } from "../../../connection";
import { watcher } from "../../../projector/moments";
import { ProjectorFrame } from "../../../projector/ProjectorFrame";
import { Flag } from "../../../widgets";
import { CROWD } from "../../factions/FactionChoice";
import { Figures, PanelBody } from "../PanelBody";
import { usePalette } from "../palette";
import { panelsAt, panelsFor } from "../panels";

const WATCHER = watcher({});

export default function Projector() {
  usePalette();
  const { records, game } = useClient();
  const gauges = panelsFor(records, null, "gauge").map(({ id, figures }) => (
    <Figures key={id} class="row panel-figures" of={figures} />
  ));
  return (
    <ProjectorFrame
      belowClocks={gauges}
      watcher={WATCHER}
      showsMap={game.status !== "lobby"}
      replay={<WallPanels />}
    >
      {panelsAt(records, "wall").length ? <WallPanels /> : <h2 class="headline">{game.title}</h2>}
    </ProjectorFrame>
  );
}

function WallPanels() {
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
