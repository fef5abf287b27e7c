/** Tables inside a table. */

import { useState } from "preact/hooks";
import { tr } from "../../i18n";
import { Button } from "../../widgets";
import { TextField, Toggle } from "../../widgets/fields";
import { blankTable, inPlaceOfDefaults } from "./blanks";
import { anchor, type InputProps, problemsAt, type Slot, useEditor } from "./context";
import { Fields } from "./Fields";
import { InvalidValue } from "./InvalidValue";
import { Notes } from "./Notes";
import type { Field, Many, Table, Variants } from "./protocol";
import { slug } from "./references";
import {
  isValues,
  nameKey,
  type Shape,
  tableOf,
  textIn,
  type Values,
  valuesIn,
  withKey,
} from "./shapes";
import { nameOfKey } from "./summaries";

/** A table within a table. An optional one is switched on by a checkbox. */
export function Group(props: InputProps & { shape: Table | Variants }) {
  const { field, shape, value, path, set } = props;
  const editor = useEditor();
  const optional = !field.required && field.default === null;
  const present = !optional || value !== undefined;
  const bare = props.bare || field.under === field.label;
  const blank = () => (shape.kind === "table" ? blankTable(editor, shape) : {});
  return (
    <fieldset id={anchor(path)} class={`setting whole subtable ${bare ? "bare" : ""}`}>
      <legend class={bare || optional ? "unseen" : ""}>{field.label}</legend>
      {optional && (
        <Toggle
          label={field.label}
          value={present}
          onChange={(on) => set(on ? blank() : undefined)}
        />
      )}
      <Notes help={field.help} problems={[]} />
      {present && (
        <div class="inner">
          <Body shape={shape} value={value} path={path} set={set} />
        </div>
      )}
    </fieldset>
  );
}

export function Body({ shape, ...slot }: Slot & { shape: Shape; elsewhere?: string[] }) {
  const value = valuesIn(slot.value);
  if (slot.value !== undefined && !isValues(slot.value)) {
    const name = nameKey(tableOf(shape, value));
    const named = () => (name ? { [name]: textIn(slot.value) } : {});
    return <InvalidValue {...slot} label={tr("This entry")} fix={tr("Put it right")} to={named} />;
  }
  if (shape.kind === "variants") return <Variant {...slot} value={value} shape={shape} />;
  return shape.kind === "table" ? <Fields {...slot} value={value} table={shape} /> : null;
}

function Variant({ shape, ...slot }: Slot<Values> & { shape: Variants }) {
  const editor = useEditor();
  const { tag } = shape;
  const chosen = shape.variants.find((each) => each.value === slot.value[tag]);
  const offered = shape.variants.filter((each) => each.offered || each === chosen);
  const at = anchor([...slot.path, tag]);

  const switchTo = (value: string) => {
    const variant = shape.variants.find((each) => String(each.value) === value);
    if (!variant) return;
    const shared = variant.table.fields.filter((field) => field.key in slot.value);
    slot.set({
      [tag]: variant.value,
      ...blankTable(editor, variant.table),
      ...inPlaceOfDefaults(variant.table, slot.path),
      ...Object.fromEntries(shared.map(({ key }) => [key, slot.value[key]])),
    });
  };

  return (
    <>
      <div id={at} class="setting">
        <label for={`${at}:input`}>{tr("What kind")}</label>
        <select
          id={`${at}:input`}
          aria-describedby={`${at}:notes`}
          value={chosen?.value ?? ""}
          onChange={(event) => switchTo(event.currentTarget.value)}
        >
          {!chosen && <option value="">{tr("Choose…")}</option>}
          {[...new Set(offered.map((each) => each.under))].map((heading) => (
            <optgroup key={heading} label={heading || tr("Others")}>
              {offered
                .filter((each) => each.under === heading)
                .map((each) => (
                  <option key={each.value} value={each.value}>
                    {each.label}
                  </option>
                ))}
            </optgroup>
          ))}
        </select>
        <Notes
          id={`${at}:notes`}
          help={chosen?.help}
          problems={problemsAt(editor, chosen ? [...slot.path, tag] : slot.path)}
        />
      </div>
      {chosen && <Fields {...slot} table={chosen.table} elsewhere={[tag]} />}
    </>
  );
}

/** Entries that are named by their keys. If the ruleset has default ones, no more can be added. */
export function Named({ field, many, value, path, set, bare }: InputProps & { many: Many }) {
  const editor = useEditor();
  const [name, setName] = useState("");
  const [entries, usual] = [valuesIn(value), valuesIn(field.default)];
  const fresh = slug(name);
  const add = () => {
    set({ ...entries, [fresh]: many.of.kind === "table" ? blankTable(editor, many.of) : "" });
    setName("");
  };
  return (
    <fieldset id={anchor(path)} class="setting whole many">
      <legend class={bare ? "unseen" : ""}>{field.label}</legend>
      <Notes help={field.help} problems={problemsAt(editor, path, Object.keys(entries))} />
      <div class="named">
        {Object.entries(entries).map(([key, entry]) => (
          <div key={key} class="card">
            <editor.Input
              field={entryField(many, nameOfKey(editor, many, key, entry))}
              path={[...path, key]}
              value={entry}
              set={(next) => set({ ...entries, [key]: next ?? {} })}
            />
            {!(key in usual) && (
              <Button
                about={nameOfKey(editor, many, key, entry)}
                onClick={() => set(withKey(entries, key, undefined))}
              >
                {tr("Remove")}
              </Button>
            )}
          </div>
        ))}
      </div>
      {!Object.keys(usual).length && (
        <div class="row target-fields">
          <TextField label={many.add} value={name} onChange={setName} />
          <Button off={!fresh || Object.keys(entries).includes(fresh)} onClick={add}>
            {tr("Add it")}
          </Button>
        </div>
      )}
    </fieldset>
  );
}

export function entryField(many: Many, label: string): Field {
  const wordless = { help: "", under: "", unset: "", only_if: {}, brings: {}, also_in: "" };
  return { ...wordless, key: "", shape: many.of, label, required: true, default: null };
}
