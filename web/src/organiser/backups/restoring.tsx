import { useEffect, useState } from "preact/hooks";
import { fetchJson, putFile } from "../../connection";
import { FilePicker } from "../../features/media/UploadForm";
import { tr } from "../../i18n";
import { Button, Dialog, fileSize, Link } from "../../widgets";
import { Toggle } from "../../widgets/fields";
import { useMutation } from "../forms";
import type { Restored } from "../protocol";
import { Warnings } from "../widgets";

/** How long a restore, a repair or a deletion may take. */
export const RESTORE_MS = 10 * 60_000;

/** Restores one of the server's own automatic backups. */
export function restoreBackup(game: string, name: string) {
  const path = `/games/${game}/backups/${name}/restore`;
  return fetchJson<Restored>(path, { json: {}, timeoutMs: RESTORE_MS });
}

export function RestoreFile({ onRestored }: { onRestored?: () => void }) {
  const [file, setFile] = useState<File>();
  const title = tr("Restore from a backup");
  return (
    <>
      <FilePicker label={title} onPick={setFile} />
      {file && (
        <Dialog title={title} onClose={() => setFile(undefined)}>
          <Upload file={file} onRestored={onRestored} />
        </Dialog>
      )}
    </>
  );
}

function Upload({ file, onRestored }: { file: File; onRestored?: () => void }) {
  const [targets, setTargets] = useState(false);
  const [sent, setSent] = useState(0);
  const { run, busy, failure, reply: restored } = useMutation<Restored>();
  const [closed] = useState(() => new AbortController());
  useEffect(() => () => closed.abort(), [closed]);
  const replace = failure?.code === "already_here";

  const send = async () => {
    setSent(0);
    const path = `/restore?replace=${replace}&targets=${targets}`;
    const progress = { signal: closed.signal, onProgress: setSent };
    await run(putFile(path, file, progress), ({ ok }) => ok && onRestored?.());
  };

  if (restored) return <RestoreReport {...restored} />;
  return (
    <>
      <p>
        <bdi>{file.name}</bdi> <span class="muted">· {fileSize(file.size)}</span>
      </p>
      <p class="muted">{tr("A game that was running comes back paused.")}</p>
      <Toggle
        label={tr(
          "Also restore its targets for lights and sound, which this server will then call",
        )}
        value={targets}
        onChange={setTargets}
      />
      <Warnings of={[failure?.message, ...(failure?.details ?? [])]} />
      {replace && (
        <p class="muted">
          {tr("The game that is here is backed up first. People keep their present cards.")}
        </p>
      )}
      {!busy ? (
        <Button class={replace ? "grave" : "primary"} onClick={send}>
          {replace ? tr("Replace it") : tr("Restore it")}
        </Button>
      ) : (
        <label class="upload-progress">
          {sent < 1
            ? tr("Sending: {percent}%", { percent: Math.floor(sent * 100) })
            : tr("Checking the backup…")}
          <progress value={sent} />
        </label>
      )}
    </>
  );
}

export function RestoreReport({ id, stopped, repaired }: Restored) {
  return (
    <>
      <p role="status">
        <strong>{tr("The game is restored.")}</strong>{" "}
        {tr("If it was running, a GM must now resume it.")}
      </p>
      {stopped.length > 0 && (
        <p class="warning">
          {tr(
            "These people’s seats were lost with the damaged log, so add them again under People: {names}.",
            { names: stopped.join(", ") },
          )}
        </p>
      )}
      {repaired.length > 0 && (
        <p class="muted">
          {tr("The server’s data was repaired first.")} {repaired.join(" ")}
        </p>
      )}
      <Link class="primary" href={`/organiser/${id}`}>
        {tr("Open the game")}
      </Link>
    </>
  );
}
