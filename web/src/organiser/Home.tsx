import { useFetch } from "../connection";
import { ListItem } from "../widgets";
import { counted, dateAndTime } from "../widgets/words";
import { BackupsOfAbsentGames, Damage } from "./backups/Damage";
import { RestoreFile } from "./backups/restoring";
import { OwnScenarios } from "./editor/OwnScenarios";
import { byId, STATUS } from "./game";
import { NewGame } from "./NewGame";
import { OwnGame } from "./OwnGame";
import type { GameList } from "./protocol";
import { Warnings } from "./widgets";

export function Home() {
  // It polls, since a game can also be made, restored or deleted in another tab or the terminal.
  const { data, error, refresh } = useFetch<GameList>("/games", { pollMs: 5_000 });
  // A rehearsal is reached through its game.
  const all = data?.games ?? [];
  const games = all.filter((game) => !byId(all, game.rehearsal_of));
  return (
    <>
      <Damage onRepaired={refresh} />
      <h1>
        {games.length || !data || data.unreadable.length ? "Your games" : "Make your first game"}
      </h1>
      <Warnings of={[error]} />
      {data?.unreadable.map(({ id, why }) => (
        <p key={id} class="warning" role="alert">
          <span>
            {why} <a href={`/organiser/${id}/backup`}>See its backups</a>
          </span>
        </p>
      ))}
      {games.length > 0 && (
        <ul class="card list">
          {games.map(({ id, title, status, players, last_played }) => (
            <ListItem
              key={id}
              title={<strong>{title}</strong>}
              note={`${STATUS[status]} · ${counted(players, "player")} · ${dateAndTime(last_played)}`}
            >
              <a class="button" href={`/organiser/${id}`} aria-label={`Open ${title}`}>
                Open
              </a>
            </ListItem>
          ))}
        </ul>
      )}
      <BackupsOfAbsentGames />
      <OwnGame />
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
