import { useState } from "preact/hooks";
import { FilePicker } from "../../features/media/UploadForm";
import { tr } from "../../i18n";
import { Button, Opener, useCloseDialog } from "../../widgets";
import { useGamePage } from "../game";
import { Warnings } from "../widgets";
import { Preview, type Source } from "./Preview";
import { ToPrint } from "./ToPrint";
import "./roster.css";

// The server checks this too, but a browser gets its refusal only after sending the whole file.
const MOST_BYTES = 5 * 1024 * 1024;
const TOO_LARGE = tr(
  "That is over 5 MB, the limit for a sign-up sheet. Save just the list of people, as CSV.",
);

export function Roster() {
  const { refresh } = useGamePage();
  const [source, setSource] = useState<Source>();
  const [error, setError] = useState("");
  const [imported, setImported] = useState(false);

  const load = async (name: string, file: Blob) => {
    setImported(false);
    if (file.size > MOST_BYTES) return setError(TOO_LARGE);
    // A copy, since it is sent again with each choice, and may be saved over meanwhile.
    const bytes = await file.arrayBuffer().catch(() => null);
    setError(bytes ? "" : tr("That file could not be opened. Close it elsewhere, and try again."));
    if (bytes) setSource({ name, content: new Blob([bytes]) });
  };
  const finish = async () => {
    await refresh();
    setSource(undefined);
    setImported(true);
  };

  return (
    <section class={`stack roster ${source ? "previewing" : ""}`}>
      <h2>{tr("Sign-up sheet")}</h2>
      {source ? (
        <Preview source={source} onCancel={() => setSource(undefined)} onDone={finish} />
      ) : (
        <>
          <p class="muted">
            {tr(
              "Bring in a ticket shop’s export, a form’s answers or a plain list of names: CSV, XLSX, ODS or a ZIP of one. You see who would sit where before anything changes. When the sheet changes, bring it in again: what you settled still holds, and people keep their cards.",
            )}
          </p>
          <Warnings of={[error]} />
          <div class="row">
            <FilePicker
              class="primary"
              label={tr("Choose a file")}
              onPick={(f) => load(f.name, f)}
            />
            <Opener title={tr("Paste a list")} button={tr("Paste a list…")}>
              <Paste onRead={(text) => load(tr("Your list"), new Blob([text]))} />
            </Opener>
          </div>
          <ToPrint imported={imported} />
        </>
      )}
    </section>
  );
}

function Paste({ onRead }: { onRead: (text: string) => Promise<void> }) {
  const close = useCloseDialog();
  const [text, setText] = useState("");
  return (
    <>
      <div class="field">
        <label for="pasted-list">
          {tr("One name to a line, or cells copied from a spreadsheet")}
        </label>
        <textarea
          id="pasted-list"
          rows={10}
          spellcheck={false}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </div>
      <Button class="primary" off={!text.trim()} onClick={() => onRead(text).then(close)}>
        {tr("Read it")}
      </Button>
    </>
  );
}
