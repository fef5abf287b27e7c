import { useClient } from "../../../connection";
import { watcher } from "../../../projector/moments";
import { ProjectorFrame } from "../../../projector/ProjectorFrame";
import { Figures } from "../PanelBody";
import { usePalette } from "../palette";
import { panelsAt, panelsFor } from "../panels";
import { WallPanels } from "./WallPanels";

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
