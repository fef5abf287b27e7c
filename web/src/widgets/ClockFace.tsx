import type { Kinds } from "../connection/protocol";

const RADIUS = 48;

export function ClockFace({ clock }: { clock: Kinds["clock"] }) {
  const { name, filled, segments } = clock;
  return (
    <svg
      class="clock-face"
      data-clock={clock.id}
      viewBox="-50 -50 100 100"
      role="img"
      aria-label={`${name}: ${filled} of ${segments}`}
    >
      {Array.from({ length: segments }, (_, index) => (
        <path key={index} class={index < filled ? "filled" : ""} d={wedge(index, segments)} />
      ))}
      <circle r={RADIUS} />
    </svg>
  );
}

function wedge(index: number, segments: number): string {
  const rim = (turn: number) => {
    const angle = (2 * Math.PI * turn) / segments;
    return `${(RADIUS * Math.sin(angle)).toFixed(2)} ${(-RADIUS * Math.cos(angle)).toFixed(2)}`;
  };
  // In two halves, since one arc cannot draw a clock of one segment.
  const arc = `A${RADIUS} ${RADIUS} 0 0 1`;
  return `M0 0L${rim(index)}${arc} ${rim(index + 0.5)}${arc} ${rim(index + 1)}Z`;
}
