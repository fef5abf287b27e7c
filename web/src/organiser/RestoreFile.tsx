import { useEffect, useState } from "preact/hooks";
import { putFile } from "../connection/http";
import type { Failure } from "../connection/replies";
import { FilePicker } from "../features/media/UploadForm";
import { Button } from "../widgets/buttons";
import { Dialog } from "../widgets/Dialog";
import { Toggle } from "../widgets/fields";
import { fileSize } from "../widgets/words";
import { Warnings } from "./Warnings";

export function RestoreFile({ onRestored }: { onRestored?: () => void }) {
  const [file, setFile] = useState<File>();
  const title = "Restore from a backup";
  return (
    <>
      <FilePicker label={title} onPick={setFile}>
        {title}…
      </FilePicker>
      {file && (
        <Dialog title={title} onClose={() => setFile(undefined)}>
          <Sending file={file} onRestored={onRestored} />
        </Dialog>
      )}
    </>
  );
}

function Sending({ file, onRestored }: { file: File; onRestored?: () => void }) {
  const [targets, setTargets] = useState(false);
  const [sent, setSent] = useState<number>();
  const [error, setError] = useState<Failure["error"]>();
  const [restored, setRestored] = useState<Restoration>();
  const [closed] = useState(() => new AbortController());
  useEffect(() => () => closed.abort(), [closed]);
  const replace = error?.code === "already_here";

  const send = async () => {
    setSent(0);
    const path = `/restore?replace=${replace}&targets=${targets}`;
    const reply = await putFile<Restoration>(path, file, {
      signal: closed.signal,
      onProgress: setSent,
    });
    if (reply.ok) {
      onRestored?.();
      return setRestored(reply);
    }
    setSent(undefined);
    setError(reply.error);
  };

  if (restored) return <Restored {...restored} />;
  return (
    <>
      <p>
        <bdi>{file.name}</bdi> <span class="muted">· {fileSize(file.size)}</span>
      </p>
      <p class="muted">A game that was running comes back paused.</p>
      <Toggle
        label="Also restore its targets for lights and sound, which this server will then call"
        value={targets}
        onChange={setTargets}
      />
      <Warnings of={[error?.message, ...(error?.details ?? [])]} />
      {replace && (
        <p class="muted">
          The game that is here is backed up first. People keep their present cards.
        </p>
      )}
      {sent === undefined ? (
        <Button class={replace ? "grave" : "primary"} onClick={send}>
          {replace ? "Replace it" : "Restore it"}
        </Button>
      ) : (
        <label class="upload-progress">
          {sent < 1 ? `Sending: ${Math.floor(sent * 100)}%` : "Checking the backup…"}
          <progress value={sent} />
        </label>
      )}
    </>
  );
}

export interface Restoration {
  id: string;
  stopped: string[];
  repaired: string[];
}

export function Restored({ id, stopped, repaired }: Restoration) {
  return (
    <>
      <p role="status">
        <strong>The game is restored.</strong> If it was running, a GM must now resume it.
      </p>
      {stopped.length > 0 && (
        <p class="warning">
          These people’s seats were lost with the damaged log, so add them again under People:{" "}
          {stopped.join(", ")}.
        </p>
      )}
      {repaired.length > 0 && (
        <p class="muted">The server’s data was repaired first. {repaired.join(" ")}</p>
      )}
      <a class="button primary" href={`/organiser/${id}`}>
        Open the game
      </a>
    </>
  );
}
