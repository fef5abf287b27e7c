import type { Records } from "../../../connection";
import { FactionEmblem } from "../../../features/factions/FactionFlag";
import { tr } from "../../../i18n";
import { Table } from "../../../widgets";
import { counterOf, figure } from "../terms";
import { parted } from "./pages";

const ROWS_BESIDE_MAP = 8;
const ROWS_IN_A_COLUMN = 10;
/** The table's class, by the most rows that it is for. */
const SIZES = Object.entries({ few: 4, several: 7, "": ROWS_IN_A_COLUMN });

interface Row {
  id: string;
  name: string;
  faction: string;
}

interface Column {
  name: string;
  valueFor: (holder: string) => number | undefined;
}

/** As much of the standings as the room can read at once. */
interface Board {
  rows: Row[];
  columns: Column[];
  besideMap: boolean;
}

/** The public counters. A few factions fit beside the map, and more take turns with it. */
export function boardsOf(records: Records): Board[] {
  const column = ({ id, name }: { id: string; name: string }): Column => ({
    name,
    valueFor: (holder) => counterOf(records, id, holder)?.value,
  });
  const shownFor = (holder: "faction" | "player") =>
    records.all("counter_type", { public: true, holder });
  const boards = (rows: Row[], columns: Column[]) => {
    const besideMap = rows.length <= ROWS_BESIDE_MAP && records.one("site") !== undefined;
    const across = besideMap || rows.length > ROWS_IN_A_COLUMN ? 2 : 4;
    return parted(columns, across).flatMap((some) =>
      parted(rows, 2 * ROWS_IN_A_COLUMN).map((part) => ({ rows: part, columns: some, besideMap })),
    );
  };

  const factions = records.all("faction").map(({ id, name }) => ({ id, name, faction: id }));
  const standings = [
    ...boards(factions, shownFor("faction").map(column)),
    ...shownFor("player").flatMap((type) => {
      const ranked = records.all("counter", { counter: type.id }).sort((a, b) => b.value - a.value);
      const leaders = ranked.slice(0, 2 * ROWS_IN_A_COLUMN);
      return boards(
        leaders.map(({ holder, name, faction }) => ({ id: holder, name, faction })),
        [column(type)],
      );
    }),
  ];
  if (!records.one("site") || standings.some(({ besideMap }) => besideMap)) return standings;

  const sites = records.standingSites();
  const owned = (faction: string) => sites.filter(({ owner }) => owner === faction).length;
  const owners = factions.filter(({ id }) => owned(id)).sort((a, b) => owned(b.id) - owned(a.id));
  const columns = [{ name: tr("Sites"), valueFor: owned }];
  return [...standings, { rows: owners.slice(0, ROWS_BESIDE_MAP), columns, besideMap: true }];
}

export function Standings({ board: { rows, columns } }: { board: Board }) {
  if (!rows.length) return <p class="muted">{tr("Nobody owns a site yet.")}</p>;
  const headings = [
    <span key="who" class="unseen">
      {tr("Who")}
    </span>,
    ...columns.map(({ name }) => name),
  ];
  const size = SIZES.find(([, most]) => rows.length <= most)?.[0] ?? "many";
  // No wider than its words need, so that the eye can get from a name to its numbers.
  const letters = Math.max(...rows.map(({ name }) => name.length));
  const width = columns.reduce(
    (sum, { name }) => sum + Math.max(3.5, 0.5 * name.length),
    3 + 0.7 * letters,
  );
  return (
    <div class={`standings ${size}`} style={{ "--width": `${width}em` }}>
      {parted(rows, ROWS_IN_A_COLUMN).map((part, index) => (
        <Table key={index} headings={headings}>
          {part.map(({ id, name, faction }) => (
            <tr key={id}>
              <th scope="row">
                <FactionEmblem id={faction} /> <bdi>{name}</bdi>
              </th>
              {columns.map(({ valueFor }, place) => (
                <td key={place}>{figure(valueFor(id) ?? 0)}</td>
              ))}
            </tr>
          ))}
        </Table>
      ))}
    </div>
  );
}
