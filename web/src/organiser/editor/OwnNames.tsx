/** Entries that are known by their keys, which the organiser names and puts in order: the phases. */

import { Button } from "../../widgets";
import { NAME_LENGTH } from "../../widgets/fields";
import { blankTable } from "./blanks";
import { anchor, type InputProps, problemsAt, useEditor } from "./context";
import { MoveButtons, moved } from "./Entries";
import { Body } from "./groups";
import { AsTyped } from "./inputs";
import { Notes } from "./Notes";
import type { Many, Table } from "./protocol";
import { RemoveButton } from "./Removal";
import { freshId } from "./references";
import { fieldOf, valuesIn, withKey, withKeysChanged } from "./shapes";
import { nameOfKey, numbered } from "./summaries";

export function OwnNames({ field, many, value, path, set }: InputProps & { many: Many }) {
  const editor = useEditor();
  const entries = valuesIn(value);
  const keys = Object.keys(entries);
  const keyFor = (name: string, own?: string) => freshId(editor, String(path[0]), name, own);
  const hasNames = fieldOf(many.of as Table, "name");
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
    const drop = () => set(withKey(entries, key, undefined));
    return (
      <li key={index} id={anchor(here)} class="entry entry-body">
        <div class="row entry-head">
          <AsTyped
            aria-label={numbered(many, index)}
            maxLength={NAME_LENGTH}
            value={title}
            set={rename}
          />
          <div class="tools">
            <MoveButtons of={title} index={index} count={keys.length} move={move} />
            <RemoveButton entry={here} title={title} off={keys.length < 2} drop={drop} />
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
    </fieldset>
  );
}
