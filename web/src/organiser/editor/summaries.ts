/** Things and places in a scenario, in a few words each. */

import { number, tr } from "../../i18n";
import { labelled, signed, titled } from "../../widgets";
import type { Field, Many, Reference, Table } from "./protocol";
import { type Thing, thingsFor } from "./references";
import {
  fieldOf,
  isValues,
  listIn,
  type Path,
  type ScenarioDoc,
  type Shape,
  tableOf,
  textIn,
  valueAt,
  valueOrDefault,
  valuesIn,
} from "./shapes";

const BETWEEN = " · ";
const LONGEST = 40;

export function titleOf(doc: ScenarioDoc, shape: Shape, value: unknown, noun = ""): string {
  const table = tableOf(shape, value);
  const goesByItsId = table?.fields.some(({ key, required }) => key === "name" && !required);
  return (
    (table && filled(doc, table, table.title, value)) ||
    (goesByItsId && inWords(textIn(valuesIn(value).id))) ||
    unnamed(table?.noun || noun)
  );
}

function unnamed(noun: string): string {
  // Translators: The noun, such as "clock", can have any gender.
  return noun ? titled(tr("Unnamed {noun}", { noun })) : tr("Unnamed entry");
}

/** As in “Phase 2”. */
export function numbered({ noun }: Many, index: number): string {
  return `${titled(noun)} ${index + 1}`;
}

/** For an id that nothing in the scenario has. */
export function missing(id: string): string {
  return tr("Missing: {name}", { name: inWords(id) });
}

export function gistOf(doc: ScenarioDoc, shape: Shape, value: unknown): string {
  const table = tableOf(shape, value);
  return table ? filled(doc, table, table.gist, value) : "";
}

export function nameOf(doc: ScenarioDoc, { id, shape, value, keyedIn }: Thing): string {
  if (keyedIn) return nameOfKey(doc, keyedIn, id, value);
  return tableOf(shape, value)?.title ? titleOf(doc, shape, value) : inWords(id);
}

/** Of an entry that is known by its key. */
export function nameOfKey(doc: ScenarioDoc, many: Many, key: string, value: unknown): string {
  const table = tableOf(many.of, value);
  const usual = new Map(Object.entries(many.names ?? {})).get(key);
  return (table && filled(doc, table, table.title, value)) || usual || inWords(key);
}

/** What a reference holds, by its name. */
export function nameFor(doc: ScenarioDoc, reference: Reference, id: unknown): string | undefined {
  const thing = thingsFor(doc, reference).find((each) => each.id === id);
  return thing ? nameOf(doc, thing) : reference.options.find((each) => each.value === id)?.label;
}

/** An id that the scenario's author wrote, for a thing that has no name. */
export function inWords(key: string): string {
  return titled(key.replace(/[_-]/g, " "));
}

/** As in “Sites → Lamp Room → Threat”. */
export function breadcrumb(doc: ScenarioDoc, path: Path): string {
  return stepsTo(doc, path).join(" → ");
}

export function stepsTo(doc: ScenarioDoc, path: Path): string[] {
  const section = doc.form.sections.find((each) => each.keys.includes(String(path[0])));
  const steps = [(section ?? doc.form.sections[0])?.label];
  let [shape, value]: [Shape, unknown] = [doc.form.table, doc.scenario];
  for (const step of path) {
    if ("of" in shape) {
      const many: Many = shape;
      const { noun, keyed_by: keys } = many;
      value = valueAt(value, step);
      shape = shape.of;
      if (typeof step === "string")
        steps.push((keys && nameFor(doc, keys, step)) ?? nameOfKey(doc, many, step, value));
      else if (tableOf(shape, value)) steps.push(titleOf(doc, shape, value, noun));
      continue;
    }
    const field: Field | undefined = fieldOf(tableOf(shape, value), step);
    if (!field) break;
    if (field.label !== steps[steps.length - 1]) steps.push(field.label);
    [shape, value] = [field.shape, valueOrDefault(field, valuesIn(value))];
  }
  return steps.map((step = "") => cut(step));
}

function cut(words: string): string {
  const letters = [...words];
  const start = letters.slice(0, LONGEST - 1).join("");
  return letters.length > LONGEST ? `${start.trimEnd()}…` : words;
}

/** Fills in a template. A part of it is left out if any of its fields is empty. */
function filled(doc: ScenarioDoc, table: Table, template: string, value: unknown): string {
  const parts = template.split(BETWEEN).map((part) => {
    let whole = true;
    const words = part.replace(/\{(=?)(\w+)\}/g, (_, unsigned, key) => {
      const field = fieldOf(table, key);
      const held = field && valueOrDefault(field, valuesIn(value));
      const nothing = !field || held === undefined || (held === 0 && field.default === 0);
      const isUsual = field?.shape.kind === "reference" && held === field.default;
      const said = nothing || isUsual ? "" : say(doc, field.shape, held, field.label);
      whole &&= said !== "";
      return unsigned ? said.replace(/^\+/, "") : said;
    });
    return whole ? words : "";
  });
  return parts.filter(Boolean).join(BETWEEN);
}

function say(doc: ScenarioDoc, shape: Shape, value: unknown, label = ""): string {
  switch (shape.kind) {
    case "flag":
      return value === true ? label : "";
    case "number":
      if (typeof value !== "number") return textIn(value);
      return shape.signed ? signed(value) : number(value);
    case "choice":
      return shape.options.find((option) => option.value === value)?.label ?? "";
    case "reference":
      return nameFor(doc, shape, value) ?? tr("(missing)");
    case "amount": {
      if (!isValues(value)) return typeof value === "number" ? signed(value) : textIn(value);
      // Translators: In place of a number that is worked out from a counter, as in "by Fame".
      return tr("by {source}", { source: filled(doc, shape.lookup, "{of}", value) });
    }
    case "named": {
      const keys = shape.keyed_by;
      const said = Object.entries(valuesIn(value)).map(([key, each]) => {
        const name = keys ? say(doc, keys, key) : inWords(key);
        return typeof each === "number" ? `${number(each)} ${name}` : name;
      });
      return said.join(", ");
    }
    case "list": {
      const entries = listIn(value);
      if (shape.of.kind === "table")
        return entries.length ? labelled(label || titled(shape.noun), entries.length) : "";
      const said = entries.map((each) => say(doc, shape.of, each));
      if (shape.of.kind === "reference") return said.join(shape.ticks ? ", " : " – ");
      return said.map((words) => (said.length > 1 ? cut(words) : words)).join(BETWEEN);
    }
    case "table":
    case "variants": {
      const table = tableOf(shape, value);
      const [first = "", ...rest] = table
        ? filled(doc, table, table.title, value).split(BETWEEN)
        : [];
      return rest.length ? labelled(first, rest.join(", ")) : first;
    }
    default:
      return textIn(value);
  }
}
