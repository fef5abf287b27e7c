import { useClient } from "../../../connection/hooks";
import type { Kinds } from "../../../connection/protocol";
import { watcher } from "../../../projector/moments";
import { ProjectorFrame } from "../../../projector/ProjectorFrame";
import { useMoments } from "../../../projector/useMoments";
import { WallClocks } from "../../clocks/WallClocks";
import { MapView } from "../../map/MapView";
import { Figures } from "../PanelBody";
import { usePalette } from "../palette";
import { panelsAt, panelsFor } from "../panels";
import { WallPanels } from "./WallPanels";

const WATCHER = watcher(
  {},
  () => ({}),
  () => [],
);

export default function Projector() {
  usePalette();
  const { records, game } = useClient();
  const mapped = records.one("site");
  const chart = (clock?: Kinds["clock"]) => <MapView shape={0.72} clock={clock} />;
  return (
    <ProjectorFrame
      threats={
        <div class="wall-threats">
          <WallClocks />
          {panelsFor(records, null, "gauge").map(({ id, figures }) => (
            <Figures key={id} class="panel-figures" of={figures} />
          ))}
        </div>
      }
      foot={<p class="muted">{records.all("news").pop()?.text}</p>}
      moment={useMoments(WATCHER)}
      chart={mapped && chart}
      charted={game.status !== "lobby"}
    >
      {panelsAt(records, "wall").length ? <WallPanels /> : <h2 class="headline">{game.title}</h2>}
    </ProjectorFrame>
  );
}
