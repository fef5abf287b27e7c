import { useState } from "preact/hooks";
import { fetchJson, useFetch } from "../../connection";
import { rich, tr, trc } from "../../i18n";
import { Dialog, dateAndTime, fileSize, Link, LinkButton, ListItem, Opener } from "../../widgets";
import { RequestForm } from "../forms";
import { useGamePage } from "../game";
import type { BackupList, BackupSummary, Restored } from "../protocol";
import { PageSection, Warnings } from "../widgets";
import { RESTORE_MS, RestoreFile, RestoreReport, restoreBackup } from "./restoring";

const OCCASIONS: Record<string, string> = {
  end: tr("The end"),
  "before-restore": tr("Before a restore"),
  lobby: tr("Before the start"),
  cards: tr("After a change of seats"),
  damaged: tr("What was left of it when it was damaged"),
};

export function BackupPage() {
  const { game, pdf } = useGamePage();
  return <Backups id={game.id} title={game.title} stateSheets={pdf("state")} />;
}

/** It takes only the game's id, so that it works for a damaged game that cannot be opened. */
export function Backups(props: { id: string; title?: string; stateSheets?: string }) {
  const { id, title, stateSheets } = props;
  const path = `/games/${id}`;
  const [restored, setRestored] = useState<Restored>();
  const { data } = useFetch<BackupList>(`${path}/backups`, { pollMs: 3_000 });
  const question = title ? tr("Delete “{title}”?", { title }) : tr("Delete this game?");
  return (
    <>
      {restored && (
        <Dialog title={tr("Restored")} onClose={() => setRestored(undefined)}>
          <RestoreReport {...restored} />
        </Dialog>
      )}
      <PageSection title={tr("Keep a copy elsewhere")}>
        <p class="muted">
          {tr(
            "One file holds the whole game, with its uploads. Restored on another computer, the same cards work. It holds every secret and every card’s code, so keep it from the players.",
          )}
        </p>
        <div class="row">
          <Link class="primary" href={`/api/v1${path}/backup`} download="">
            {tr("Download a backup")}
          </Link>
          <RestoreFile />
          {stateSheets && (
            <LinkButton href={stateSheets}>{tr("Print the state sheets")}</LinkButton>
          )}
        </div>
      </PageSection>
      <PageSection title={tr("Made automatically")}>
        <Warnings of={[data?.trouble]} />
        {data && (
          <p class="muted">
            {rich(
              "They are in {folder}. If that is on the server’s own disk, copy one to a memory stick now and then.",
              { folder: <span class="path">{data.folder}</span> },
            )}
          </p>
        )}
        {data?.backups.length ? (
          <ul class="card list backups">
            {data.backups.map((each) => (
              <Backup key={each.name} game={id} {...each} onRestored={setRestored} />
            ))}
          </ul>
        ) : (
          <p class="empty">{tr("The first is made in a moment.")}</p>
        )}
      </PageSection>
      <PageSection title={tr("Delete it")}>
        <p class="muted">
          {tr(
            "This removes the game and its people’s names from this server: its log, uploads, rehearsals and the backups above. Files that you have downloaded are yours to delete.",
          )}
        </p>
        <div class="row">
          <Opener class="grave small" title={question} label={question} button={tr("Delete…")}>
            <RequestForm
              once
              look="grave"
              submit={tr("Delete it for good")}
              send={() => fetchJson(path, { method: "DELETE", timeoutMs: RESTORE_MS })}
              onDone={() => location.assign("/organiser")}
            >
              <p>
                {tr(
                  "Every card stops working, and only a backup that you have downloaded can bring it back.",
                )}
              </p>
            </RequestForm>
          </Opener>
        </div>
      </PageSection>
    </>
  );
}

type BackupProps = BackupSummary & { game: string; onRestored: (restored: Restored) => void };

function Backup({ game, name, occasion, made, bytes, onRestored }: BackupProps) {
  const words =
    OCCASIONS[occasion] ?? tr("Round {round}", { round: occasion.replace("round-", "") });
  const title = tr("Go back to: {backup}", { backup: words });
  const send = () => restoreBackup(game, name);
  return (
    <ListItem title={words} note={`${dateAndTime(made)} · ${fileSize(bytes)}`}>
      <Link
        class="plain small"
        href={`/api/v1/games/${game}/backups/${name}`}
        about={words}
        download=""
      >
        {tr("Download")}
      </Link>
      {occasion !== "damaged" && (
        <Opener class="grave small" title={title} label={title} button={tr("Go back to…")}>
          <RequestForm
            once
            look="grave"
            submit={trc("to a backup", "Go back")}
            send={send}
            onDone={onRestored}
          >
            <p>
              {tr(
                "All that has happened since {when} is taken back, and the game waits paused. People keep their seats and cards, and a card that was stopped stays so. The game is backed up first as it is now.",
                { when: dateAndTime(made) },
              )}
            </p>
          </RequestForm>
        </Opener>
      )}
    </ListItem>
  );
}
