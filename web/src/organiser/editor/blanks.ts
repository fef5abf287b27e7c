/** What a new entry starts as: as near to sound as it can be without the organiser's own words. */

import { EMBLEMS } from "../../connection/protocol";
import { freshId, thingsIn } from "./references";
import {
  type Many,
  nameKey,
  type Path,
  type Shape,
  type Table,
  tableOf,
  textIn,
  type Values,
  valuesIn,
} from "./shapes";
import type { Reading } from "./summaries";

/** Bright on a dark screen, and far enough apart to tell across a hall. */
export const COLOURS = {
  "#e8642c": "Orange",
  "#9af0c8": "Mint",
  "#6b8cff": "Blue",
  "#ffe14d": "Yellow",
  "#e070b8": "Pink",
  "#4fd0ea": "Sky",
  "#8fd14f": "Green",
  "#b794ff": "Violet",
  "#f5ecdc": "White",
};

export function newEntry(reading: Reading, many: Many, path: Path, others: unknown[]): unknown {
  if (many.of.kind !== "table") return blank(reading, many.of, others) ?? "";
  const entry = blankTable(reading, many.of, others);
  return named(reading, many.of, path, entry, `New ${many.noun}`);
}

export function copyOf(reading: Reading, many: Many, path: Path, entry: unknown): unknown {
  const name = textIn(valuesIn(entry)[nameKey(tableOf(many.of, entry)) ?? ""]);
  if (many.of.kind !== "table" || (!name && !valuesIn(entry).id)) return entry;
  return named(reading, many.of, path, valuesIn(entry), `${name || many.noun} (copy)`);
}

export function blankTable(reading: Reading, table: Table, others: unknown[] = []): Values {
  const values: Values = {};
  for (const { key, shape, required } of table.fields) {
    const taken = others.map((other) => valuesIn(other)[key]);
    const value = required ? blank(reading, shape, taken) : undefined;
    if (value !== undefined) values[key] = value;
  }
  return values;
}

function named(reading: Reading, table: Table, path: Path, entry: Values, name: string): Values {
  const wanted = (key?: string) =>
    table.fields.some((field) => field.key === key && (field.required || key in entry));
  const key = nameKey(table);
  return {
    ...entry,
    ...(key && wanted(key) && { [key]: name }),
    ...(wanted("id") && { id: freshId(reading.form, reading.scenario, String(path[0]), name) }),
  };
}

function blank(reading: Reading, shape: Shape, taken: unknown[]): unknown {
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
      return unused(thingsIn(reading.form, reading.scenario, shape.to).map((thing) => thing.id));
    case "table":
      return blankTable(reading, shape);
    case "variants": {
      const first = shape.variants.find((variant) => variant.offered);
      return first && { [shape.tag]: first.value, ...blankTable(reading, first.table) };
    }
    case "list": {
      const entries: unknown[] = [];
      while (entries.length < shape.least) entries.push(newEntry(reading, shape, [], entries));
      return entries;
    }
    default:
      return undefined;
  }
}
