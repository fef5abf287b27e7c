import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import { LocalStore } from "../connection/localStore";
import { usualPaper } from "../features/characters/SheetLinks";
import { titled } from "../widgets/words";
import type { Address } from "./AddressForm";
import { BackupPage, Backups } from "./BackupPage";
import { CheckPage } from "./CheckPage";
import { Damage } from "./Damage";
import { DebriefPage } from "./debrief/DebriefPage";
import type { Game, Paper } from "./game";
import { STATUS } from "./Home";
import type { PageProps } from "./page";
import { PrintPage } from "./print/PrintPage";
import { RehearsalPage } from "./rehearsal/RehearsalPage";
import { Roster } from "./roster/Roster";
import { Newcomers, Seats } from "./Seats";
import { SheetsPage } from "./SheetsPage";
import { StagePage } from "./StagePage";
import { StartPage } from "./StartPage";
import { useAnswer } from "./useAnswer";
import { Warnings } from "./Warnings";

const REFRESH_MS = 3_000;

type Page = [name: string, ComponentType<PageProps>];

/** By the last part of their address, in the order in which an organiser needs them. */
function pagesOf(game: Game | undefined): Record<string, Page> {
  return {
    "": ["Start", StartPage],
    people: ["People", PeoplePage],
    ...(game?.sheets_are && { sheets: [`${titled(game.sheets_are)}s`, SheetsPage] }),
    print: ["Print", PrintPage],
    stage: ["Stage", StagePage],
    ...(game?.simulated && { rehearse: ["Rehearse", RehearsalPage] }),
    check: ["Check", CheckPage],
    backup: ["Backup", BackupPage],
    debrief: ["Debrief", DebriefPage],
  };
}

export function GamePage({ id, page }: { id: string; page: string }) {
  const asked = useAnswer<Game>(`/games/${id}`, REFRESH_MS);
  return (
    <>
      <Damage onRepaired={asked.refresh} />
      <Pages id={id} page={page} {...asked} />
    </>
  );
}

type PagesProps = { id: string; page: string } & ReturnType<typeof useAnswer<Game>>;

function Pages({ id, page, answer: game, error, refresh }: PagesProps) {
  const address = useAnswer<Address>("/address", REFRESH_MS);
  const [paper, setPaper] = usePaper();
  const pages = pagesOf(game);
  const [name, Page] = pages[page] ?? ["Start", StartPage];
  useEffect(() => {
    document.title = game ? `${name} · ${game.title}` : "Roundkeeper";
  }, [game, name]);
  if (!game && error && page === "backup") {
    return (
      <>
        <h1>A game that cannot be opened</h1>
        <Warnings of={[error]} />
        <Backups id={id} title="this game" />
      </>
    );
  }
  if (!game || !address.answer) return <Warnings of={[error]} />;
  const again = async () => void (await Promise.all([refresh(), address.refresh()]));
  // These two pages say it themselves, with its mends.
  const moved = Page === PrintPage || Page === PeoplePage ? null : game.moved;
  const standing = [...address.answer.warnings, moved, ...game.presence.alarms];
  return (
    <>
      <div class="row">
        <h1>{game.title}</h1>
        <span class="chip lamp">{STATUS[game.status]}</span>
      </div>
      <nav class="pages" aria-label="This game’s pages">
        {Object.entries(pages).map(([path, [words]]) => (
          <a
            key={path}
            href={`/organiser/${id}${path && `/${path}`}`}
            aria-current={words === name ? "page" : undefined}
          >
            {words}
          </a>
        ))}
      </nav>
      {game.rehearsal_of && (
        <p class="warning">
          <span>
            This is a copy to practise on, so print nothing and import nobody here.{" "}
            <a href={`/organiser/${game.rehearsal_of}`}>Go to the real game</a>
          </span>
        </p>
      )}
      <Warnings of={[error, ...(Page === CheckPage ? [] : standing)]} />
      <Page
        game={game}
        address={address.answer}
        paper={paper}
        setPaper={setPaper}
        refresh={again}
      />
    </>
  );
}

function PeoplePage(props: PageProps) {
  return (
    <>
      <Newcomers game={props.game} onChange={props.refresh} />
      <Roster {...props} />
      <Seats
        game={props.game}
        address={props.address}
        paper={props.paper}
        onChange={props.refresh}
      />
    </>
  );
}

function usePaper(): [Paper, (paper: Paper) => void] {
  const [store] = useState(() => new LocalStore("organiser"));
  const [paper, setPaper] = useState(store.get<Paper>("paper", usualPaper()));
  useEffect(() => store.put("paper", paper), [store, paper]);
  return [paper, setPaper];
}
