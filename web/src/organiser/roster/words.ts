import { tr, trn } from "../../i18n";
import { labelled } from "../../widgets";
import { byId, crewsOf, sidesOf } from "../game";
import type { GameDetail } from "../protocol";
import type { Person, SeatShown } from "./protocol";

const MOST_NAMED = 12;

/** Identifies a person on a sheet, where a row can hold several. */
export function keyOf(person: Person | undefined): string {
  return `${person?.row} ${person?.place}`;
}

/** The first few names, and how many more there are. */
export function someNames(people: { name: string }[]): string {
  const more = people.length - MOST_NAMED;
  const names = people
    .slice(0, MOST_NAMED)
    .map(({ name }) => name)
    .join(", ");
  return more > 0
    ? trn("{names} and {count} more", "{names} and {count} more", more, { names })
    : names;
}

export function rowWith(row: number, text: string): string {
  return tr("Row {row}: {text}", { row: String(row), text });
}

/** Options for a select: each side, and then its crews. */
export function sideOptions(game: GameDetail): { id: string; name: string }[] {
  return sidesOf(game).flatMap((side) => {
    const crews = crewsOf(game, side.id).map(({ id, name }) => ({
      id,
      name: labelled(side.name, name),
    }));
    return [
      {
        id: side.id,
        name: crews.length ? tr("{banner}, any crew", { banner: side.name }) : side.name,
      },
      ...crews,
    ];
  });
}

/** As in “Bram Tolley, Diggers”. */
export function placeOf(game: GameDetail, { part, faction }: SeatShown): string {
  return [part, byId(game.factions, faction)?.name ?? tr("GM")].filter(Boolean).join(", ");
}
