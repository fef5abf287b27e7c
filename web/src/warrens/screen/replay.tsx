import type { Scenery } from "../../debrief/ReplayWall";
import { lookOf } from "../look";
import { Mark, useScars } from "../marks";

export const SCENERY: Scenery = { look: lookOf, Standing: Scars };

function Scars() {
  const { scars, limit } = useScars();
  return (
    <div>
      <h3>
        <Mark of="scar" /> Scars: {scars.length} of {limit}
      </h3>
      <p class="muted small">{scars.pop()?.text}</p>
    </div>
  );
}
