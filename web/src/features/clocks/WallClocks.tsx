import { useClient } from "../../connection";
import { FuseFace, FuseLeft } from "../fuses/Fuse";
import { ClockFace, MOST_DRAWN } from "./ClockFace";

export function WallClocks() {
  const { records } = useClient();
  return (
    <ul class="wall-clocks">
      {records.all("clock").map((clock) => (
        <li
          key={clock.id}
          data-clock={clock.id}
          class={clock.filled === clock.segments ? "full" : ""}
        >
          <ClockFace clock={clock} />
          <h2
            data-count={
              clock.segments > MOST_DRAWN ? undefined : `${clock.filled}/${clock.segments}`
            }
          >
            {clock.name} {clock.segments > MOST_DRAWN && `${clock.filled}/${clock.segments}`}
          </h2>
        </li>
      ))}
      {records.all("fuse").map((fuse) => (
        <li key={fuse.id} class="wall-fuse">
          <FuseFace fuse={fuse} />
          <h2>
            {fuse.name} {!fuse.segments && <FuseLeft fuse={fuse} />}
          </h2>
        </li>
      ))}
    </ul>
  );
}
