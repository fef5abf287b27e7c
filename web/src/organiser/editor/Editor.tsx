import { useEffect, useState } from "preact/hooks";
import { ask } from "../../connection/http";
import { Warnings } from "../Warnings";
import { type Opened, openDraft } from "./autosave";
import { DraftEditor } from "./DraftEditor";
import type { Form } from "./shapes";
import "./editor.css";

export default function Editor() {
  const [[, , , id = "", section = ""]] = useState(() => location.pathname.split("/"));
  const [loaded, setLoaded] = useState<{ opened: Opened; form: Form }>();
  const [error, setError] = useState("");

  useEffect(() => {
    const load = async () => {
      if (!id) return location.replace("/organiser");
      const opened = await openDraft(id);
      if (!opened.ok) return setError(opened.error.message);
      const form = await ask<Form>(`/editor/forms/${opened.ruleset}`);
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
