import { useState } from "preact/hooks";
import { ask } from "../connection/http";
import { Button } from "../widgets/buttons";
import { Dialog } from "../widgets/Dialog";
import { Icon } from "../widgets/Icon";
import { dateAndTime } from "../widgets/words";
import { type Restoration, Restored } from "./RestoreFile";
import { useAnswer } from "./useAnswer";
import { Warnings } from "./Warnings";
import "./damage.css";

/** A game's newest automatic backup. */
interface Offer {
  game: string;
  title: string;
  name: string;
  made: number;
}

interface Repair {
  outcomes: string[];
  kept_in: string | null;
}

const EVERY_MS = 2_000;
const TIMEOUT_MS = 10 * 60_000;

/** Names any damage to the server's data, and repairs it. It is empty while all is well. */
export function Damage({ onRepaired }: { onRepaired: () => void }) {
  const { answer, refresh } = useAnswer<{ damage: string[]; backups: Offer[] }>(
    "/damage",
    EVERY_MS,
  );
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState("");
  const [report, setReport] = useState<Repair>();
  const repair = async () => {
    setBusy(true);
    const reply = await ask<Repair>("/repair", { json: {}, timeoutMs: TIMEOUT_MS });
    setBusy(false);
    setError(reply.ok ? "" : reply.error.message);
    if (reply.ok) setReport(reply);
    onRepaired();
    await refresh();
  };
  return (
    <>
      {report && (
        <Dialog title="The repair is done" onClose={() => setReport(undefined)}>
          {report.outcomes.map((outcome) => (
            <p key={outcome} role="status">
              {outcome}
            </p>
          ))}
          {report.kept_in && (
            <p class="muted">
              The damaged file is kept in <span class="path">{report.kept_in}</span>. A disk that
              has failed once may fail again, so download a backup now.
            </p>
          )}
        </Dialog>
      )}
      {answer && answer.damage.length > 0 && (
        <section class="warning damage" aria-label="Damaged data">
          <Icon name="warning" />
          <div class="stack tight grow">
            <div role="alert">
              {answer.damage.map((sentence) => (
                <p key={sentence}>{sentence}</p>
              ))}
            </div>
            <p class="about">
              A repair keeps the damaged data aside, saves all that is sound, and takes the rest
              from the automatic backups. Cards stay as they are. Do not stop the server first: it
              may remember moves that the disk has lost.
            </p>
            {answer.backups.map(({ game, title, made }) => (
              <p key={game} class="about">
                The newest backup of <bdi>{title}</bdi> is from {dateAndTime(made)}.
              </p>
            ))}
            {error && <p role="alert">{error}</p>}
            <div class="row">
              <Button class="primary" off={busy} onClick={repair}>
                {busy ? "Repairing…" : "Repair"}
              </Button>
            </div>
          </div>
        </section>
      )}
    </>
  );
}

/** Games that the backups folder has and the server lacks, as on a spare laptop. */
export function BackupsOfAbsentGames() {
  const { answer } = useAnswer<{ backups: Offer[] }>("/backups");
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState("");
  const [restored, setRestored] = useState<Restoration>();
  const restore = async ({ game, name }: Offer) => {
    setBusy(true);
    const path = `/games/${game}/backups/${name}/restore`;
    const reply = await ask<Restoration>(path, { json: {}, timeoutMs: TIMEOUT_MS });
    setBusy(false);
    setError(reply.ok ? "" : reply.error.message);
    if (reply.ok) setRestored(reply);
  };
  if (!answer?.backups.length) return null;
  return (
    <section class="stack">
      <h2>In the backups folder, but not on this server</h2>
      <Warnings of={[error]} />
      <ul class="card list">
        {answer.backups.map((offer) => (
          <li key={offer.game}>
            <span class="grow">
              <strong>{offer.title}</strong>
              <small>Backed up {dateAndTime(offer.made)}</small>
            </span>
            <Button label={`Restore ${offer.title}`} off={busy} onClick={() => restore(offer)}>
              Restore
            </Button>
          </li>
        ))}
      </ul>
      {restored && (
        <Dialog title="Restored" onClose={() => location.reload()}>
          <Restored {...restored} />
        </Dialog>
      )}
    </section>
  );
}
