/** A table's fields, each with the control for its shape. */

import { Fragment } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { tr, trc } from "../../i18n";
import { Select } from "../../widgets/fields";
import { startOfWay } from "./blanks";
import { applies, withChange } from "./conditions";
import { problemsAt, type Slot, useEditor } from "./context";
import { Fold } from "./Fold";
import { InvalidValue, UnknownKey } from "./InvalidValue";
import { Notes } from "./Notes";
import type { Field, Table } from "./protocol";
import { freshId } from "./references";
import { Sketch } from "./Sketch";
import { nameKey, type Values, valueOrDefault, within, withKey } from "./shapes";

interface Props extends Slot<Values> {
  table: Table;
  /** The keys to draw, where the table is spread over sections. */
  only?: string[];
  /** Keys that something else draws. */
  elsewhere?: string[];
}

export function Fields({ table, value: values, path, set, only, elsewhere = [] }: Props) {
  const editor = useEditor();
  const [picked, setPicked] = useState(0);
  const given = table.ways.findIndex((way) => way.keys.some((key) => key in values));
  // Remembers the way in use, or emptying its last field would hide that field in mid-edit.
  useLayoutEffect(() => setPicked((was) => (given < 0 ? was : given)), [given]);
  const way = table.ways[given < 0 ? picked : given];
  const wayKeys = table.ways.flatMap((each) => each.keys);

  const isShown = (field: Field) => {
    if (field.shape.kind === "id" || field.shape.kind === "fixed") return isWrong(field);
    if (elsewhere.includes(field.key)) return isWrong(field);
    if (field.key in values || isWrong(field)) return true;
    if (wayKeys.includes(field.key)) return way?.keys.includes(field.key);
    return applies(editor, table, path, values, field);
  };
  const isWrong = (field: Field) => problemsAt(editor, [...path, field.key]).length > 0;
  const isInUse = (field: Field) =>
    field.key in values || isWrong(field) || within(editor.opened, [...path, field.key]);
  const fields = (
    only?.flatMap((key) => table.fields.filter((field) => field.key === key)) ?? table.fields
  ).filter(isShown);
  const headings = new Set(["", ...fields.map((field) => field.under)]);
  const known = [...table.fields.map((field) => field.key), ...elsewhere];
  const strays = Object.keys(values).filter((key) => !known.includes(key));

  const draw = (field: Field) => {
    const { key, shape } = field;
    const slot = {
      path: [...path, key],
      value: valueOrDefault(field, values),
      set: (value: unknown) => set(withChange(editor, table, path, values, field, value)),
    };
    if (shape.kind === "id" || shape.kind === "fixed") {
      const name = values[nameKey(table) ?? ""];
      const right = () =>
        shape.kind === "fixed" ? shape.value : freshId(editor, String(path[0]), name);
      const label = shape.kind === "id" ? tr("Its id in the file") : field.label;
      return <InvalidValue key={key} {...slot} label={label} fix={tr("Put it right")} to={right} />;
    }
    return (
      <Fragment key={key}>
        <editor.Input
          field={field}
          bare={key === only?.[0] && (only.length === 1 || shape.kind === "list")}
          {...slot}
        />
        {path[0] === "sites" && path.length === 2 && key === "y" && (
          <Sketch site={Number(path[1])} onPlace={(x, y) => set({ ...values, x, y })} />
        )}
      </Fragment>
    );
  };

  return (
    <>
      <Notes problems={problemsAt(editor, path, [...known, ...strays])} />
      {strays.map((key) => (
        <UnknownKey key={key} stray={key} table={table} value={values} path={path} set={set} />
      ))}
      {way && (
        <Select
          label={trc("editor", "When")}
          value={String(table.ways.indexOf(way))}
          options={table.ways.map((each, index) => [String(index), each.label])}
          onChange={(index) => {
            setPicked(Number(index));
            const rest = wayKeys.reduce((left, key) => withKey(left, key, undefined), values);
            set({ ...rest, ...startOfWay(editor, table, Number(index)) });
          }}
        />
      )}
      {[...headings].map((heading) => {
        const under = fields.filter((field) => field.under === heading);
        if (table.folded.includes(heading)) {
          return (
            <Fold key={heading} heading={heading} wanted={under.some(isInUse)}>
              {under.map(draw)}
            </Fold>
          );
        }
        return (
          under.length > 0 && (
            <div key={heading} class="settings">
              {heading && <h3>{heading}</h3>}
              {under.map(draw)}
            </div>
          )
        );
      })}
    </>
  );
}
