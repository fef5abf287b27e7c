/** Values that go by the scenario's own things: a number for each counter, a tick for each phase. */

import { tr } from "../../i18n";
import { IconButton, labelled } from "../../widgets";
import { Select } from "../../widgets/fields";
import { anchor, type InputProps, problemsAt, useEditor } from "./context";
import { Rows } from "./Entries";
import { entryField } from "./groups";
import { optionsFor } from "./inputs";
import { Notes } from "./Notes";
import { Ticks } from "./pickers";
import type { Many, Reference } from "./protocol";
import { listIn, textIn, valuesIn, withKey } from "./shapes";
import { missing, nameFor } from "./summaries";

const MOST_TICKS = 12;

type Props = InputProps & { many: Many; reference: Reference };

export function Keyed({ field, many, reference, value, path, set }: Props) {
  const editor = useEditor();
  const entries = valuesIn(value);
  const offered = optionsFor(editor, reference, path).filter((option) => option.offered);
  const left = offered.filter((option) => !Object.keys(entries).includes(String(option.value)));
  const add = (key: string) => {
    set({ ...entries, [key]: 1 });
    editor.show([...path, key]);
  };
  return (
    <fieldset id={anchor(path)} class="setting whole keyed">
      <legend>{field.label}</legend>
      <Notes help={field.help} problems={problemsAt(editor, path, Object.keys(entries))} />
      {Object.entries(entries).map(([key, entry]) => {
        const name = nameFor(editor, reference, key) ?? missing(key);
        return (
          <div key={key} class="keyed-row">
            <editor.Input
              field={entryField(many, name)}
              path={[...path, key]}
              value={entry}
              set={(next) => set({ ...entries, [key]: next ?? "" })}
            />
            <IconButton
              icon="close"
              label={tr("{field}: remove {name}", { field: field.label, name })}
              onClick={() => {
                set(withKey(entries, key, undefined));
                editor.show(path, ":scope > .field select");
              }}
            />
          </div>
        );
      })}
      {left.length > 0 && (
        <Select
          bare
          label={labelled(field.label, many.add)}
          none={`${many.add}…`}
          value=""
          options={left.map((option) => [String(option.value), option.label])}
          onChange={add}
        />
      )}
      {!offered.length && <NoneYet reference={reference} />}
    </fieldset>
  );
}

/** A tick for each, unless there are so many that menus are shorter. */
export function ReferenceTicks({ reference, ...props }: Props) {
  const editor = useEditor();
  const { field, path, value } = props;
  const [list = "", index] = path;
  const itself =
    reference.to.includes(String(list)) && listIn(editor.scenario[list])[Number(index)];
  const options = optionsFor(editor, reference, path).map((option) =>
    option.value === valuesIn(itself).id ? { ...option, offered: false } : option,
  );
  if (options.length > MOST_TICKS) return <Rows {...props} />;
  for (const id of listIn(value).map(textIn)) {
    if (!options.some((option) => option.value === id))
      options.push({ value: id, label: missing(id), offered: false });
  }
  return options.some((option) => option.offered) || listIn(value).length ? (
    <Ticks {...props} options={options} />
  ) : (
    <fieldset id={anchor(path)} class="setting whole">
      <legend>{field.label}</legend>
      <NoneYet reference={reference} />
    </fieldset>
  );
}

function NoneYet({ reference }: { reference: Reference }) {
  const [key = ""] = reference.to;
  const { form, keepsIds } = useEditor();
  const section = form.sections.find((each) => each.keys.includes(key));
  const words = keepsIds
    ? tr("This game has none.")
    : tr("None yet. Add them under “{section}”.", { section: section?.label ?? "" });
  return <p class="small muted">{words}</p>;
}
