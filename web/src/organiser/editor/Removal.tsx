import { useState } from "preact/hooks";
import { tr, trc, trn } from "../../i18n";
import { Button, Dialog } from "../../widgets";
import { Select, Toggle } from "../../widgets/fields";
import { useForm } from "../../widgets/forms";
import { useEditor } from "./context";
import { repointed } from "./references";
import { fieldOf, type Path, valueOrDefault, within } from "./shapes";
import { breadcrumb, nameOf } from "./summaries";
import { amongOthers, dependentEntry, usesOfEntry, without } from "./uses";

interface Props {
  entry: Path;
  title: string;
  off?: boolean;
  /** Takes it out of its list. That is all there is to do, if nothing refers to it. */
  drop: () => void;
}

/** Asks first what is to become of any references to the entry. */
export function RemoveButton({ entry, title, off, drop }: Props) {
  const editor = useEditor();
  const [asking, setAsking] = useState(false);
  const removed = () => {
    editor.show(entry.slice(0, -1), ":scope > .add");
    setAsking(false);
  };
  const remove = () => {
    if (usesOfEntry(editor, entry).length) return setAsking(true);
    drop();
    removed();
  };
  return (
    <>
      <Button class="plain" about={title} off={off} onClick={remove}>
        {tr("Remove")}
      </Button>
      {asking && <Removal entry={entry} onRemoved={removed} onClose={() => setAsking(false)} />}
    </>
  );
}

function Removal(props: { entry: Path; onRemoved: () => void; onClose: () => void }) {
  const { entry, onRemoved, onClose } = props;
  const editor = useEditor();
  const [{ replacement, cascade }, field] = useForm({ replacement: "", cascade: true });
  const [thing, others] = amongOthers(editor, entry);
  if (!thing) return null;
  const uses = usesOfEntry(editor, entry);
  const dependents = uses.map((use) => (replacement ? undefined : dependentEntry(editor, use)));
  const alsoGone = dependents.flatMap((path) => (path && cascade ? [path] : []));

  const remove = () => {
    const list = String(entry[0]);
    // The list is written out first, since it may so far be only the ruleset's default.
    const own = fieldOf(editor.form.table, list);
    const all = own && valueOrDefault(own, editor.scenario);
    const left = without({ ...editor.scenario, [list]: all }, [entry, ...alsoGone]);
    editor.edit(repointed({ ...editor, scenario: left }, list, new Map([[thing.id, replacement]])));
    onRemoved();
  };

  return (
    <Dialog title={tr("Remove {name}?", { name: nameOf(editor, thing) })} onClose={onClose}>
      <p>{trn("It is used in {count} place:", "It is used in {count} places:", uses.length)}</p>
      <ul class="uses">
        {uses.map((path) => (
          <li key={path.join()}>
            {breadcrumb(editor, path)}
            {!replacement && (
              <strong>
                {" "}
                {alsoGone.some((gone) => within(path, gone)) ? tr("(goes too)") : tr("(to mend)")}
              </strong>
            )}
          </li>
        ))}
      </ul>
      <Select
        label={tr("In its place, use")}
        {...field("replacement")}
        none={tr("Nothing")}
        options={others.map((each) => [each.id, nameOf(editor, each)])}
      />
      {dependents.some(Boolean) && (
        <Toggle label={tr("Also remove what needs it")} {...field("cascade")} />
      )}
      <div class="row fill">
        <Button onClick={onClose}>{trc("editor", "Keep it")}</Button>
        <Button class="grave" onClick={remove}>
          {trc("editor", "Remove it")}
        </Button>
      </div>
    </Dialog>
  );
}
