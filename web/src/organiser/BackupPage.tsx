import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { type Answer, ask } from "../connection/http";
import { Button } from "../widgets/buttons";
import { Dialog, Opener } from "../widgets/Dialog";
import { dateAndTime, fileSize, titled } from "../widgets/words";
import { pdf } from "./game";
import type { PageProps } from "./page";
import { type Restoration, Restored, RestoreFile } from "./RestoreFile";
import { useAnswer } from "./useAnswer";
import { Warnings } from "./Warnings";

interface Shelf {
  backups: { name: string; occasion: string; made: number; bytes: number }[];
  folder: string;
  trouble: string | null;
}

const EVERY_MS = 3_000;
const TIMEOUT_MS = 10 * 60_000;
const OCCASIONS: Record<string, string> = {
  end: "The end",
  "before-restore": "Before a restore",
  lobby: "Before the start",
  cards: "After a change of seats",
  damaged: "What was left of it when it was damaged",
};

export function BackupPage({ game, paper }: PageProps) {
  return <Backups id={game.id} title={`“${game.title}”`} stateSheets={pdf(game, "state", paper)} />;
}

/** It needs only the id, since a damaged game needs it most. */
export function Backups({
  id,
  title,
  stateSheets,
}: {
  id: string;
  title: string;
  stateSheets?: string;
}) {
  const path = `/games/${id}`;
  const [restored, setRestored] = useState<Restoration>();
  const { answer: shelf } = useAnswer<Shelf>(`${path}/backups`, EVERY_MS);
  return (
    <>
      {restored && (
        <Dialog title="Restored" onClose={() => setRestored(undefined)}>
          <Restored {...restored} />
        </Dialog>
      )}
      <section class="stack">
        <h2>Keep a copy elsewhere</h2>
        <p class="muted">
          One file holds the whole game, with its uploads. Restored on another computer, the same
          cards work. It holds every secret and every card’s code, so keep it from the players.
        </p>
        <div class="row">
          <a class="button primary" href={`/api/v1${path}/backup`} download>
            Download a backup
          </a>
          <RestoreFile />
          {stateSheets && (
            <a class="button" href={stateSheets} target="_blank" rel="noreferrer">
              Print the state sheets
            </a>
          )}
        </div>
      </section>
      <section class="stack">
        <h2>Made automatically</h2>
        <Warnings of={[shelf?.trouble]} />
        {shelf && (
          <p class="muted">
            They are in <span class="path">{shelf.folder}</span>. If that is on the server’s own
            disk, copy one to a memory stick now and then.
          </p>
        )}
        {shelf?.backups.length ? (
          <ul class="card list backups">
            {shelf.backups.map(({ name, occasion, made, bytes }) => {
              const words = OCCASIONS[occasion] ?? titled(occasion.replace("-", " "));
              return (
                <li key={name}>
                  <span class="grow">
                    {words}
                    <small>
                      {dateAndTime(made)} · {fileSize(bytes)}
                    </small>
                  </span>
                  <a
                    class="button plain small"
                    href={`/api/v1${path}/backups/${name}`}
                    aria-label={`Download: ${words}`}
                    download
                  >
                    Download
                  </a>
                  {occasion !== "damaged" && (
                    <Grave
                      title={`Go back to: ${words}`}
                      button="Go back to…"
                      submit="Go back"
                      act={() =>
                        ask<Restoration>(`${path}/backups/${name}/restore`, {
                          json: {},
                          timeoutMs: TIMEOUT_MS,
                        })
                      }
                      onDone={setRestored}
                    >
                      All that has happened since {dateAndTime(made)} is taken back, and the game
                      waits paused. People keep their seats and cards, and a card that was stopped
                      stays so. The game is backed up first as it is now.
                    </Grave>
                  )}
                </li>
              );
            })}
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
          <Grave
            title={`Delete ${title}?`}
            button="Delete…"
            submit="Delete it for good"
            act={() => ask(path, { method: "DELETE", timeoutMs: TIMEOUT_MS })}
            onDone={() => location.assign("/organiser")}
          >
            Every card stops working, and only a backup that you have downloaded can bring it back.
          </Grave>
        </div>
      </section>
    </>
  );
}

interface GraveProps<T> {
  title: string;
  button: string;
  submit: string;
  act: () => Promise<Answer<T>>;
  onDone: (reply: T) => void;
  children: ComponentChildren;
}

/** Something that takes a second tap. */
function Grave<T>({ title, button, submit, act, onDone, children }: GraveProps<T>) {
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState("");
  const go = async (close: () => void) => {
    setBusy(true);
    const reply = await act();
    setBusy(false);
    if (!reply.ok) return setError(reply.error.message);
    close();
    onDone(reply);
  };
  return (
    <Opener class="grave small" title={title} label={title} button={button}>
      {(close) => (
        <>
          <p>{children}</p>
          <Warnings of={[error]} />
          <Button class="grave" off={busy} onClick={() => go(close)}>
            {submit}
          </Button>
        </>
      )}
    </Opener>
  );
}
