import { useState } from "preact/hooks";
import { fetchJson, useFetch } from "../../connection";
import { Dialog, dateAndTime, fileSize, LinkButton, ListItem, Opener, titled } from "../../widgets";
import { RequestForm } from "../forms";
import { useGamePage } from "../game";
import type { BackupList, BackupSummary, Restored } from "../protocol";
import { Warnings } from "../widgets";
import { RESTORE_MS, RestoreFile, RestoreReport, restoreBackup } from "./restoring";

const OCCASIONS: Record<string, string> = {
  end: "The end",
  "before-restore": "Before a restore",
  lobby: "Before the start",
  cards: "After a change of seats",
  damaged: "What was left of it when it was damaged",
};

export function BackupPage() {
  const { game, pdf } = useGamePage();
  return <Backups id={game.id} title={`“${game.title}”`} stateSheets={pdf("state")} />;
}

/** It takes only the game's id, so that it works for a damaged game that cannot be opened. */
export function Backups(props: { id: string; title: string; stateSheets?: string }) {
  const { id, title, stateSheets } = props;
  const path = `/games/${id}`;
  const [restored, setRestored] = useState<Restored>();
  const { data } = useFetch<BackupList>(`${path}/backups`, { pollMs: 3_000 });
  const question = `Delete ${title}?`;
  return (
    <>
      {restored && (
        <Dialog title="Restored" onClose={() => setRestored(undefined)}>
          <RestoreReport {...restored} />
        </Dialog>
      )}
      <section class="stack">
        <h2>Keep a copy elsewhere</h2>
        <p class="muted">
          One file holds the whole game, with its uploads. Restored on another computer, the same
          cards work. It holds every secret and every card’s code, so keep it from the players.
        </p>
        <div class="row">
          <a class="button primary" href={`/api/v1${path}/backup`} download="">
            Download a backup
          </a>
          <RestoreFile />
          {stateSheets && <LinkButton href={stateSheets}>Print the state sheets</LinkButton>}
        </div>
      </section>
      <section class="stack">
        <h2>Made automatically</h2>
        <Warnings of={[data?.trouble]} />
        {data && (
          <p class="muted">
            They are in <span class="path">{data.folder}</span>. If that is on the server’s own
            disk, copy one to a memory stick now and then.
          </p>
        )}
        {data?.backups.length ? (
          <ul class="card list backups">
            {data.backups.map((each) => (
              <Backup key={each.name} game={id} {...each} onRestored={setRestored} />
            ))}
          </ul>
        ) : (
          <p class="empty">The first is made in a moment.</p>
        )}
      </section>
      <section class="stack">
        <h2>Delete it</h2>
        <p class="muted">
          This removes the game and its people’s names from this server: its log, uploads,
          rehearsals and the backups above. Files that you have downloaded are yours to delete.
        </p>
        <div class="row">
          <Opener class="grave small" title={question} label={question} button="Delete…">
            <RequestForm
              once
              look="grave"
              submit="Delete it for good"
              send={() => fetchJson(path, { method: "DELETE", timeoutMs: RESTORE_MS })}
              onDone={() => location.assign("/organiser")}
            >
              <p>
                Every card stops working, and only a backup that you have downloaded can bring it
                back.
              </p>
            </RequestForm>
          </Opener>
        </div>
      </section>
    </>
  );
}

type BackupProps = BackupSummary & { game: string; onRestored: (restored: Restored) => void };

function Backup({ game, name, occasion, made, bytes, onRestored }: BackupProps) {
  const words = OCCASIONS[occasion] ?? titled(occasion.replace("-", " "));
  const title = `Go back to: ${words}`;
  const send = () => restoreBackup(game, name);
  return (
    <ListItem title={words} note={`${dateAndTime(made)} · ${fileSize(bytes)}`}>
      <a
        class="button plain small"
        href={`/api/v1/games/${game}/backups/${name}`}
        aria-label={`Download: ${words}`}
        download=""
      >
        Download
      </a>
      {occasion !== "damaged" && (
        <Opener class="grave small" title={title} label={title} button="Go back to…">
          <RequestForm once look="grave" submit="Go back" send={send} onDone={onRestored}>
            <p>
              All that has happened since {dateAndTime(made)} is taken back, and the game waits
              paused. People keep their seats and cards, and a card that was stopped stays so. The
              game is backed up first as it is now.
            </p>
          </RequestForm>
        </Opener>
      )}
    </ListItem>
  );
}
