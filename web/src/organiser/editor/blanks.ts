/** The values that a new entry starts with: as nearly valid as they can be made. */

import { EMBLEMS } from "../../connection";
import { trc } from "../../i18n";
import type { Many, Table } from "./protocol";
import { freshId, innerId, thingsFor } from "./references";
import {
  isValues,
  nameKey,
  type Path,
  type ScenarioDoc,
  type Shape,
  tableOf,
  textIn,
  type Values,
  valuesIn,
} from "./shapes";

/** Bright on a dark screen, and far enough apart to tell across a hall. */
export const COLOURS = {
  "#e8642c": trc("colour", "Orange"),
  "#9af0c8": trc("colour", "Mint"),
  "#6b8cff": trc("colour", "Blue"),
  "#ffe14d": trc("colour", "Yellow"),
  "#e070b8": trc("colour", "Pink"),
  "#4fd0ea": trc("colour", "Sky"),
  "#8fd14f": trc("colour", "Green"),
  "#b794ff": trc("colour", "Violet"),
  "#f5ecdc": trc("colour", "White"),
};

export function newEntry(doc: ScenarioDoc, many: Many, path: Path, others: unknown[]): unknown {
  if (many.of.kind !== "table") {
    const made = blank(doc, many.of, others) ?? "";
    const variant = tableOf(many.of, made);
    return variant && isValues(made) ? { ...made, ...inPlaceOfDefaults(variant, path) } : made;
  }
  const entry = blankTable(doc, many.of, others);
  return named(doc, many, path, others, entry, many.new);
}

export function copyOf(
  doc: ScenarioDoc,
  many: Many,
  path: Path,
  entry: unknown,
  others: unknown[],
): unknown {
  const name = textIn(valuesIn(entry)[nameKey(tableOf(many.of, entry)) ?? ""]);
  if (many.of.kind !== "table" || (!name && !valuesIn(entry).id)) return entry;
  return named(doc, many, path, others, valuesIn(entry), copyName(doc, name || many.new));
}

export function copyName({ form }: ScenarioDoc, name: string): string {
  return form.copied.replace("{name}", () => name);
}

export function blankTable(doc: ScenarioDoc, table: Table, others: unknown[] = []): Values {
  const values: Values = {};
  for (const { key, shape, required } of table.fields) {
    const taken = others.map((other) => valuesIn(other)[key]);
    const value = required ? blank(doc, shape, taken) : undefined;
    if (value !== undefined) values[key] = value;
  }
  return { ...values, ...table.starts };
}

/** Another choice for each field whose default is not offered at this path. */
export function inPlaceOfDefaults(table: Table, [list]: Path): Values {
  const values: Values = {};
  for (const { key, shape, default: usual } of table.fields) {
    const options = shape.kind === "reference" ? shape.options : [];
    const barred = options.filter(({ not_in }) => not_in.includes(String(list)));
    const other = options.find((each) => !each.if_set && !barred.includes(each));
    if (other && barred.some(({ value }) => value === usual)) values[key] = other.value;
  }
  return values;
}

/** A scenario holds a choice of way only by its keys, so all but the usual first way start with one. */
export function startOfWay(doc: ScenarioDoc, table: Table, way: number): Values {
  const field = table.fields.find(({ key }) => way > 0 && key === table.ways[way]?.keys[0]);
  return field ? { [field.key]: blank(doc, field.shape, []) ?? "" } : {};
}

function named(
  doc: ScenarioDoc,
  many: Many,
  path: Path,
  others: unknown[],
  entry: Values,
  name: string,
): Values {
  const table = many.of as Table;
  const id = () =>
    path.length === 1 ? freshId(doc, String(path[0]), name) : innerId(many, others, name);
  const wanted = (key?: string) =>
    table.fields.some((field) => field.key === key && (field.required || key in entry));
  const key = nameKey(table);
  return {
    ...entry,
    ...(key && wanted(key) && { [key]: name }),
    ...(wanted("id") && { id: id() }),
  };
}

function blank(doc: ScenarioDoc, shape: Shape, taken: unknown[]): unknown {
  const unused = <T>(options: T[]) => options.find((each) => !taken.includes(each)) ?? options[0];
  switch (shape.kind) {
    case "colour":
      return unused(Object.keys(COLOURS));
    case "emblem":
      return unused(Object.keys(EMBLEMS));
    case "flag":
      return false;
    case "number":
      return unused([...taken, 0].map((_, index) => index + 1));
    case "fixed":
      return shape.value;
    case "choice":
      return shape.options.find((option) => option.offered)?.value;
    case "reference":
      return unused(thingsFor(doc, shape).map((thing) => thing.id));
    case "table":
      return blankTable(doc, shape);
    case "variants": {
      const first = shape.variants.find((variant) => variant.offered);
      return first && { [shape.tag]: first.value, ...blankTable(doc, first.table) };
    }
    case "list": {
      const entries: unknown[] = [];
      while (entries.length < shape.least) entries.push(newEntry(doc, shape, [], entries));
      return entries;
    }
    default:
      return undefined;
  }
}
