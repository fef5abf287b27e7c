import type { Game } from "../game";
import type { Person, SeatShown } from "./shapes";

const MOST_NAMED = 12;

/** A row can hold several people. */
export function keyOf(person: Person | undefined): string {
  return `${person?.row} ${person?.place}`;
}

export function some(names: string[]): string {
  const more = names.length - MOST_NAMED;
  return names.slice(0, MOST_NAMED).join(", ") + (more > 0 ? ` and ${more} more` : "");
}

/** The whole factions and the banners, in the game's order. */
export function sidesOf({ factions, banners }: Game) {
  return [...new Set(factions.map((each) => banners.find(({ id }) => id === each.banner) ?? each))];
}

/** Options for a select: each side, and then its crews. */
export function sideOptions(game: Game): [string, string][] {
  return sidesOf(game).flatMap((side) => {
    const crews = game.factions.filter(({ banner }) => banner === side.id);
    return [
      [side.id, crews.length ? `${side.name}, any crew` : side.name],
      ...crews.map(({ id, name }) => [id, `${side.name}: ${name}`]),
    ] as [string, string][];
  });
}

/** As in “Bram Tolley, Diggers”. */
export function placeOf(game: Game, seat: Omit<SeatShown, "id">): string {
  const faction = game.factions.find(({ id }) => id === seat.faction);
  return [seat.part, faction?.name ?? "GM"].filter(Boolean).join(", ");
}
