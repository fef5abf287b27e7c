import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { trc } from "../i18n";
import type { Address, GameDetail } from "./protocol";

export type Paper = "a4" | "letter";

/** What the demo is a rehearsal of, in place of a game's id. */
export const DEMO = "demo";

export const STATUS = {
  lobby: trc("a game’s status", "Not started"),
  running: trc("a game’s status", "Running"),
  paused: trc("a game’s status", "Paused"),
  ended: trc("a game’s status", "Ended"),
};

/** What all of one game's pages share. */
interface GamePageState {
  game: GameDetail;
  address: Address;
  paper: Paper;
  setPaper: (paper: Paper) => void;
  /** The URL of one of the game's PDFs, on the chosen paper. */
  pdf: (name: string, query?: string, ending?: string) => string;
  /** Fetches the game and the address again, after a change. */
  refresh: () => Promise<void>;
}

export const GamePageContext = createContext<GamePageState | null>(null);

export function useGamePage(): GamePageState {
  return useContext(GamePageContext) as GamePageState;
}

/** On this page's own address, which is known to work from this computer. */
export function cardUrl(seat: { code: string }): string {
  return `/c/${seat.code}`;
}

export function byId<T extends { id: string }>(things: T[], id: unknown): T | undefined {
  return things.find((each) => each.id === id);
}

/** The whole factions and the banners, in the game's order. */
export function sidesOf({ factions, banners }: GameDetail) {
  return [...new Set(factions.map((each) => byId(banners, each.banner) ?? each))];
}

export function crewsOf({ factions }: GameDetail, side: string | null) {
  return factions.filter(({ banner }) => banner && banner === side);
}
