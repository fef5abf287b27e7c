/** Ids, which the organiser never sees: they are made from names, and references follow them. */

import { plainLetters } from "../../widgets";
import type { EditorForm, Many, Reference } from "./protocol";
import {
  fieldOf,
  isValues,
  listIn,
  nameKey,
  type Path,
  type ScenarioDoc,
  type Shape,
  shapeAt,
  tableOf,
  textIn,
  type Values,
  valueOrDefault,
  valuesIn,
  withKeysChanged,
} from "./shapes";

const LONGEST_STEM = 32;

type Swap = (to: string[], id: string, path: Path) => string;

export interface Thing {
  id: string;
  shape: Shape;
  value: unknown;
  /** The table in which its id is its key, if it is not in a list. */
  keyedIn?: Many;
}

/** Everything under one of a scenario's keys, each with the id that references to it hold. */
export function thingsIn({ form, scenario }: ScenarioDoc, key: string): Thing[] {
  const whole: Thing = { id: "", shape: form.table, value: scenario };
  return key
    .split(".")
    .reduce((outer, step) => outer.flatMap((thing) => thingsUnder(thing, step)), [whole]);
}

/** Everything that a reference could name. */
export function thingsFor(doc: ScenarioDoc, reference: Reference): Thing[] {
  return reference.to.flatMap((key) => thingsIn(doc, key));
}

function idsIn(doc: ScenarioDoc, key: string): string[] {
  return thingsIn(doc, key).map((thing) => thing.id);
}

function thingsUnder(outer: Thing, key: string): Thing[] {
  const field = fieldOf(tableOf(outer.shape, outer.value), key);
  if (!field || !("of" in field.shape)) return [];
  const [shape, held] = [field.shape.of, valueOrDefault(field, valuesIn(outer.value))];
  if (field.shape.kind === "named") {
    const keyedIn = field.shape;
    return Object.entries(valuesIn(held)).map(([id, value]) => ({ id, shape, value, keyedIn }));
  }
  return listIn(held).map((value) => {
    const values = valuesIn(value);
    const ends = [values[tableOf(shape, value)?.known_by ?? ""]].flat();
    return { id: textIn(values.id) || ends.map(textIn).join("/"), shape, value };
  });
}

export function usesOf({ form, scenario }: ScenarioDoc, key: string): [id: string, Path][] {
  const uses: [string, Path][] = [];
  swapped(form.table, scenario, [], (to, id, path) => {
    if (to.includes(key)) uses.push([id, path]);
    return id;
  });
  return uses;
}

export function repointed({ form, scenario }: ScenarioDoc, key: string, ids: Map<string, string>) {
  const swap: Swap = (to, id) => (to.includes(key) && ids.get(id)) || id;
  return swapped(form.table, scenario, [], swap) as Values;
}

/** An id made from a name, which nothing under the key has and no broken reference holds. */
export function freshId(doc: ScenarioDoc, key: string, name: unknown, own?: unknown): string {
  const many = fieldOf(doc.form.table, key)?.shape as Many;
  const used = [...idsIn(doc, key), ...usesOf(doc, key).map(([id]) => id)];
  const others = used.filter((id) => id !== textIn(own));
  return idBesides(new Set([...others, ...idsIn(doc, many.apart_from)]), many, name);
}

/** For an entry of an inner list, whose id need only differ from those of the others there. */
export function innerId(many: Many, others: unknown[], name: unknown): string {
  return idBesides(new Set(others.map((other) => textIn(valuesIn(other).id))), many, name);
}

export function idBesides(
  taken: Set<string>,
  many: Pick<Many, "noun" | "reserved">,
  name: unknown,
): string {
  const stem = slug(textIn(name)) || slug(many.noun) || "entry";
  let id = stem;
  for (let number = 2; taken.has(id) || many.reserved.includes(id); number++) {
    id = `${stem}_${number}`;
  }
  return id;
}

export function slug(name: string): string {
  return (
    plainLetters(name)
      .replace(/['’]/g, "")
      .replace(/[^a-z0-9]+/g, "-")
      .replace(/^[^a-z]+/, "")
      .slice(0, LONGEST_STEM)
      .replace(/-$/, "")
      // “diggers-2” is the id of one of the Diggers' crews.
      .replace(/-(\d+)$/, "_$1")
  );
}

/** After an edit: whatever was renamed gets a new id, and every reference follows it. */
export function withRenamesFollowed(before: ScenarioDoc, edited: Values): Values {
  const { form, scenario } = before;
  let after = edited;
  for (const { key, shape } of form.table.fields) {
    if (shape.kind !== "list" || scenario[key] === after[key]) continue;
    const doc = { form, scenario: after };
    const [was, now] = [thingsIn(before, key), thingsIn(doc, key)];
    const name = nameKey(tableOf(shape.of, undefined));
    if (!name || was.length !== now.length) continue;
    const entries = now.map(({ value }, index) => {
      const [old, entry] = [valuesIn(was[index]?.value), valuesIn(value)];
      const renamed = entry.id && entry.id === old.id && entry[name] !== old[name];
      return renamed && !shape.kept.includes(textIn(entry.id))
        ? { ...entry, id: freshId(doc, key, entry[name], ifUnique(now, entry.id)) }
        : value;
    });
    if (entries.some((entry, index) => entry !== now[index]?.value)) {
      after = { ...after, [key]: entries };
    }
  }
  return withReferencesMoved(form, scenario, after);
}

/** The id, unless two things share it: then neither may keep it. */
function ifUnique(things: Thing[], id: unknown): unknown {
  return things.filter((thing) => thing.id === id).length === 1 ? id : undefined;
}

/** Updates references to changed ids. It repeats, since a passage's id is made of its sites' ids. */
function withReferencesMoved(form: EditorForm, before: Values, after: Values): Values {
  let moved = after;
  for (const { key, shape } of form.table.fields) {
    if (!("of" in shape) || before[key] === after[key]) continue;
    const was = idsIn({ form, scenario: before }, key);
    const now = idsIn({ form, scenario: after }, key);
    if (was.length !== now.length) continue;
    const pairs = was.map((id, index): [string, string] => [id, now[index] ?? id]);
    const changed = pairs.filter(([old, id]) => old && !now.includes(old) && !was.includes(id));
    if (changed.length) moved = repointed({ form, scenario: moved }, key, new Map(changed));
  }
  return moved === after ? after : withReferencesMoved(form, after, moved);
}

/** The same value, with each reference swapped. What does not change keeps its identity. */
function swapped(shape: Shape, value: unknown, path: Path, swap: Swap): unknown {
  if (shape.kind === "reference") {
    return typeof value === "string" ? swap(shape.to, value, path) : value;
  }
  if (shape.kind === "list" && Array.isArray(value)) {
    const entries = value.map((each, index) => swapped(shape.of, each, [...path, index], swap));
    return entries.every((each, index) => each === value[index]) ? value : entries;
  }
  if (!isValues(value)) return value;
  const keys = shape.kind === "named" && shape.keyed_by;
  let values = keys ? withKeysChanged(value, (key) => swap(keys.to, key, [...path, key])) : value;
  for (const [key, each] of Object.entries(values)) {
    const inner = shapeAt(shape, value, key);
    const made = inner ? swapped(inner, each, [...path, key], swap) : each;
    if (made !== each) values = { ...values, [key]: made };
  }
  return values;
}
