import { useFetch } from "../../connection";
import { useGamePage } from "../game";
import type { Proof } from "../protocol";
import { Warnings } from "../widgets";

/** Warns of names that no font can print. It checks again when a name changes. */
export function FontWarnings() {
  const { game } = useGamePage();
  const version = game.seats.map((seat) => seat.name).join();
  const { result, busy } = useFetch<Proof>(`/games/${game.id}/proof`, { version });
  return <Warnings of={result?.ok && !busy ? result.warnings : []} />;
}
