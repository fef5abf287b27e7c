import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { putFile } from "../../connection";
import { tr } from "../../i18n";
import { Button, ErrorNote, fileSize, percentage, plainLetters } from "../../widgets";
import { TextField } from "../../widgets/fields";
import { Form } from "../../widgets/forms";
import type { OwnUpload } from "./protocol";

type Medium = "image" | "audio";
/** The editor has no game: it is handed each upload's keys, or none to remove it. */
export type Uploader =
  { seat: string } | { game: string } | { keep: (name: string, upload?: OwnUpload) => void };

const NAME_LENGTH = 40;
// Checked here too, since a browser gets the server's refusal only after sending the whole file.
const MOST_BYTES = 30 * 1024 * 1024;

interface PickerProps {
  label: string;
  class?: string;
  /** The label and an ellipsis, if left out. */
  children?: ComponentChildren;
  onPick: (file: File) => void;
}

/** It offers every file, since one with a wrong ending or none is as good as any. */
export function FilePicker(props: PickerProps) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button class={props.class} label={props.label} onClick={() => input.current?.click()}>
        {props.children ?? `${props.label}…`}
      </Button>
      <input
        ref={input}
        type="file"
        hidden
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          if (file) props.onPick(file);
          currentTarget.value = ""; // Otherwise the same file could not be picked again.
        }}
      />
    </>
  );
}

/** “03 Café Théme.mp3” becomes “cafe-theme”. */
function nameFor(file: string): string {
  return slug(file.replace(/\.\w{1,5}$/, "")) || "upload";
}

function slug(text: string): string {
  return plainLetters(text)
    .replace(/[^a-z0-9_-]+/g, "-")
    .replace(/-{3,}/g, "-")
    .replace(/^[^a-z]+/, "")
    .slice(0, NAME_LENGTH)
    .replace(/-$/, "");
}

interface Props {
  file: File;
  /** Given when it fills a slot, and then the file is sent at once. */
  name?: string;
  taken: string[];
  wanted: { name: string; medium: Medium }[];
  as: Uploader;
  onDone: () => void;
}

/** Closing it stops the upload. */
export function UploadForm({ file, name: fixed, taken, wanted, as, onDone }: Props) {
  const [typed, setTyped] = useState(() => nameFor(file.name));
  const [sent, setSent] = useState<number>();
  const [error, setError] = useState("");
  const [unfit, setUnfit] = useState(false);
  const [closed] = useState(() => new AbortController());
  const name = fixed ?? slug(typed);
  const busy = sent !== undefined;

  const send = async () => {
    if (busy || !name) return;
    if (file.size > MOST_BYTES) {
      setUnfit(true);
      return setError(tr("That file is too large. A picture can be 10 MB, and a sound 30 MB."));
    }
    setError("");
    setSent(0);
    const query = new URLSearchParams({ title: file.name.replace(/\.\w{1,5}$/, "") });
    const medium = wanted.find((each) => each.name === name)?.medium;
    if (medium) query.set("medium", medium);
    const inGame = `${"game" in as ? `/games/${as.game}` : ""}/uploads/${name}`;
    const path = `${"keep" in as ? "/editor/uploads" : inGame}?${query}`;
    const seat = "seat" in as ? as.seat : undefined;
    const options = { seat, signal: closed.signal, onProgress: setSent };
    const reply = await putFile<{ upload?: OwnUpload }>(path, file, options);
    if (reply.ok && "keep" in as) as.keep(name, reply.upload);
    if (reply.ok) return onDone();
    setSent(undefined);
    setUnfit(["malformed", "too_large"].includes(reply.error.code));
    const stored = reply.error.code !== "unavailable";
    setError(stored ? reply.error.message : tr("The server could not store it. Try again."));
  };

  // biome-ignore lint/correctness/useExhaustiveDependencies: a form is for one file
  useEffect(() => {
    if (fixed) void send();
    return () => closed.abort();
  }, []);

  return (
    <Form onSubmit={send}>
      <p>
        <bdi>{file.name}</bdi> <span class="muted">· {fileSize(file.size)}</span>
      </p>
      {!fixed && (
        <div class="stack tight">
          <TextField label={tr("Name")} most={NAME_LENGTH} value={typed} onChange={setTyped} />
          <p class="muted small">{busy ? "\u00a0" : advice(name, typed, taken)}</p>
        </div>
      )}
      <ErrorNote text={error} />
      {busy ? (
        <label class="upload-progress">
          {sent < 1
            ? tr("Sending: {share}", { share: percentage(Math.floor(sent * 100)) })
            : tr("Checking the file…")}
          <progress value={sent} />
        </label>
      ) : unfit ? (
        <p class="muted">{tr("Close this, and choose another file.")}</p>
      ) : (
        <button type="submit" class="primary" aria-disabled={!name || undefined}>
          {error ? tr("Try again") : tr("Upload it")}
        </button>
      )}
    </Form>
  );
}

function advice(name: string, typed: string, taken: string[]): string {
  if (!name) return tr("Start with a letter from a to z.");
  if (taken.includes(name)) return tr("This will replace “{name}”.", { name });
  return name === typed
    ? tr("Scenes and the map ask for it by this name.")
    : tr("It will be “{name}”.", { name });
}
