import type { Address } from "./AddressForm";
import type { Game, Paper } from "./game";

/** What each of a game's pages is handed. */
export interface PageProps {
  game: Game;
  address: Address;
  paper: Paper;
  setPaper: (paper: Paper) => void;
  /** Asks the server again, after a change. */
  refresh: () => Promise<void>;
}
