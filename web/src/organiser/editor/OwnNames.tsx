/** Entries that are known by their keys, which the organiser names and puts in order: the phases. */

import { useState } from "preact/hooks";
import { tr } from "../../i18n";
import { Button } from "../../widgets";
import { NAME_LENGTH } from "../../widgets/fields";
import { blankTable } from "./blanks";
import { anchor, problemsAt, useEditor } from "./context";
import { MoveButtons, moved } from "./Entries";
import { Body } from "./groups";
import type { InputProps } from "./inputs";
import { Notes } from "./Notes";
import type { Many, Table } from "./protocol";
import { Removal } from "./Removal";
import { freshId } from "./references";
import { valuesIn, withKey, withKeysChanged } from "./shapes";
import { nameOfKey, numbered } from "./summaries";
import { usesOfEntry } from "./uses";

export function OwnNames({ field, many, value, path, set }: InputProps & { many: Many }) {
  const editor = useEditor();
  const [removing, setRemoving] = useState<string>();
  const entries = valuesIn(value);
  const keys = Object.keys(entries);
  const list = String(path[0]);
  const keyFor = (name: string, own?: string) =>
    freshId(editor.form, editor.scenario, list, name, own);

  const hasNames = (many.of as Table).fields.some(({ key }) => key === "name");
  /** It is given a `name` only if it would otherwise be called something else. */
  const called = (entry: unknown, key: string, name: string) => {
    const isNeeded = name.trim() && name !== nameOfKey(editor, many, key, {});
    return hasNames ? withKey(valuesIn(entry), "name", isNeeded ? name : undefined) : entry;
  };

  const add = () => {
    const key = keyFor(many.new);
    set({ ...entries, [key]: called(blankTable(editor, many.of as Table), key, many.new) });
    editor.show([...path, key]);
  };
  const removed = () => {
    editor.show(path, ":scope > .add");
    setRemoving(undefined);
  };

  const draw = (key: string, index: number) => {
    const [here, title] = [[...path, key], nameOfKey(editor, many, key, entries[key])];
    const rename = (name: string) => {
      const fresh = keyFor(name, key);
      const named = { ...entries, [key]: called(entries[key], fresh, name) };
      set(withKeysChanged(named, (each) => (each === key ? fresh : each)));
    };
    const move = (by: number, tool: string) => {
      set(Object.fromEntries(moved(Object.entries(entries), index, by)));
      editor.show(here, tool);
    };
    const remove = () => {
      if (usesOfEntry(editor, here).length) return setRemoving(key);
      set(withKey(entries, key, undefined));
      removed();
    };
    return (
      <li key={index} id={anchor(here)} class="entry entry-body">
        <div class="row entry-head">
          <Name label={numbered(many, index)} name={title} onChange={rename} />
          <div class="tools">
            <MoveButtons of={title} index={index} count={keys.length} move={move} />
            <Button class="plain" about={title} off={keys.length < 2} onClick={remove}>
              {tr("Remove")}
            </Button>
          </div>
        </div>
        <Body
          shape={many.of}
          path={here}
          elsewhere={["name"]}
          value={entries[key]}
          set={(next) => set({ ...entries, [key]: next })}
        />
      </li>
    );
  };

  return (
    <fieldset id={anchor(path)} class="setting whole many own-names">
      <legend>{field.label}</legend>
      <Notes help={field.help} problems={problemsAt(editor, path, keys)} />
      <ul class="entries">{keys.map(draw)}</ul>
      <Button class="add" onClick={add}>
        {many.add}
      </Button>
      {removing && (
        <Removal
          list={list}
          step={removing}
          onRemoved={removed}
          onClose={() => setRemoving(undefined)}
        />
      )}
    </fieldset>
  );
}

/** Kept as typed while it has the focus, since a key holds no spaces or capitals. */
function Name(props: { label: string; name: string; onChange: (name: string) => void }) {
  const [typed, setTyped] = useState<string>();
  return (
    <input
      type="text"
      autocomplete="off"
      aria-label={props.label}
      maxLength={NAME_LENGTH}
      value={typed ?? props.name}
      onInput={({ currentTarget }) => {
        setTyped(currentTarget.value);
        props.onChange(currentTarget.value);
      }}
      onBlur={() => setTyped(undefined)}
    />
  );
}
