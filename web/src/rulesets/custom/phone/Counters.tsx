import { tr, trc, trn } from "../../../i18n";
import { figure, type Holding, nameAfter } from "../terms";
import "../../../phone/gauges.css";
import "../custom.css";

const MOST_TILES = 5;
const MOST_SHOWN = 12;

/** A player's counters, for the header: tiles for a few, and a denser list for more. */
export function Counters({ of: holdings }: { of: Holding[] }) {
  const dense = holdings.length > MOST_TILES;
  const across = dense ? (holdings.length % 3 || holdings.length > 9 ? 4 : 3) : holdings.length;
  return (
    <ul
      class={`gauges stock counters ${dense ? "dense" : ""}`}
      style={{ "--across": across }}
      aria-label={tr("Your counters")}
    >
      {holdings.slice(0, MOST_SHOWN).map(({ type, counter, held }) => (
        <li key={type.id} data-resource={type.id}>
          <b>{figure(counter.value)}</b> <small>{nameAfter(counter.value, type)}</small>{" "}
          {held > 0 && <em>{trc("narrow tile", "{amount} held", { amount: held })}</em>}
        </li>
      ))}
      {holdings.length > MOST_SHOWN && (
        <li>
          <small>{trn("and {count} more", "and {count} more", holdings.length - MOST_SHOWN)}</small>
        </li>
      )}
    </ul>
  );
}
