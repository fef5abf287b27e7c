/** Helpers for reading a scenario's values by the shapes of its form. */

import type { Field, Table } from "./protocol";

export type Values = Record<string, unknown>;
export type Path = (string | number)[];
export type Shape = Field["shape"];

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

export function valueOrDefault(field: Field, values: Values): unknown {
  const written = values[field.key];
  return field.shape.kind === "named" && isValues(written)
    ? { ...valuesIn(field.default), ...written }
    : (written ?? field.default ?? undefined);
}

export function tableOf(shape: Shape, value: unknown): Table | undefined {
  if (shape.kind === "table") return shape;
  if (shape.kind !== "variants") return undefined;
  return shape.variants.find((each) => each.value === valuesIn(value)[shape.tag])?.table;
}

/** The field that an entry is called by, and that its id is made from. */
export function nameKey(table: Table | undefined): string | undefined {
  return table?.fields.find((field) => field.shape.kind === "text")?.key;
}

export function withKey(values: Values, key: string, value: unknown): Values {
  const { [key]: _, ...rest } = values;
  return value === undefined ? rest : { ...values, [key]: value };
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
