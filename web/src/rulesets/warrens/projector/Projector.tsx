import { useClient } from "../../../connection";
import { tr } from "../../../i18n";
import { ProjectorFrame } from "../../../projector/ProjectorFrame";
import { Flag } from "../../../widgets";
import { siteLook } from "../look";
import { Mark, useScars } from "../marks";
import { contemptBySide } from "../terms";
import { Centre } from "./Centre";
import { WATCHER } from "./moments";
import "./projector.css";

const MOST_MARKS = 10;

export default function Projector() {
  const showsMap = useClient().records.one("phase")?.phase === "action";
  return (
    <ProjectorFrame
      belowClocks={<Scars />}
      foot={<Contempt />}
      watcher={WATCHER}
      look={siteLook}
      showsMap={showsMap}
      replay={<LatestScar />}
    >
      <Centre />
    </ProjectorFrame>
  );
}

function LatestScar() {
  const { scars, limit } = useScars();
  return (
    <div>
      <h3>
        <Mark of="scar" /> {tr("Scars: {scars} of {limit}", { scars: scars.length, limit })}
      </h3>
      <p class="muted small">{scars.pop()?.text}</p>
    </div>
  );
}

function Scars() {
  const { scars, limit } = useScars();
  const marks = Math.max(limit, scars.length);
  return (
    <div class="wall-scars">
      <h2>{tr("Scars: {scars} of {limit}", { scars: scars.length, limit })}</h2>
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
  );
}

function Contempt() {
  return (
    <ul class="row wall-contempt">
      <li class="line muted">{tr("Contempt")}</li>
      {contemptBySide(useClient().records).map((faction) => (
        <li key={faction.id} class="line">
          <Flag of={faction} /> <b>{faction.contempt}</b>
        </li>
      ))}
    </ul>
  );
}
