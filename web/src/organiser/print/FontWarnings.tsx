import type { Game } from "../game";
import { useAnswer } from "../useAnswer";
import { Warnings } from "../Warnings";

/** Warns of names that no font can print. It asks again when a name changes. */
export function FontWarnings({ game }: { game: Game }) {
  return <Asked key={game.seats.map((seat) => seat.name).join()} game={game} />;
}

function Asked({ game }: { game: Game }) {
  const { answer } = useAnswer<{ warnings: string[] }>(`/games/${game.id}/proof`);
  return <Warnings of={answer?.warnings ?? []} />;
}
