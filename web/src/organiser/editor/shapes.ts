/** Helpers for reading a scenario's values by the shapes of its form. */

import type { EditorForm, Field, Table } from "./protocol";

export type Values = Record<string, unknown>;
export type Path = (string | number)[];
export type Shape = Field["shape"];

export interface ScenarioDoc {
  form: EditorForm;
  scenario: Values;
}

export function isValues(value: unknown): value is Values {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** An uploaded file can hold any type anywhere, so these three give an empty value for a wrong one. */
export function valuesIn(value: unknown): Values {
  return isValues(value) ? value : {};
}

export function listIn(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

export function textIn(value: unknown): string {
  return typeof value === "object" ? "" : String(value ?? "");
}

export function languageOf(scenario: Values): string {
  return textIn(scenario.language) || "en";
}

export function valueOrDefault(field: Field, values: Values): unknown {
  const written = values[field.key];
  return field.shape.kind === "named" && !field.shape.own && isValues(written)
    ? { ...valuesIn(field.default), ...written }
    : (written ?? field.default ?? undefined);
}

export function tableOf(shape: Shape, value: unknown): Table | undefined {
  if (shape.kind === "table") return shape;
  if (shape.kind === "amount") return isValues(value) ? shape.lookup : undefined;
  if (shape.kind !== "variants") return undefined;
  return shape.variants.find((each) => each.value === valuesIn(value)[shape.tag])?.table;
}

export function fieldOf(table: Table | undefined, key: unknown): Field | undefined {
  return table?.fields.find((field) => field.key === key);
}

/** What is one step further along a path. */
export function valueAt(value: unknown, step: Path[number]): unknown {
  return typeof step === "number" ? listIn(value)[step] : valuesIn(value)[step];
}

export function shapeAt(shape: Shape, value: unknown, step: Path[number]): Shape | undefined {
  return "of" in shape ? shape.of : fieldOf(tableOf(shape, value), step)?.shape;
}

/** The field that an entry is called by, and that its id is made from. */
export function nameKey(table: Table | undefined): string | undefined {
  return table?.fields.find((field) => field.shape.kind === "text")?.key;
}

export function withKey(values: Values, key: string, value: unknown): Values {
  const { [key]: _, ...rest } = values;
  return value === undefined ? rest : { ...values, [key]: value };
}

/** With each key changed, and in its place. Of two that come to be the same, the first is kept. */
export function withKeysChanged(values: Values, change: (key: string) => string): Values {
  const pairs = Object.entries(values).map(([key, value]) => [change(key), value] as const);
  if (pairs.every(([key], index) => key === Object.keys(values)[index])) return values;
  return Object.fromEntries(
    pairs.filter(([key], index) => pairs.findIndex(([other]) => other === key) === index),
  );
}

/** As a file would have it: with nothing that is null, or says no more than a default. */
export function withoutDefaults(shape: Shape, value: unknown): unknown {
  if ("of" in shape && Array.isArray(value))
    return value.map((each) => withoutDefaults(shape.of, each));
  if (!isValues(value)) return value;
  const pairs = Object.entries(value).flatMap(([key, each]) => {
    const field = fieldOf(tableOf(shape, value), key);
    const inner = "of" in shape ? shape.of : field?.shape;
    const made = inner ? withoutDefaults(inner, each) : each;
    return made === null || same(made, field?.default) ? [] : [[key, made]];
  });
  return Object.fromEntries(pairs);
}

export function same(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (Array.isArray(one) && Array.isArray(other)) {
    return one.length === other.length && one.every((each, index) => same(each, other[index]));
  }
  if (!isValues(one) || !isValues(other)) return false;
  return Object.keys({ ...one, ...other }).every((key) => same(one[key], other[key]));
}

export function within(path: Path, outer: Path): boolean {
  return outer.every((step, depth) => step === path[depth]);
}
