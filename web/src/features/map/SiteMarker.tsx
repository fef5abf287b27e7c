import type { Kinds } from "../../connection";
import { tr } from "../../i18n";
import { type Banner, Emblem, emblemPath } from "../../widgets";
import { lines, type Point } from "./geometry";

export interface Look {
  /** Colours it, as a `data-option`. */
  tone?: string;
  /** Drawn in a box of 24. */
  strokes?: string;
  /** Its state in words, for screen readers. */
  words: string[];
  closed?: boolean;
  /** Its colour and emblem are drawn in place of the tone and the strokes. */
  owner?: Banner;
  /** What is being built there, or has been. */
  works?: { id: string; colour: string; emblem: string; done: boolean }[];
}

interface Props {
  site: Kinds["site"];
  at: Point;
  look: Look;
  chosen: boolean;
  onTap?: () => void;
}

const MOST_WORKS = 3;
const RUIN = "M5 5l14 14M19 5 5 19";
const RUBBLE = "M2 19h20M3 19l3-7 5 1 2 6M11 13l2-7 5 2 3 11";

export function SiteMarker({ site, at: [x, y], look, chosen, onTap }: Props) {
  const state = site.destroyed ? "destroyed" : look.closed ? "closed" : "";
  const said = [site.name, ...look.words, ...(site.hidden ? [tr("hidden")] : [])].join(", ");
  const pressed = (event: KeyboardEvent) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    onTap?.();
  };
  const manner = onTap
    ? { role: "button" as const, tabindex: 0, onClick: onTap, onKeyDown: pressed }
    : { role: "img" as const };
  return (
    <g
      class={`site-marker ${state} ${site.hidden ? "secret" : ""} ${chosen ? "chosen" : ""}`}
      data-option={look.tone}
      transform={`translate(${x} ${y})`}
      aria-label={said}
      {...manner}
    >
      <rect x="-9" y="-5" width="18" height="15" />
      <circle r={look.owner ? 4.2 : 3.7} style={{ color: look.owner?.colour }} />
      {look.owner ? (
        <svg x="-2.9" y="-2.9" width="5.8" height="5.8" aria-hidden="true">
          <Emblem of={look.owner} />
        </svg>
      ) : (
        <path
          class="glyph"
          transform="translate(-2.4 -2.4) scale(.2)"
          d={site.destroyed ? RUIN : look.closed ? RUBBLE : look.strokes}
        />
      )}
      {look.works?.slice(0, MOST_WORKS).map(({ id, colour, emblem, done }, index) => (
        <g
          key={id}
          class={`work ${done ? "" : "rising"}`}
          transform={`translate(${5.6 + 3 * index} -1.6)`}
        >
          <circle r="2.1" stroke={colour} />
          <path
            transform="translate(-1.4 -1.4) scale(.117)"
            d={emblemPath(emblem)}
            fill={colour}
            fill-rule="evenodd"
          />
        </g>
      ))}
      {lines(site.name, 11).map((line, index) => (
        <text key={index} y={7.2 + 3.4 * index}>
          {`${line} `}
        </text>
      ))}
    </g>
  );
}
