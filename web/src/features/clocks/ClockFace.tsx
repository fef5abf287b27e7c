import type { Kinds } from "../../connection";
import { labelled, outOf } from "../../widgets";

const RADIUS = 48;
/** Past this many, the lines between segments would hide the segments. */
export const MOST_DRAWN = 20;

type Dial = Pick<Kinds["clock"], "id" | "name" | "filled" | "segments">;

export function ClockFace({ clock }: { clock: Dial }) {
  const { name, filled, segments } = clock;
  return (
    <svg
      class="clock-face"
      data-clock={clock.id}
      viewBox="-50 -50 100 100"
      role="img"
      aria-label={labelled(name, outOf(filled, segments))}
    >
      {segments <= MOST_DRAWN ? (
        Array.from({ length: segments }, (_, index) => (
          <path
            key={index}
            class={index < filled ? "filled" : ""}
            d={wedge(index, index + 1, segments)}
          />
        ))
      ) : (
        <>
          {filled < segments && <path d={wedge(filled, segments, segments)} />}
          {filled > 0 && <path class="filled whole" d={wedge(0, filled, segments)} />}
        </>
      )}
      <circle r={RADIUS} />
    </svg>
  );
}

function wedge(from: number, to: number, segments: number): string {
  const rim = (turn: number) => {
    const angle = (2 * Math.PI * turn) / segments;
    return `${(RADIUS * Math.sin(angle)).toFixed(2)} ${(-RADIUS * Math.cos(angle)).toFixed(2)}`;
  };
  // In two halves, since one arc cannot draw a clock of one segment.
  const arc = `A${RADIUS} ${RADIUS} 0 0 1`;
  return `M0 0L${rim(from)}${arc} ${rim((from + to) / 2)}${arc} ${rim(to)}Z`;
}
