import { useEffect, useState } from "preact/hooks";
import { fetchJson } from "../../connection";
import { tr, trn } from "../../i18n";
import { Button, Dialog, Icon, listen } from "../../widgets";
import type { MadeGame } from "../protocol";
import { Warnings } from "../widgets";
import { copyName } from "./blanks";
import { sectionOf } from "./Contents";
import { useEditor } from "./context";
import { asToml, download, OpenFile, WITH_UPLOADS_MS } from "./files";
import { inBrief } from "./HeadCount";
import type { CheckResult, Mistake } from "./protocol";
import { breadcrumb } from "./summaries";
import type { Draft } from "./useDraft";

const SAVE_STATUS = {
  untouched: tr("No changes yet"),
  saving: tr("Saving…"),
  saved: tr("Saved"),
  offline: tr("Not saved yet"),
  conflict: tr("Not saved"),
  refused: tr("Not saved"),
};

interface Props {
  title: string;
  draft: Draft;
  checked: CheckResult | undefined;
}

export function Bar({ title, draft, checked }: Props) {
  const editor = useEditor();
  const { autosaver, undo, redo } = draft;
  // The open list of problems, with the refusal that opened it, if one did.
  const [listing, setListing] = useState<{ refusal?: string }>();
  const [making, setMaking] = useState(false);
  const [errors, setErrors] = useState<string[]>([]);
  const wrong = editor.problems.filter((each) => !each.warning).length;
  const doubts = editor.problems.length - wrong;
  const place = ({ path }: Mistake) => editor.form.sections.indexOf(sectionOf(editor.form, path));
  const inOrder = [...editor.problems].sort((one, other) => place(one) - place(other));

  useEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      const busy = document.querySelector(".dialog, :is(textarea, [type=text], [inputmode]):focus");
      if (busy || !(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "z") return;
      event.preventDefault();
      (event.shiftKey ? redo : undo)?.();
    };
    return listen(document, ["keydown"], onKey);
  }, [undo, redo]);

  const make = async () => {
    setMaking(true);
    const [written] = await Promise.all([asToml(editor.scenario), autosaver.flush()]);
    const made = written.ok
      ? await fetchJson<MadeGame>("/games", {
          file: new Blob([written.toml]),
          timeoutMs: WITH_UPLOADS_MS,
        })
      : written;
    setMaking(false);
    if (made.ok) return location.assign(`/organiser/${made.id}`);
    const hasProblems = made.error.code === "malformed";
    setListing(hasProblems ? { refusal: made.error.message } : undefined);
    setErrors(hasProblems ? [] : [made.error.message]);
  };

  const keepAsCopy = () => {
    autosaver.fork();
    draft.edit({ ...editor.scenario, title: copyName(editor, title.slice(0, 70)) });
  };

  const dropMine = () => {
    autosaver.forget();
    location.reload();
  };

  return (
    <>
      <div class="row editor-head">
        <div class="grow">
          <h1 dir="auto">{title}</h1>
          <p class="muted">{checked?.comes_to ? inBrief(checked.comes_to) : "\u00a0"}</p>
        </div>
        <OpenFile onError={setErrors}>{tr("Open a file…")}</OpenFile>
        <Button onClick={() => download(title, editor.scenario).then(setErrors)}>
          {tr("Download")}
        </Button>
        <Button class="primary" off={making} onClick={make}>
          {tr("Make a game from it")}
        </Button>
      </div>
      <div class="editor-bar">
        <div class="row">
          <Button repeats class="plain" off={!undo} onClick={() => undo?.()}>
            {tr("Undo")}
          </Button>
          <Button repeats class="plain" off={!redo} onClick={() => redo?.()}>
            {tr("Redo")}
          </Button>
          <p class={`grow small ${autosaver.error ? "danger" : "muted"}`}>
            {SAVE_STATUS[autosaver.status]}
          </p>
          <div role="status">
            {wrong > 0 ? (
              <Button class="grave" onClick={() => setListing({})}>
                <Icon name="warning" /> {trn("{count} problem", "{count} problems", wrong)}
              </Button>
            ) : doubts > 0 ? (
              <Button class="doubt" onClick={() => setListing({})}>
                {trn("{count} warning", "{count} warnings", doubts)}
              </Button>
            ) : (
              checked && (
                <span class="chip good">
                  <Icon name="tick" /> {tr("No problems")}
                </span>
              )
            )}
          </div>
        </div>
        {autosaver.status === "conflict" && (
          <div class="warning row" role="alert">
            <p class="grow">
              {autosaver.error} {tr("What you changed here is not saved.")}
            </p>
            <Button class="primary" onClick={keepAsCopy}>
              {tr("Keep mine as a copy")}
            </Button>
            <Button onClick={dropMine}>{tr("Drop mine")}</Button>
          </div>
        )}
        <Warnings of={[autosaver.status === "conflict" ? "" : autosaver.error, ...errors]} />
      </div>
      {listing && (
        <Dialog
          title={doubts ? tr("Playable, but look at these") : tr("To mend before a game is made")}
          onClose={() => setListing(undefined)}
        >
          {!wrong && <Warnings of={[listing.refusal]} />}
          <ul class="problems">
            {inOrder.map(({ path, words }, index) => (
              <li key={index}>
                <Button
                  onClick={() => {
                    setListing(undefined);
                    editor.show(path);
                  }}
                >
                  <small class="subtext">{breadcrumb(editor, path)}</small> {words}
                </Button>
              </li>
            ))}
          </ul>
          <p class="muted small">
            {doubts
              ? tr("Warnings do not stop a game from being made.")
              : tr("Mending these can bring others to light.")}
          </p>
        </Dialog>
      )}
    </>
  );
}
