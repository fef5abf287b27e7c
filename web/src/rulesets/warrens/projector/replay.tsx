import type { ReplayView } from "../../../features/endings/replay/ReplayWall";
import { lookOf } from "../look";
import { Mark, useScars } from "../marks";

export const REPLAY_VIEW: ReplayView = { look: lookOf, Standing: Scars };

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
