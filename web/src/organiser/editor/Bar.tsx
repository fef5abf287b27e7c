import { useEffect, useState } from "preact/hooks";
import { ask } from "../../connection/http";
import { Button } from "../../widgets/buttons";
import { Dialog } from "../../widgets/Dialog";
import { Icon } from "../../widgets/Icon";
import { counted } from "../../widgets/words";
import { Warnings } from "../Warnings";
import { sectionOf } from "./Contents";
import { type Problem, useEditor } from "./context";
import type { Verdict } from "./DraftEditor";
import { asToml, OpenFile, saveAs } from "./files";
import { inBrief } from "./HeadCount";
import { trail } from "./summaries";
import type { useDraft } from "./useDraft";

const STANDING = {
  untouched: "No changes yet",
  saving: "Saving…",
  saved: "Saved",
  offline: "Not saved yet",
  conflict: "Not saved",
  refused: "Not saved",
};

interface Props {
  title: string;
  draft: ReturnType<typeof useDraft>;
  verdict: Verdict | undefined;
}

export function Bar({ title, draft, verdict }: Props) {
  const editor = useEditor();
  const { autosaver, undo, redo } = draft;
  const [listing, setListing] = useState(false);
  const [making, setMaking] = useState(false);
  const [troubles, setTroubles] = useState<string[]>([]);
  const [refusal, setRefusal] = useState("");
  const wrong = editor.problems.length;
  const place = ({ path }: Problem) => editor.form.sections.indexOf(sectionOf(editor.form, path));
  const inOrder = [...editor.problems].sort((one, other) => place(one) - place(other));

  useEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      const busy = document.querySelector(".dialog, :is(textarea, [type=text], [inputmode]):focus");
      if (busy || !(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "z") return;
      event.preventDefault();
      (event.shiftKey ? redo : undo)?.();
    };
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  }, [undo, redo]);

  const download = async () => {
    const written = await asToml(editor.scenario);
    setTroubles(written.ok ? [] : [written.error.message]);
    if (written.ok) saveAs(title, written.toml);
  };

  const make = async () => {
    setMaking(true);
    const [written] = await Promise.all([asToml(editor.scenario), autosaver.flush()]);
    const made = written.ok
      ? await ask<{ id: string }>("/games", { file: new Blob([written.toml]) })
      : written;
    setMaking(false);
    if (made.ok) return location.assign(`/organiser/${made.id}`);
    const mistaken = made.error.code === "malformed";
    setListing(mistaken);
    setRefusal(made.error.message);
    setTroubles(mistaken ? [] : [made.error.message]);
  };

  const branch = () => {
    autosaver.branch();
    draft.edit({ ...editor.scenario, title: `${title.slice(0, 70)} (copy)` });
  };

  const giveWay = () => {
    autosaver.forget();
    location.reload();
  };

  return (
    <>
      <div class="row editor-head">
        <div class="grow">
          <h1 dir="auto">{title}</h1>
          <p class="muted">{verdict?.comes_to ? inBrief(verdict.comes_to) : "\u00a0"}</p>
        </div>
        <OpenFile onTrouble={setTroubles}>Open a file…</OpenFile>
        <Button onClick={download}>Download</Button>
        <Button class="primary" off={making} onClick={make}>
          Make a game from it
        </Button>
      </div>
      <div class="editor-bar">
        <div class="row">
          <Button repeats class="plain" off={!undo} onClick={() => undo?.()}>
            Undo
          </Button>
          <Button repeats class="plain" off={!redo} onClick={() => redo?.()}>
            Redo
          </Button>
          <p class={`grow small ${autosaver.error ? "danger" : "muted"}`}>
            {STANDING[autosaver.standing]}
          </p>
          <div role="status">
            {wrong > 0 ? (
              <Button class="grave" onClick={() => setListing(true)}>
                <Icon name="warning" /> {counted(wrong, "problem")}
              </Button>
            ) : (
              verdict && (
                <span class="chip good">
                  <Icon name="tick" /> No problems
                </span>
              )
            )}
          </div>
        </div>
        {autosaver.standing === "conflict" && (
          <div class="warning row" role="alert">
            <p class="grow">{autosaver.error} What you changed here is not saved.</p>
            <Button class="primary" onClick={branch}>
              Keep mine as a copy
            </Button>
            <Button onClick={giveWay}>Drop mine</Button>
          </div>
        )}
        <Warnings of={[autosaver.standing === "conflict" ? "" : autosaver.error, ...troubles]} />
      </div>
      {listing && (
        <Dialog title="To mend before a game is made" onClose={() => setListing(false)}>
          {!wrong && <Warnings of={[refusal]} />}
          <ul class="problems">
            {inOrder.map(({ path, words }, index) => (
              <li key={index}>
                <Button
                  onClick={() => {
                    setListing(false);
                    editor.show(path);
                  }}
                >
                  <small>{trail(editor, path)}</small> {words}
                </Button>
              </li>
            ))}
          </ul>
          <p class="muted small">Mending these can bring others to light.</p>
        </Dialog>
      )}
    </>
  );
}
