import { useLink } from "../../connection/hooks";
import type { Kinds } from "../../connection/protocol";
import { Chart } from "../../map/Chart";
import { WallClocks } from "../../screen/Clocks";
import { watcher } from "../../screen/moments";
import { ScreenFrame } from "../../screen/ScreenFrame";
import { useMoments } from "../../screen/useMoments";
import { Figures } from "../Pieces";
import { usePalette } from "../palette";
import { panelsAt, panelsFor } from "../panels";
import { WallPanels } from "./Wall";

const WATCHER = watcher(
  {},
  () => ({}),
  () => [],
);

export default function Screen() {
  usePalette();
  const { records, game } = useLink();
  const mapped = records.one("site");
  const chart = (clock?: Kinds["clock"]) => <Chart shape={0.72} clock={clock} />;
  return (
    <ScreenFrame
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
    </ScreenFrame>
  );
}
