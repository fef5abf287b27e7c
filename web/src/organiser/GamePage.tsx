import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import { LocalStore, useFetch } from "../connection";
import { usualPaper } from "../features/characters/SheetLinks";
import { tr, trc } from "../i18n";
import { BackupPage, Backups } from "./backups/BackupPage";
import { Damage } from "./backups/Damage";
import { CheckPage } from "./CheckPage";
import { DebriefPage } from "./DebriefPage";
import { CommandRouteContext } from "./forms";
import { GamePageContext, type Paper, STATUS } from "./game";
import { PrintPage } from "./print/PrintPage";
import type { Address, GameDetail } from "./protocol";
import { RehearsalPage } from "./rehearsal/RehearsalPage";
import { SheetsPage, sheetsTitle } from "./SheetsPage";
import { StagePage } from "./StagePage";
import { StartPage } from "./StartPage";
import { PeoplePage } from "./seats/PeoplePage";
import { useTitle, Warnings } from "./widgets";

const POLL = { pollMs: 3_000 };

/** By the last part of their address, in the order in which an organiser needs them. */
function pagesOf(game: GameDetail | undefined): Record<string, [name: string, ComponentType]> {
  return {
    "": [trc("an organiser’s page", "Start"), StartPage],
    people: [tr("People"), PeoplePage],
    ...(game?.sheets_are && { sheets: [sheetsTitle(game), SheetsPage] }),
    print: [tr("Print"), PrintPage],
    stage: [trc("an organiser’s page", "Stage"), StagePage],
    ...(game?.simulated && { rehearse: [tr("Rehearse"), RehearsalPage] }),
    check: [trc("an organiser’s page", "Check"), CheckPage],
    backup: [tr("Backup"), BackupPage],
    debrief: [tr("Debrief"), DebriefPage],
  };
}

export function GamePage({ id, page }: { id: string; page: string }) {
  const fetched = useFetch<GameDetail>(`/games/${id}`, POLL);
  return (
    <>
      <Damage onRepaired={fetched.refresh} />
      <Pages id={id} page={page} {...fetched} />
    </>
  );
}

type PagesProps = { id: string; page: string } & ReturnType<typeof useFetch<GameDetail>>;

function Pages({ id, page, data: game, error, refresh: refreshGame }: PagesProps) {
  const { data: address, refresh: refreshAddress } = useFetch<Address>("/address", POLL);
  const [paper, setPaper] = usePaper();
  const pages = pagesOf(game);
  const [name, Page] = pages[page] ?? [trc("an organiser’s page", "Start"), StartPage];
  useTitle(game && `${name} · ${game.title}`);
  if (!game && error && page === "backup") {
    return (
      <>
        <h1>{tr("A game that cannot be opened")}</h1>
        <Warnings of={[error]} />
        <Backups id={id} />
      </>
    );
  }
  if (!game || !address) return <Warnings of={[error]} />;
  const refresh = async () => void (await Promise.all([refreshGame(), refreshAddress()]));
  const pdf = (file: string, query = "", ending = "pdf") =>
    `/api/v1/games/${id}/${file}.${ending}?paper=${paper}${query}`;
  // These two pages report a changed address themselves, with the ways to put it right.
  const moved = Page === PrintPage || Page === PeoplePage ? null : game.moved;
  const warnings = [...address.warnings, moved, ...game.presence.alarms];
  return (
    <GamePageContext.Provider value={{ game, address, paper, setPaper, pdf, refresh }}>
      <div class="row">
        <h1>{game.title}</h1>
        <span class="chip lamp">{STATUS[game.status]}</span>
      </div>
      <nav class="pages" aria-label={tr("This game’s pages")}>
        {Object.entries(pages).map(([path, [words, Shown]]) => (
          <a
            key={path}
            href={`/organiser/${id}${path && `/${path}`}`}
            aria-current={Shown === Page ? "page" : undefined}
          >
            {words}
          </a>
        ))}
      </nav>
      {game.rehearsal_of && (
        <p class="warning">
          <span>
            {tr("This is a copy to practise on, so print nothing and import nobody here.")}{" "}
            <a href={`/organiser/${game.rehearsal_of}`}>{tr("Go to the real game")}</a>
          </span>
        </p>
      )}
      <Warnings of={[error, ...(Page === CheckPage ? [] : warnings)]} />
      <CommandRouteContext.Provider value={{ path: `/games/${id}/commands`, refresh }}>
        <Page />
      </CommandRouteContext.Provider>
    </GamePageContext.Provider>
  );
}

function usePaper(): [Paper, (paper: Paper) => void] {
  const [store] = useState(() => new LocalStore("organiser"));
  const [paper, setPaper] = useState(store.get<Paper>("paper", usualPaper()));
  useEffect(() => store.put("paper", paper), [store, paper]);
  return [paper, setPaper];
}
