import { useEffect, useState } from "preact/hooks";
import { fetchJson } from "../../connection";
import { tr } from "../../i18n";
import { Warnings } from "../widgets";
import { type Opened, openDraft } from "./autosave";
import { DraftEditor, formPath } from "./DraftEditor";
import type { EditorForm } from "./protocol";
import "./editor.css";

export default function Editor() {
  const [[, , , id = "", section = ""]] = useState(() => location.pathname.split("/"));
  const [loaded, setLoaded] = useState<{ opened: Opened; form: EditorForm }>();
  const [error, setError] = useState("");

  useEffect(() => {
    const load = async () => {
      if (!id) return location.replace("/organiser");
      const opened = await openDraft(id);
      if (!opened.ok) return setError(opened.error.message);
      const form = await fetchJson<EditorForm>(formPath(opened.ruleset, opened.scenario));
      if (form.ok) setLoaded({ opened, form });
      else setError(form.error.message);
    };
    void load();
  }, [id]);

  if (loaded) return <DraftEditor {...loaded} address={id} section={section} />;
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
