import { useEffect, useState } from "preact/hooks";
import { ask } from "../../connection/http";
import { Warnings } from "../Warnings";
import { type Opened, openDraft } from "./keeper";
import type { Form } from "./shapes";
import { Workbench } from "./Workbench";
import "./editor.css";

export default function Editor() {
  const [[, , , id = "", section = ""]] = useState(() => location.pathname.split("/"));
  const [loaded, setLoaded] = useState<{ opened: Opened; form: Form }>();
  const [trouble, setTrouble] = useState("");

  useEffect(() => {
    const load = async () => {
      if (!id) return location.replace("/organiser");
      const opened = await openDraft(id);
      if (!opened.ok) return setTrouble(opened.error.message);
      const form = await ask<Form>(`/editor/forms/${opened.ruleset}`);
      if (form.ok) setLoaded({ opened, form });
      else setTrouble(form.error.message);
    };
    void load();
  }, [id]);

  if (loaded) return <Workbench {...loaded} address={id} section={section} />;
  return trouble ? (
    <>
      <h1>This scenario cannot be opened</h1>
      <Warnings of={[trouble]} />
      <a href="/organiser">Back to your games and scenarios</a>
    </>
  ) : (
    <p class="waiting" role="status">
      Opening the scenario…
    </p>
  );
}
