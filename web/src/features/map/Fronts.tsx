/** Clocks drawn on the map, as an advancing border or as a patrol. */

import type { Front, Kinds } from "../../connection";
import { type Point, raggedEdge, walked } from "./geometry";

interface Props {
  clock: Kinds["clock"];
  front: Front;
}

const SLIVER = 2;

export function Border({ clock, front, width, height }: Props & { width: number; height: number }) {
  const upright = front.side === "top" || front.side === "bottom";
  const [along, across] = upright ? [width, height] : [height, width];
  const depth =
    SLIVER + (((across - SLIVER) * front.reach) / 100) * (clock.filled / clock.segments);
  // It is drawn as though from the bottom, then turned to its side.
  const turn = {
    bottom: `translate(0 ${height})`,
    top: `translate(${width} 0) rotate(180)`,
    left: "rotate(90)",
    right: `translate(${width} ${height}) rotate(-90)`,
  }[front.side];
  return (
    <g class="border" data-clock={clock.id} transform={turn}>
      <path d={raggedEdge(along, across + 5)} style={{ transform: `translateY(${-depth}px)` }} />
    </g>
  );
}

const ASIDE = "translate(-5 -2.5)";

interface PatrolProps {
  clock: Kinds["clock"];
  route: Point[];
}

/** Beside its stops, so as to hide none of them. */
export function PatrolRoute({ clock, route }: PatrolProps) {
  return (
    <g class="patrol" data-clock={clock.id} transform={ASIDE}>
      <polyline class="ahead" points={route.join(" ")} />
      <polyline points={walked(route, clock.filled / clock.segments).join(" ")} />
    </g>
  );
}

export function Patrol({ clock, route }: PatrolProps) {
  const [x, y] = walked(route, clock.filled / clock.segments).pop() ?? [0, 0];
  return (
    <g class="patrol" data-clock={clock.id} transform={ASIDE}>
      <g class="marker" style={{ transform: `translate(${x}px, ${y}px)` }}>
        <circle r="2.7" />
        <path d="M-1.7 .6h3.4M-1.2 .6v-.5a1.2 1.3 0 0 1 2.4 0v.5Z" />
      </g>
    </g>
  );
}
