import { useFetch } from "../../connection";
import { useGamePage } from "../game";
import { Warnings } from "../widgets";

/** Warns of names that no font can print. It checks again when a name changes. */
export function FontWarnings() {
  const { game } = useGamePage();
  const version = game.seats.map((seat) => seat.name).join();
  const { result, busy } = useFetch<{ warnings: string[] }>(`/games/${game.id}/proof`, { version });
  return <Warnings of={result?.ok && !busy ? result.warnings : []} />;
}
