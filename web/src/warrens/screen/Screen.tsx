import { useLink } from "../../connection/hooks";
import type { Kinds } from "../../connection/protocol";
import { Chart } from "../../map/Chart";
import { WallClocks } from "../../screen/Clocks";
import { ScreenFrame } from "../../screen/ScreenFrame";
import { useMoments } from "../../screen/useMoments";
import { Flag } from "../../widgets/Emblem";
import { lookOf } from "../look";
import { Mark, useScars } from "../marks";
import { contemptBySide } from "../terms";
import { WATCHER } from "./moments";
import { Stage } from "./Stage";
import "./screen.css";

const MOST_MARKS = 10;

export default function Screen() {
  const { records } = useLink();
  const chart = (clock?: Kinds["clock"]) => (
    <Chart look={lookOf(records)} shape={0.72} clock={clock} />
  );
  return (
    <ScreenFrame
      threats={<Threats />}
      foot={<Contempt />}
      moment={useMoments(WATCHER)}
      chart={records.one("site") && chart}
      charted={records.one("phase")?.phase === "action"}
    >
      <Stage />
    </ScreenFrame>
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
      {contemptBySide(useLink().records).map((faction) => (
        <li key={faction.id}>
          <Flag of={faction} /> <b>{faction.contempt}</b>
        </li>
      ))}
    </ul>
  );
}
