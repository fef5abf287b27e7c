/** The form that the server derives from a ruleset's scenario model, in editing/shapes.py. */

export type Values = Record<string, unknown>;
export type Path = (string | number)[];

export interface Option {
  value: string | number;
  label: string;
  offered: boolean;
}

export interface Field {
  key: string;
  shape: Shape;
  label: string;
  help: string;
  under: string;
  required: boolean;
  default: unknown;
  unset: string;
  only_if: Values;
}

export interface Table {
  kind: "table";
  fields: Field[];
  noun: string;
  title: string;
  gist: string;
  known_by: string;
  ways: { label: string; keys: string[] }[];
}

export interface Many {
  kind: "list" | "named";
  of: Shape;
  noun: string;
  least: number;
  most: number | null;
  kept: string[];
  reserved: string[];
}

export interface Variants {
  kind: "variants";
  tag: string;
  variants: (Option & { help: string; under: string; table: Table })[];
}

export type Shape =
  | { kind: "text" | "prose" | "colour" | "emblem" | "upload" | "flag" | "id" | "other" }
  | { kind: "number"; signed: boolean }
  | { kind: "fixed"; value: string | number }
  | { kind: "choice"; options: Option[] }
  | { kind: "reference"; to: string }
  | Many
  | Table
  | Variants;

export interface Section {
  id: string;
  label: string;
  help: string;
  keys: string[];
}

export interface Form {
  sections: Section[];
  table: Table;
  simulated: boolean;
}

export function isValues(value: unknown): value is Values {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** An uploaded file can hold anything anywhere, so these three take what they can. */
export function valuesIn(value: unknown): Values {
  return isValues(value) ? value : {};
}

export function listIn(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

export function textIn(value: unknown): string {
  return typeof value === "object" ? "" : String(value ?? "");
}

/** What a field stands at: what is written or, failing that, its default. */
export function standing(field: Field, values: Values): unknown {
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
