import { type Kinds, type Records, useClient } from "../../connection";
import { tr } from "../../i18n";
import { Border, Patrol, PatrolRoute } from "./Fronts";
import { type Point, tappedAt } from "./geometry";
import { type Look, SiteMarker } from "./SiteMarker";
import "./map.css";

type Site = Kinds["site"];

/** How a ruleset draws a site. */
export type SiteLook = (site: Site, records: Records) => Look;

interface Props {
  look?: SiteLook;
  /** Height over width, where there is no picture to set it. */
  shape: number;
  onSite?: (site: Site) => void;
  /** Called with the position of a tap that is not on a site, in per cent. */
  onGround?: (x: number, y: number) => void;
  chosen?: string | null;
  /** Drawn in place of the clock with its id. */
  clock?: Kinds["clock"];
}

const ROOMY = 18;

function plainly(site: Site): Look {
  return {
    words: site.destroyed ? [tr("destroyed")] : [],
    strokes: "M5 21V10l7-6 7 6v11ZM12 21v-6",
  };
}

export function MapView({ look = plainly, shape, onSite, onGround, chosen, clock: other }: Props) {
  const { records } = useClient();
  const [chart, sites] = [records.one("map"), records.all("site")];
  const tall = chart?.file ? chart.height / chart.width : shape;
  // The same area whatever the shape, so that sites and names keep their size.
  const crowding = Math.sqrt(Math.max(1, sites.length / ROOMY));
  const width = (100 * crowding) / Math.sqrt(tall);
  const height = width * tall;
  const across = (percent: number) => (percent * width) / 100;
  const down = (percent: number) => (percent * height) / 100;
  const at = (site: Site): Point => [across(site.x), down(site.y)];
  const points = (ids: string[]) => ids.flatMap((id) => records.get("site", id) ?? []).map(at);
  const clocks = records.all("clock").map((each) => (each.id === other?.id ? other : each));
  const borders = clocks.flatMap((clock) =>
    clock.front?.style === "border" ? { clock, front: clock.front, width, height } : [],
  );
  const patrols = clocks.flatMap((clock) =>
    clock.front?.style === "patrol" ? { clock, route: points(clock.front.route) } : [],
  );

  const tapped = (event: MouseEvent) => onGround?.(...tappedAt(event));

  return (
    // biome-ignore lint/a11y/useSemanticElements: it is a drawing
    <svg
      class="map-view"
      viewBox={`0 0 ${width} ${height}`}
      role="group"
      aria-label={tr("The map")}
    >
      <svg width={width} height={height} aria-hidden="true">
        <rect class="ground" width={width} height={height} />
        {chart?.file ? (
          <image href={`/media/${chart.file}`} width={width} height={height} />
        ) : (
          chart?.regions.map(({ name, left, top, right, bottom }, index) => (
            <g key={index} class="region" transform={`translate(${across(left)} ${down(top)})`}>
              <rect width={across(right - left)} height={down(bottom - top)} />
              <text x="1.2" y="3.2">
                {name}
              </text>
            </g>
          ))
        )}
        {borders.map((border) => (
          <Border key={border.clock.id} {...border} />
        ))}
        {records.all("passage").map(({ id, between, shortcut, hidden }) => (
          <polyline
            key={id}
            class={`passage ${shortcut ? "shortcut" : ""} ${hidden ? "secret" : ""}`}
            points={points(between).join(" ")}
          />
        ))}
        {patrols.map((patrol) => (
          <PatrolRoute key={patrol.clock.id} {...patrol} />
        ))}
      </svg>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: arrow buttons do the same */}
      {onGround && <rect class="unseen-ground" width={width} height={height} onClick={tapped} />}
      {sites.map((site) => (
        <SiteMarker
          key={site.id}
          site={site}
          at={at(site)}
          look={look(site, records)}
          chosen={site.id === chosen}
          onTap={onSite && (() => onSite(site))}
        />
      ))}
      {patrols.map((patrol) => (
        <Patrol key={patrol.clock.id} {...patrol} />
      ))}
    </svg>
  );
}

export function WallMap(props: Pick<Props, "look" | "clock">) {
  return (
    <div class="screen-map">
      <MapView {...props} shape={0.72} />
    </div>
  );
}
