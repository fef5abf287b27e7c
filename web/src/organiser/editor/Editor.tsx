import { useEffect, useState } from "preact/hooks";
import { fetchJson } from "../../connection";
import { Warnings } from "../widgets";
import { type Opened, openDraft } from "./autosave";
import { DraftEditor } from "./DraftEditor";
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
      const form = await fetchJson<EditorForm>(`/editor/forms/${opened.ruleset}`);
      if (form.ok) setLoaded({ opened, form });
      else setError(form.error.message);
    };
    void load();
  }, [id]);

  if (loaded) return <DraftEditor {...loaded} address={id} section={section} />;
  return error ? (
    <>
      <h1>This scenario cannot be opened</h1>
      <Warnings of={[error]} />
      <a href="/organiser">Back to your games and scenarios</a>
    </>
  ) : (
    <p class="waiting" role="status">
      Opening the scenario…
    </p>
  );
}
