import { useState } from "preact/hooks";
import { FilePicker } from "../../features/media/UploadForm";
import { Button } from "../../widgets/buttons";
import { Opener } from "../../widgets/Dialog";
import type { PageProps } from "../page";
import { Warnings } from "../Warnings";
import { Preview, type Source } from "./Preview";
import { ToPrint } from "./ToPrint";
import "./roster.css";

// The server decides too. But a browser hears its refusal only after sending the whole file.
const MOST_BYTES = 5 * 1024 * 1024;
const TOO_LARGE =
  "That is over 5 MB, the limit for a sign-up sheet. Save just the list of people, as CSV.";

export function Roster(props: PageProps) {
  const [source, setSource] = useState<Source>();
  const [error, setError] = useState("");
  const [imported, setImported] = useState(false);

  const take = async (name: string, file: Blob) => {
    setImported(false);
    if (file.size > MOST_BYTES) return setError(TOO_LARGE);
    // A copy, since it is sent again with each choice, and may be saved over meanwhile.
    const bytes = await file.arrayBuffer().catch(() => null);
    setError(bytes ? "" : "That file could not be opened. Close it elsewhere, and try again.");
    if (bytes) setSource({ name, content: new Blob([bytes]) });
  };
  const finish = async () => {
    await props.refresh();
    setSource(undefined);
    setImported(true);
  };

  return (
    <section class={`stack roster ${source ? "previewing" : ""}`}>
      <h2>Sign-up sheet</h2>
      {source ? (
        <Preview
          game={props.game}
          source={source}
          onCancel={() => setSource(undefined)}
          onDone={finish}
        />
      ) : (
        <>
          <p class="muted">
            Bring in a ticket shop’s export, a form’s answers or a plain list of names: CSV, XLSX,
            ODS or a ZIP of one. You see who would sit where before anything changes. When the sheet
            changes, bring it in again: what you settled still holds, and people keep their cards.
          </p>
          <Warnings of={[error]} />
          <div class="row">
            <FilePicker class="primary" label="Choose a file" onPick={(f) => take(f.name, f)}>
              Choose a file…
            </FilePicker>
            <Opener title="Paste a list" button="Paste a list…">
              {(close) => (
                <Paste onRead={(text) => take("Your list", new Blob([text])).then(close)} />
              )}
            </Opener>
          </div>
          <ToPrint {...props} imported={imported} />
        </>
      )}
    </section>
  );
}

function Paste({ onRead }: { onRead: (text: string) => void }) {
  const [text, setText] = useState("");
  return (
    <>
      <div class="field">
        <label for="pasted-list">One name to a line, or cells copied from a spreadsheet</label>
        <textarea
          id="pasted-list"
          rows={10}
          spellcheck={false}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </div>
      <Button class="primary" off={!text.trim()} onClick={() => onRead(text)}>
        Read it
      </Button>
    </>
  );
}
