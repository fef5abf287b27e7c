/** A table's fields, each with the control for its shape. */

import { Fragment } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { tr, trc } from "../../i18n";
import { Select } from "../../widgets/fields";
import { AmountInput } from "./Amount";
import { startOfWay } from "./blanks";
import { applies, withChange } from "./conditions";
import { problemsAt, type Slot, useEditor } from "./context";
import { Entries, Rows } from "./Entries";
import { Fold } from "./Fold";
import { Group, Named } from "./groups";
import { InvalidValue, UnknownKey } from "./InvalidValue";
import {
  ChoiceInput,
  FlagInput,
  type InputProps,
  NumberInput,
  optionsFor,
  TextInput,
} from "./inputs";
import { Keyed, ReferenceTicks } from "./keyed";
import { Notes } from "./Notes";
import { OwnNames } from "./OwnNames";
import { ColourInput, EmblemInput, Ticks } from "./pickers";
import type { Field, Table } from "./protocol";
import { freshId } from "./references";
import { Sketch } from "./Sketch";
import {
  isValues,
  nameKey,
  type Shape,
  type Values,
  valueOrDefault,
  within,
  withKey,
} from "./shapes";
import { UploadInput, UploadList } from "./uploads";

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
        <Input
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

export function Input(props: InputProps) {
  const editor = useEditor();
  const { shape, label } = props.field;
  if (!fits(shape, props.value))
    return <InvalidValue {...props} label={label} fix={tr("Start it afresh")} />;
  switch (shape.kind) {
    case "text":
    case "prose":
      return <TextInput {...props} />;
    case "upload":
      return <UploadInput {...props} />;
    case "number":
      return <NumberInput {...props} />;
    case "amount":
      return <AmountInput {...props} lookup={shape.lookup} />;
    case "flag":
      return <FlagInput {...props} />;
    case "colour":
      return <ColourInput {...props} />;
    case "emblem":
      return <EmblemInput {...props} />;
    case "choice":
      return <ChoiceInput {...props} options={shape.options} />;
    case "reference":
      return <ChoiceInput {...props} options={optionsFor(editor, shape, props.path)} />;
    case "table":
    case "variants":
      return <Group {...props} shape={shape} />;
    case "named":
      if (props.path.join() === "uploads") return <UploadList {...props} />;
      if (shape.keyed_by) return <Keyed {...props} many={shape} reference={shape.keyed_by} />;
      return shape.own ? <OwnNames {...props} many={shape} /> : <Named {...props} many={shape} />;
    case "list":
      if (shape.ticks && shape.of.kind === "reference")
        return <ReferenceTicks {...props} many={shape} reference={shape.of} />;
      if (shape.of.kind === "choice") return <Ticks {...props} options={shape.of.options} />;
      return shape.of.kind === "table" || shape.of.kind === "variants" ? (
        <Entries {...props} many={shape} />
      ) : (
        <Rows {...props} many={shape} />
      );
    default:
      return (
        <InvalidValue
          {...props}
          label={tr("{field} (set only in the file)", { field: label })}
          fix={tr("Take it out")}
        />
      );
  }
}

function fits(shape: Shape, value: unknown): boolean {
  if (value === undefined) return true;
  if (shape.kind === "list") return Array.isArray(value);
  if (shape.kind === "amount") return !Array.isArray(value);
  if (shape.kind === "flag") return typeof value === "boolean";
  if (["table", "variants", "named"].includes(shape.kind)) return isValues(value);
  return typeof value !== "object";
}
