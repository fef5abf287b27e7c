import { useClient } from "../../../connection/hooks";
import type { Kinds } from "../../../connection/protocol";
import { WallClocks } from "../../../features/clocks/WallClocks";
import { MapView } from "../../../features/map/MapView";
import { ProjectorFrame } from "../../../projector/ProjectorFrame";
import { useMoments } from "../../../projector/useMoments";
import { Flag } from "../../../widgets/Emblem";
import { lookOf } from "../look";
import { Mark, useScars } from "../marks";
import { contemptBySide } from "../terms";
import { Stage } from "./Centre";
import { WATCHER } from "./moments";
import "./projector.css";

const MOST_MARKS = 10;

export default function Projector() {
  const { records } = useClient();
  const chart = (clock?: Kinds["clock"]) => (
    <MapView look={lookOf(records)} shape={0.72} clock={clock} />
  );
  return (
    <ProjectorFrame
      threats={<Threats />}
      foot={<Contempt />}
      moment={useMoments(WATCHER)}
      chart={records.one("site") && chart}
      charted={records.one("phase")?.phase === "action"}
    >
      <Stage />
    </ProjectorFrame>
  );
}

function Threats() {
  const { scars, limit } = useScars();
  const marks = Math.max(limit, scars.length);
  return (
    <div class="wall-threats">
      <WallClocks />
      <div class="wall-scars">
        <h2>
          Scars: {scars.length} of {limit}
        </h2>
        {marks <= MOST_MARKS && (
          <p>
            {Array.from({ length: marks }, (_, index) => (
              <span key={index} class={index < scars.length ? "" : "unhurt"}>
                <Mark of="scar" />
              </span>
            ))}
          </p>
        )}
      </div>
    </div>
  );
}

function Contempt() {
  return (
    <ul class="wall-contempt">
      <li class="muted">Contempt</li>
      {contemptBySide(useClient().records).map((faction) => (
        <li key={faction.id}>
          <Flag of={faction} /> <b>{faction.contempt}</b>
        </li>
      ))}
    </ul>
  );
}
