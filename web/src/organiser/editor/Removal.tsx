import { useState } from "preact/hooks";
import { Button } from "../../widgets/buttons";
import { Dialog } from "../../widgets/Dialog";
import { Select, Toggle } from "../../widgets/fields";
import { counted } from "../../widgets/words";
import { useEditor } from "./context";
import { repointed, thingsIn } from "./references";
import { nameOf, trail } from "./summaries";
import { hangingOn, usesOfEntry, without } from "./uses";

interface Props {
  list: string;
  index: number;
  onRemoved: () => void;
  onClose: () => void;
}

export function Removal({ list, index, onRemoved, onClose }: Props) {
  const editor = useEditor();
  const [heir, setHeir] = useState("");
  const [sweep, setSweep] = useState(true);
  const others = thingsIn(editor.form, editor.scenario, list);
  const [thing] = others.splice(index, 1);
  if (!thing) return null;
  const uses = usesOfEntry(editor, [list, index]);
  const hanging = uses.map((use) => (heir ? undefined : hangingOn(editor, use)));

  const remove = () => {
    // The list is written out first, since it may so far be only the ruleset's default.
    const all = thingsIn(editor.form, editor.scenario, list).map((each) => each.value);
    const gone = [[list, index], ...hanging.flatMap((path) => (path && sweep ? [path] : []))];
    const left = without({ ...editor.scenario, [list]: all }, gone);
    editor.edit(repointed(editor.form, left, list, new Map([[thing.id, heir]])));
    onRemoved();
  };

  return (
    <Dialog title={`Remove ${nameOf(editor, thing)}?`} onClose={onClose}>
      <p>It is used in {counted(uses.length, "place")}:</p>
      <ul class="uses">
        {uses.map((path, place) => (
          <li key={path.join()}>
            {trail(editor, path)}
            {!heir && <strong>{sweep && hanging[place] ? " (goes too)" : " (to mend)"}</strong>}
          </li>
        ))}
      </ul>
      <Select
        label="In its place, use"
        value={heir}
        onChange={setHeir}
        options={[
          ["", "Nothing"],
          ...others.map((each): [string, string] => [each.id, nameOf(editor, each)]),
        ]}
      />
      {hanging.some(Boolean) && (
        <Toggle label="Also remove what needs it" value={sweep} onChange={setSweep} />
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
