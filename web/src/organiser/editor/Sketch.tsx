import { tappedAt } from "../../features/map/geometry";
import { tr } from "../../i18n";
import { useEditor } from "./context";
import { listIn, textIn, valuesIn } from "./shapes";
import { uploadsIn } from "./uploads";

const [WIDTH, PLAIN_HEIGHT] = [400, 300];

interface Props {
  /** The one to pick out, by its place in the list. */
  site?: number;
  onPlace?: (x: number, y: number) => void;
}

/** The map, on its picture or in outline, to place sites by eye. */
export function Sketch({ site: chosen, onPlace }: Props) {
  const { scenario } = useEditor();
  const { image } = valuesIn(scenario.map);
  const picture = uploadsIn(scenario).find((each) => each.id === image && each.width > 0);
  const height = picture ? (WIDTH * picture.height) / picture.width : PLAIN_HEIGHT;
  const across = (percent: unknown) => (Number(textIn(percent)) * WIDTH) / 100 || 0;
  const down = (percent: unknown) => (Number(textIn(percent)) * height) / 100 || 0;
  const sites = listIn(scenario.sites).map(valuesIn);
  const placed = sites.filter(({ x, y }) => typeof x === "number" && typeof y === "number");
  const regions = picture ? [] : listIn(valuesIn(scenario.map).regions).map(valuesIn);

  const tapped = (event: MouseEvent) => onPlace?.(...tappedAt(event));

  return (
    <figure class={`sketch whole ${onPlace ? "placing" : ""}`}>
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: the two number fields do the same */}
      <svg
        viewBox={`0 0 ${WIDTH} ${height}`}
        role="img"
        aria-label={tr("The map")}
        onClick={tapped}
      >
        {picture && <image href={`/media/${picture.file}`} width={WIDTH} height={height} />}
        {regions.map(({ name, left = 0, top = 0, right = 100, bottom = 100 }, index) => (
          <g key={index} transform={`translate(${across(left)} ${down(top)})`}>
            <rect
              width={Math.max(0, across(right) - across(left))}
              height={Math.max(0, down(bottom) - down(top))}
            />
            <text x="4" y="11">
              {textIn(name)}
            </text>
          </g>
        ))}
        {listIn(scenario.passages)
          .map(valuesIn)
          .map(({ between, hidden }, index) => (
            <polyline
              key={index}
              class={hidden ? "unfound" : ""}
              points={placed
                .filter((site) => listIn(between).includes(site.id))
                .map(({ x, y }) => `${across(x)},${down(y)}`)
                .join(" ")}
            />
          ))}
        {placed.map((site, index) => (
          <g
            key={index}
            class={`spot ${site.hidden ? "unfound" : ""} ${site === sites[chosen ?? -1] ? "chosen" : ""}`}
            transform={`translate(${across(site.x)} ${down(site.y)})`}
          >
            <circle r="6" />
            <text y="17">{textIn(site.name)}</text>
          </g>
        ))}
      </svg>
      <figcaption class="small muted">
        {onPlace ? tr("Tap the map to put it there.") : tr("Sites are placed under “Sites”.")}{" "}
        {tr("Dashes mark what is hidden.")}{" "}
        {placed.length < sites.length && tr("Sites with no place yet go on a grid in the game.")}
      </figcaption>
    </figure>
  );
}
