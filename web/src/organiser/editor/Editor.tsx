import { useEffect, useState } from "preact/hooks";
import { type Result, useFetch } from "../../connection";
import { tr } from "../../i18n";
import { Warnings } from "../widgets";
import { type Opened, openDraft } from "./autosave";
import { DraftEditor } from "./DraftEditor";
import type { EditorForm } from "./protocol";
import { languageOf } from "./shapes";
import { useDraft } from "./useDraft";
import "./editor.css";

export default function Editor() {
  const [[, , , id = "", section = ""]] = useState(() => location.pathname.split("/"));
  const [opened, setOpened] = useState<Result<Opened>>();
  useEffect(() => {
    if (id) void openDraft(id).then(setOpened);
    else location.replace("/organiser");
  }, [id]);
  if (!opened?.ok) return <Opening error={opened?.error.message} />;
  return <WithForm opened={opened} address={id} section={section} />;
}

/** The form is fetched again when the scenario's language changes: it has new entries' text. */
function WithForm(props: { opened: Opened; address: string; section: string }) {
  const draft = useDraft(props.opened, props.section);
  const query = new URLSearchParams({ language: languageOf(draft.scenario) });
  const path = `/editor/forms/${props.opened.ruleset}?${query}`;
  const { data: form, error } = useFetch<EditorForm>(path, { retryMs: 3_000 });
  if (!form) return <Opening error={error} />;
  return <DraftEditor draft={draft} form={form} address={props.address} />;
}

function Opening({ error }: { error?: string }) {
  return error ? (
    <>
      <h1>{tr("This scenario cannot be opened")}</h1>
      <Warnings of={[error]} />
      <a href="/organiser">{tr("Back to your games and scenarios")}</a>
    </>
  ) : (
    <p class="waiting" role="status">
      {tr("Opening the scenario…")}
    </p>
  );
}
