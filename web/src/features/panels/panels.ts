import type { GameClient, Kinds, Move, Records } from "../../connection";

export type Panel = Kinds["panel"];

export function panelsAt(records: Records, ...places: Panel["place"][]): Panel[] {
  const all = records.all("panel");
  return places.flatMap((place) => all.filter((panel) => panel.place === place));
}

/** A faction's own, and the room's. */
export function panelsFor(records: Records, faction: string | null, ...places: Panel["place"][]) {
  return panelsAt(records, ...places).filter((each) => !each.faction || each.faction === faction);
}

export function movesFor({ me }: GameClient, panel: Panel): Move[] {
  return panel.moves.filter((move) => (me.role === "gm" ? move.for_gms : move.for_players));
}

/** A phone leaves out those of a teammate's seat, even where it may see them. */
export function panelsOn({ records, me }: GameClient, place: Panel["place"]): Panel[] {
  return panelsFor(records, me.faction, place).filter(({ seat }) => !seat || seat === me.id);
}
