import { counted, dateAndTime } from "../widgets/words";
import { BackupsOfAbsentGames, Damage } from "./Damage";
import { OwnScenarios } from "./editor/OwnScenarios";
import { NewGame } from "./NewGame";
import { RestoreFile } from "./RestoreFile";
import { useAnswer } from "./useAnswer";
import { Warnings } from "./Warnings";

export interface Summary {
  id: string;
  title: string;
  ruleset: string;
  status: keyof typeof STATUS;
  players: number;
  last_played: number;
  rehearsal_of: string | null;
  /** “crew” or “character”, if the game has sheets. */
  sheets_are: string | null;
  simulated: boolean;
}

export const STATUS = {
  lobby: "Not started",
  running: "Running",
  paused: "Paused",
  ended: "Ended",
};

/** A game can also be made, restored or deleted in another tab, or from the terminal. */
const REFRESH_MS = 5_000;

export function Home() {
  const { answer, error, refresh } = useAnswer<{
    games: Summary[];
    unreadable: { id: string; why: string }[];
  }>("/games", REFRESH_MS);
  // A rehearsal is reached through its game.
  const all = answer?.games ?? [];
  const games = all.filter((game) => !all.some(({ id }) => id === game.rehearsal_of));
  return (
    <>
      <Damage onRepaired={refresh} />
      <h1>
        {games.length || !answer || answer.unreadable.length
          ? "Your games"
          : "Make your first game"}
      </h1>
      <Warnings of={[error]} />
      {answer?.unreadable.map(({ id, why }) => (
        <p key={id} class="warning" role="alert">
          <span>
            {why} <a href={`/organiser/${id}/backup`}>See its backups</a>
          </span>
        </p>
      ))}
      {games.length > 0 && (
        <ul class="card list">
          {games.map((game) => (
            <li key={game.id}>
              <span class="grow">
                <strong>{game.title}</strong>
                <small>
                  {STATUS[game.status]} · {counted(game.players, "player")} ·{" "}
                  {dateAndTime(game.last_played)}
                </small>
              </span>
              <a class="button" href={`/organiser/${game.id}`} aria-label={`Open ${game.title}`}>
                Open
              </a>
            </li>
          ))}
        </ul>
      )}
      <BackupsOfAbsentGames />
      <NewGame />
      <OwnScenarios />
      <section class="stack">
        <h2>Bring a game from another computer</h2>
        <div class="row">
          <RestoreFile onRestored={refresh} />
        </div>
      </section>
    </>
  );
}
