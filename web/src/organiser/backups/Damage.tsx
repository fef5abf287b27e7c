import { useState } from "preact/hooks";
import { fetchJson, useFetch } from "../../connection";
import { rich, tr } from "../../i18n";
import { Button, Dialog, dateAndTime, Icon, ListItem } from "../../widgets";
import { useMutation } from "../forms";
import type { DamageReport, NewestBackup, Repaired, Restored } from "../protocol";
import { PageSection, Warnings } from "../widgets";
import { RESTORE_MS, RestoreReport, restoreBackup } from "./restoring";

/** Names any damage to the server's data, and repairs it. It is empty while all is well. */
export function Damage({ onRepaired }: { onRepaired: () => void }) {
  const { data, refresh } = useFetch<DamageReport>("/damage", { pollMs: 2_000 });
  const { run, busy, error } = useMutation<Repaired>();
  const [report, setReport] = useState<Repaired>();
  const repair = async () => {
    const result = await run(fetchJson("/repair", { json: {}, timeoutMs: RESTORE_MS }));
    if (result.ok) setReport(result);
    onRepaired();
    await refresh();
  };
  return (
    <>
      {report && (
        <Dialog title={tr("The repair is done")} onClose={() => setReport(undefined)}>
          {report.outcomes.map((outcome) => (
            <p key={outcome} role="status">
              {outcome}
            </p>
          ))}
          {report.kept_in && (
            <p class="muted">
              {rich(
                "The damaged file is kept in {folder}. A disk that has failed once may fail again, so download a backup now.",
                { folder: <span class="path">{report.kept_in}</span> },
              )}
            </p>
          )}
        </Dialog>
      )}
      {data && data.damage.length > 0 && (
        <section class="warning damage" aria-label={tr("Damaged data")}>
          <Icon name="warning" />
          <div class="stack tight grow">
            <div role="alert">
              {data.damage.map((sentence) => (
                <p key={sentence}>{sentence}</p>
              ))}
            </div>
            <p class="about">
              {tr(
                "A repair keeps the damaged data aside, saves all that is sound, and takes the rest from the automatic backups. Cards stay as they are. Do not stop the server first: it may remember moves that the disk has lost.",
              )}
            </p>
            {data.backups.map(({ game, title, made }) => (
              <p key={game} class="about">
                {rich("The newest backup of {title} is from {when}.", {
                  title: <bdi>{title}</bdi>,
                  when: dateAndTime(made),
                })}
              </p>
            ))}
            {error && <p role="alert">{error}</p>}
            <div class="row">
              <Button class="primary" off={busy} onClick={repair}>
                {busy ? tr("Repairing…") : tr("Repair")}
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
  const { data } = useFetch<{ backups: NewestBackup[] }>("/backups");
  const { run, busy, error, reply: restored } = useMutation<Restored>();
  if (!data?.backups.length) return null;
  return (
    <PageSection title={tr("In the backups folder, but not on this server")}>
      <Warnings of={[error]} />
      <ul class="card list">
        {data.backups.map(({ game, title, name, made }) => (
          <ListItem
            key={game}
            title={<strong>{title}</strong>}
            note={tr("Backed up {when}", { when: dateAndTime(made) })}
          >
            <Button about={title} off={busy} onClick={() => run(restoreBackup(game, name))}>
              {tr("Restore")}
            </Button>
          </ListItem>
        ))}
      </ul>
      {restored && (
        <Dialog title={tr("Restored")} onClose={() => location.reload()}>
          <RestoreReport {...restored} />
        </Dialog>
      )}
    </PageSection>
  );
}
