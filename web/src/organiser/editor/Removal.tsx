import { useState } from "preact/hooks";
import { Button } from "../../widgets/Do";
import { Select } from "../../widgets/fields";
import { Sheet } from "../../widgets/Sheet";
import { counted } from "../../widgets/words";
import { useDesk } from "./desk";
import { repointed, thingsIn, usesOf } from "./references";
import { type Path, within } from "./shapes";
import { nameOf, type Reading, trail } from "./summaries";

/** The places outside an entry that would be left naming nothing if it went. */
export function usesOfEntry({ form, scenario }: Reading, entry: Path): Path[] {
  if (entry.length !== 2) return [];
  const list = String(entry[0]);
  const ids = thingsIn(form, scenario, list).map((thing) => thing.id);
  const [own] = ids.splice(Number(entry[1]), 1);
  return usesOf(form, scenario, list)
    .filter(([id, path]) => id === own && !ids.includes(id) && !within(path, entry))
    .map(([, path]) => path);
}

interface Props {
  list: string;
  index: number;
  onRemoved: () => void;
  onClose: () => void;
}

export function Removal({ list, index, onRemoved, onClose }: Props) {
  const desk = useDesk();
  const [heir, setHeir] = useState("");
  const others = thingsIn(desk.form, desk.scenario, list);
  const [thing] = others.splice(index, 1);
  if (!thing) return null;
  const uses = usesOfEntry(desk, [list, index]);

  const remove = () => {
    const without = { ...desk.scenario, [list]: others.map((each) => each.value) };
    desk.edit(repointed(desk.form, without, list, new Map([[thing.id, heir]])));
    onRemoved();
  };

  return (
    <Sheet title={`Remove ${nameOf(desk, thing)}?`} onClose={onClose}>
      <p>It is used in {counted(uses.length, "place")}:</p>
      <ul class="uses">
        {uses.map((path) => (
          <li key={path.join()}>{trail(desk, path)}</li>
        ))}
      </ul>
      <Select
        label="In its place, use"
        value={heir}
        onChange={setHeir}
        options={[
          ["", "Nothing: mark each place for me to mend"],
          ...others.map((each): [string, string] => [each.id, nameOf(desk, each)]),
        ]}
      />
      <div class="row fill">
        <Button onClick={onClose}>Keep it</Button>
        <Button class="grave" onClick={remove}>
          Remove it
        </Button>
      </div>
    </Sheet>
  );
}
