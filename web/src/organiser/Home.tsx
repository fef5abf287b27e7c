import { useFetch } from "../connection";
import { tr, trc } from "../i18n";
import { dateAndTime, dotted, Link, ListItem } from "../widgets";
import { BackupsOfAbsentGames, Damage } from "./backups/Damage";
import { RestoreFile } from "./backups/restoring";
import { OwnScenarios } from "./editor/OwnScenarios";
import { byId, DEMO, STATUS } from "./game";
import { NewGame } from "./NewGame";
import type { GameList, ScenarioList } from "./protocol";
import { WaysIn } from "./WaysIn";
import { PageSection, Warnings } from "./widgets";
import { playerCount } from "./words";

export function Home() {
  // It polls, since a game can also be made, restored or deleted in another tab or the terminal.
  const { data, error, refresh } = useFetch<GameList>("/games", { pollMs: 5_000 });
  const offered = useFetch<ScenarioList>("/scenarios");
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
      <h1>{isNewcomer ? tr("Welcome to Roundkeeper") : tr("Your games")}</h1>
      {isNewcomer && (
        <p class="muted">
          {tr(
            "It runs a live game from this computer. Players scan a card and play on their phones, GMs rule from a console, and a projector shows the room.",
          )}
        </p>
      )}
      <Warnings of={[error]} />
      {data?.unreadable.map(({ id, why }) => (
        <p key={id} class="warning" role="alert">
          <span>
            {why} <a href={`/organiser/${id}/backup`}>{tr("See its backups")}</a>
          </span>
        </p>
      ))}
      {games.length > 0 && (
        <ul class="card list">
          {games.map(({ id, title, status, players, last_played }) => (
            <ListItem
              key={id}
              title={<strong>{title}</strong>}
              note={dotted(STATUS[status], playerCount(players), dateAndTime(last_played))}
            >
              <Link href={`/organiser/${id}`} about={title}>
                {trc("a button", "Open")}
              </Link>
            </ListItem>
          ))}
        </ul>
      )}
      <BackupsOfAbsentGames />
      <section class="stack">
        <h2 class={isNewcomer ? "unseen" : ""}>{tr("Three ways in")}</h2>
        <WaysIn
          scenarios={offered.data?.scenarios}
          hasDemo={real.length < all.length}
          leads={isNewcomer}
        />
      </section>
      <NewGame list={offered.data} error={offered.error} />
      <OwnScenarios />
      <PageSection title={tr("Bring a game from another computer")}>
        <div class="row">
          <RestoreFile onRestored={refresh} />
        </div>
      </PageSection>
    </>
  );
}
