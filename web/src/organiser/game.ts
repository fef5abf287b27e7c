import type { Kinds } from "../connection/protocol";
import type { Presence } from "../connection/replies";
import type { Wanted } from "../features/media/Uploads";
import type { Banner } from "../widgets/Emblem";
import type { Summary } from "./Home";

export type Seat = Omit<Kinds["seat"], "kind"> & { code: string };

export interface PaperProblem {
  reason: "address" | "wifi" | "stopped" | "changed" | "new" | "no_wifi" | "unknown_wifi";
  kinds: string[];
  found: string;
  mend: string;
  /** What to tell the server has been thrown away, if that mends it. */
  discard: string[];
}

export interface Game extends Summary {
  factions: (Banner & { id: string; banner: string | null })[];
  banners: (Banner & { id: string })[];
  props: { id: string }[];
  seats: Seat[];
  unprinted: string[];
  paper: { problems: PaperProblem[]; reprint: string[]; poster: "address" | "wifi" | null };
  uploads: Kinds["upload"][];
  wanted: Wanted[];
  moved: string | null;
  presence: Presence;
}

export type Paper = "a4" | "letter";

export function pdf(game: Game, name: string, paper: Paper, seat?: string): string {
  return `/api/v1/games/${game.id}/${name}.pdf?paper=${paper}${seat ? `&seat=${seat}` : ""}`;
}

/** On this page's own address, which is known to work from this computer. */
export function cardUrl(seat: Seat): string {
  return `/c/${seat.code}`;
}
