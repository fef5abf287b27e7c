import { useState } from "preact/hooks";
import { Button } from "../../widgets/Do";
import { Select, Toggle } from "../../widgets/fields";
import { Sheet } from "../../widgets/Sheet";
import { counted } from "../../widgets/words";
import { useDesk } from "./desk";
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
  const desk = useDesk();
  const [heir, setHeir] = useState("");
  const [sweep, setSweep] = useState(true);
  const others = thingsIn(desk.form, desk.scenario, list);
  const [thing] = others.splice(index, 1);
  if (!thing) return null;
  const uses = usesOfEntry(desk, [list, index]);
  const hanging = uses.map((use) => (heir ? undefined : hangingOn(desk, use)));

  const remove = () => {
    // The list is written out first, since it may so far be only the ruleset's default.
    const all = thingsIn(desk.form, desk.scenario, list).map((each) => each.value);
    const gone = [[list, index], ...hanging.flatMap((path) => (path && sweep ? [path] : []))];
    const left = without({ ...desk.scenario, [list]: all }, gone);
    desk.edit(repointed(desk.form, left, list, new Map([[thing.id, heir]])));
    onRemoved();
  };

  return (
    <Sheet title={`Remove ${nameOf(desk, thing)}?`} onClose={onClose}>
      <p>It is used in {counted(uses.length, "place")}:</p>
      <ul class="uses">
        {uses.map((path, place) => (
          <li key={path.join()}>
            {trail(desk, path)}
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
          ...others.map((each): [string, string] => [each.id, nameOf(desk, each)]),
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
    </Sheet>
  );
}
