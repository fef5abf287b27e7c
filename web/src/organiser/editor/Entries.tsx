/** Lists: of things that open one at a time, and of single values. */

import type { ComponentChildren } from "preact";
import { tr } from "../../i18n";
import { Button, Drawing, Emblem, IconButton } from "../../widgets";
import { copyOf, newEntry } from "./blanks";
import { isSetAround } from "./conditions";
import { anchor, type InputProps, problemsAt, useEditor } from "./context";
import { Body, entryField } from "./groups";
import { Notes, ProblemCount } from "./Notes";
import type { Many } from "./protocol";
import { RemoveButton } from "./Removal";
import { innerId } from "./references";
import { listIn, nameKey, same, tableOf, textIn, valuesIn, within } from "./shapes";
import { gistOf, numbered, titleOf } from "./summaries";

const UP = "M12 19V5M6 11l6-6 6 6";
const DOWN = "M12 5v14M6 13l6 6 6-6";
const FOLD = "M9 6l6 6-6 6";

type Props = InputProps & { many: Many };

export function Entries(props: Props) {
  const { many, path, set } = props;
  const editor = useEditor();
  const entries = listIn(props.value);
  const full = entries.length >= (many.most ?? Infinity);

  const draw = (entry: unknown, index: number) => {
    const here = [...path, index];
    const open = within(editor.opened, here);
    const title = titleOf(editor, many.of, entry, many.noun);
    const gist = gistOf(editor, many.of, entry);
    const { colour, emblem, id } = valuesIn(entry);
    const remark = editor.remarks.find((each) => same(each.path, here))?.words;
    const kept =
      isKept(many, entries, id) && (!many.kept_if || isSetAround(editor, path, many.kept_if));
    const change = (next: unknown) => {
      // Nothing refers to an inner entry, so its id can simply follow its name.
      const key = nameKey(tableOf(many.of, next)) ?? "";
      const name = valuesIn(next)[key];
      const follows = id && path.length > 1 && !kept && !editor.keepsIds;
      const renamed = follows && name !== valuesIn(entry)[key];
      const others = spliced(entries, index, 1);
      const made = renamed ? { ...valuesIn(next), id: innerId(many, others, name) } : next;
      set(spliced(entries, index, 1, made));
    };
    const move = (by: number, tool: string) => {
      set(moved(entries, index, by));
      editor.show([...path, index + by], tool);
    };
    const duplicate = () => {
      set(spliced(entries, index + 1, 0, copyOf(editor, many, path, entry, entries)));
      editor.show([...path, index + 1]);
    };
    const drop = () => set(spliced(entries, index, 1));
    return (
      <li key={index} id={anchor(here)} class={`entry ${open ? "open" : ""}`}>
        <div class="row entry-head">
          <button
            type="button"
            aria-expanded={open}
            onClick={() => editor.open(open ? path : here)}
          >
            <Drawing strokes={FOLD} />
            {typeof emblem === "string" && (
              <Emblem of={{ emblem, colour: textIn(colour) || "currentColor" }} />
            )}
            <span class="grow">
              <bdi class="clipped">{title}</bdi>
              {remark && <small class="remark">{remark}</small>}
              {gist && !open && <small class="subtext clipped">{gist}</small>}
            </span>
            <ProblemCount of={problemsAt(editor, here)} />
          </button>
          {open && (
            <div class="tools">
              <MoveButtons of={title} index={index} count={entries.length} move={move} />
              <Button class="plain" about={title} off={full} onClick={duplicate}>
                {tr("Duplicate")}
              </Button>
              {!kept && <RemoveButton entry={here} title={title} drop={drop} />}
            </div>
          )}
        </div>
        {open && (
          <div class="entry-body">
            <Body shape={many.of} path={here} value={entry} set={change} />
          </div>
        )}
      </li>
    );
  };

  return (
    <List {...props}>{entries.length > 0 && <ul class="entries">{entries.map(draw)}</ul>}</List>
  );
}

export function Rows(props: Props) {
  const { many, path, set } = props;
  const editor = useEditor();
  const entries = listIn(props.value);
  const fixed = entries.length === many.least && many.least === many.most;
  return (
    <List {...props}>
      <div class="value-rows">
        {entries.map((entry, index) => {
          const label = numbered(many, index);
          const move = (by: number, tool: string) => {
            set(moved(entries, index, by));
            editor.show(path, `.value-rows > :nth-child(${index + by + 1}) ${tool}`);
          };
          return (
            <div key={index} class="value-row">
              <editor.Input
                bare
                field={entryField(many, label)}
                path={[...path, index]}
                value={entry}
                set={(next) => set(spliced(entries, index, 1, next ?? ""))}
              />
              {!fixed && (
                <>
                  <MoveButtons of={label} index={index} count={entries.length} move={move} />
                  <IconButton
                    icon="close"
                    label={tr("Remove {name}", { name: label })}
                    onClick={() => {
                      set(spliced(entries, index, 1));
                      editor.show(path, ":scope > .add");
                    }}
                  />
                </>
              )}
            </div>
          );
        })}
      </div>
    </List>
  );
}

function List(props: Props & { children: ComponentChildren }) {
  const { field, many, path, value, set, bare, children } = props;
  const editor = useEditor();
  const entries = listIn(value);
  const add = () => {
    set([...entries, newEntry(editor, many, path, entries)]);
    editor.show([...path, entries.length]);
  };
  return (
    <fieldset id={anchor(path)} class="setting whole many">
      <legend class={bare ? "unseen" : ""}>{field.label}</legend>
      <Notes help={field.help} problems={problemsAt(editor, path, [...entries.keys()])} />
      {bare && !entries.length && <p class="empty">{tr("There are none yet.")}</p>}
      {children}
      {entries.length < (many.most ?? Infinity) && (
        <Button class="add" onClick={add}>
          {many.add}
        </Button>
      )}
    </fieldset>
  );
}

export function MoveButtons(props: {
  of: string;
  index: number;
  count: number;
  move: (by: number, tool: string) => void;
}) {
  const { of, index, count, move } = props;
  return (
    <>
      <Button
        class="plain up"
        label={tr("Move {name} up", { name: of })}
        off={!index}
        onClick={() => move(-1, ".up")}
      >
        <Drawing strokes={UP} />
      </Button>
      <Button
        class="plain down"
        label={tr("Move {name} down", { name: of })}
        off={index === count - 1}
        onClick={() => move(1, ".down")}
      >
        <Drawing strokes={DOWN} />
      </Button>
    </>
  );
}

/** Whether the rules need an entry with this id, and it is the only one. */
function isKept(many: Many, entries: unknown[], id: unknown): boolean {
  const twins = entries.filter((entry) => valuesIn(entry).id === id);
  return many.kept.includes(textIn(id)) && twins.length === 1;
}

function spliced<T>(entries: T[], index: number, gone: number, ...put: T[]): T[] {
  return [...entries.slice(0, index), ...put, ...entries.slice(index + gone)];
}

export function moved<T>(entries: T[], index: number, by: number): T[] {
  return spliced(spliced(entries, index, 1), index + by, 0, entries[index] as T);
}
