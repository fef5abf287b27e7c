import { tr, trc, trn } from "../../i18n";
import { Button, Dialog } from "../../widgets";
import { Select, Toggle } from "../../widgets/fields";
import { useForm } from "../../widgets/forms";
import { useEditor } from "./context";
import { repointed, thingsIn } from "./references";
import { valueOrDefault, within } from "./shapes";
import { breadcrumb, nameOf } from "./summaries";
import { dependentEntry, placeOf, usesOfEntry, without } from "./uses";

interface Props {
  list: string;
  step: string | number;
  onRemoved: () => void;
  onClose: () => void;
}

export function Removal({ list, step, onRemoved, onClose }: Props) {
  const editor = useEditor();
  const [{ replacement, cascade }, field] = useForm({ replacement: "", cascade: true });
  const others = thingsIn(editor.form, editor.scenario, list);
  const ids = others.map((each) => each.id);
  const [thing] = others.splice(placeOf(ids, step), 1);
  if (!thing) return null;
  const uses = usesOfEntry(editor, [list, step]);
  const dependents = uses.map((use) => (replacement ? undefined : dependentEntry(editor, use)));
  const alsoGone = dependents.flatMap((path) => (path && cascade ? [path] : []));

  const remove = () => {
    // The list is written out first, since it may so far be only the ruleset's default.
    const own = editor.form.table.fields.find(({ key }) => key === list);
    const all = own && valueOrDefault(own, editor.scenario);
    const left = without({ ...editor.scenario, [list]: all }, [[list, step], ...alsoGone]);
    editor.edit(repointed(editor.form, left, list, new Map([[thing.id, replacement]])));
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
