import { useFetch } from "../connection";
import { ListItem } from "../widgets";
import { counted, dateAndTime } from "../widgets/words";
import { BackupsOfAbsentGames, Damage } from "./backups/Damage";
import { RestoreFile } from "./backups/restoring";
import { OwnScenarios } from "./editor/OwnScenarios";
import { byId, DEMO, STATUS } from "./game";
import { NewGame } from "./NewGame";
import type { GameList } from "./protocol";
import { WaysIn } from "./WaysIn";
import { Warnings } from "./widgets";

export function Home() {
  // It polls, since a game can also be made, restored or deleted in another tab or the terminal.
  const { data, error, refresh } = useFetch<GameList>("/games", { pollMs: 5_000 });
  // A rehearsal is reached through its game.
  const all = data?.games ?? [];
  const real = all.filter((game) => game.rehearsal_of !== DEMO);
  const games = real.filter((game) => !byId(all, game.rehearsal_of));
  const isNewcomer = data !== undefined && !games.length && !data.unreadable.length;
  // Nothing is drawn until it is known which comes first, or the page would jump.
  if (!data && !error) return <Damage onRepaired={refresh} />;
  return (
    <>
      <Damage onRepaired={refresh} />
      <h1>{isNewcomer ? "Welcome to Roundkeeper" : "Your games"}</h1>
      {isNewcomer && (
        <p class="muted">
          It runs a live game from this computer. Players scan a card and play on their phones, GMs
          rule from a console, and a projector shows the room.
        </p>
      )}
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
      <section class="stack">
        <h2 class={isNewcomer ? "unseen" : ""}>Three ways in</h2>
        <WaysIn hasDemo={real.length < all.length} leads={isNewcomer} />
      </section>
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
