import { Button, Dialog } from "../../widgets";
import { Select, Toggle } from "../../widgets/fields";
import { useForm } from "../../widgets/forms";
import { counted } from "../../widgets/words";
import { useEditor } from "./context";
import { repointed, thingsIn } from "./references";
import { breadcrumb, nameOf } from "./summaries";
import { dependentEntry, usesOfEntry, without } from "./uses";

interface Props {
  list: string;
  index: number;
  onRemoved: () => void;
  onClose: () => void;
}

export function Removal({ list, index, onRemoved, onClose }: Props) {
  const editor = useEditor();
  const [{ replacement, cascade }, field] = useForm({ replacement: "", cascade: true });
  const others = thingsIn(editor.form, editor.scenario, list);
  const [thing] = others.splice(index, 1);
  if (!thing) return null;
  const uses = usesOfEntry(editor, [list, index]);
  const dependents = uses.map((use) => (replacement ? undefined : dependentEntry(editor, use)));

  const remove = () => {
    // The list is written out first, since it may so far be only the ruleset's default.
    const all = thingsIn(editor.form, editor.scenario, list).map((each) => each.value);
    const gone = [[list, index], ...dependents.flatMap((path) => (path && cascade ? [path] : []))];
    const left = without({ ...editor.scenario, [list]: all }, gone);
    editor.edit(repointed(editor.form, left, list, new Map([[thing.id, replacement]])));
    onRemoved();
  };

  return (
    <Dialog title={`Remove ${nameOf(editor, thing)}?`} onClose={onClose}>
      <p>It is used in {counted(uses.length, "place")}:</p>
      <ul class="uses">
        {uses.map((path, place) => (
          <li key={path.join()}>
            {breadcrumb(editor, path)}
            {!replacement && (
              <strong>{cascade && dependents[place] ? " (goes too)" : " (to mend)"}</strong>
            )}
          </li>
        ))}
      </ul>
      <Select
        label="In its place, use"
        {...field("replacement")}
        none="Nothing"
        options={others.map((each) => [each.id, nameOf(editor, each)])}
      />
      {dependents.some(Boolean) && (
        <Toggle label="Also remove what needs it" {...field("cascade")} />
      )}
      <div class="row fill">
        <Button onClick={onClose}>Keep it</Button>
        <Button class="grave" onClick={remove}>
          Remove it
        </Button>
      </div>
    </Dialog>
  );
}
