import { figure, type Holding } from "../terms";
import "../../../phone/gauges.css";
import "../custom.css";

const MOST_TILES = 4;
const MOST_SHOWN = 12;

/** A player's counters, for the header: tiles for a few, and a denser list for more. */
export function Counters({ of: holdings }: { of: Holding[] }) {
  const dense = holdings.length > MOST_TILES;
  return (
    <ul class={`gauges stock counters ${dense ? "dense" : ""}`} aria-label="Your counters">
      {holdings.slice(0, MOST_SHOWN).map(({ type, counter, held }) => (
        <li key={type.id} data-resource={type.id}>
          <b>{figure(counter.value)}</b>{" "}
          <small>
            {type.name} {held > 0 && <em>{figure(held)} held</em>}
          </small>
        </li>
      ))}
      {holdings.length > MOST_SHOWN && (
        <li>
          <small>and {holdings.length - MOST_SHOWN} more</small>
        </li>
      )}
    </ul>
  );
}
