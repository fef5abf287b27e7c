/** Things and places in a scenario, in a few words each. */

import { counted, signed, titled } from "../../widgets/words";
import { type Thing, thingsIn } from "./references";
import {
  type Field,
  type Form,
  listIn,
  type Path,
  type Shape,
  standing,
  type Table,
  tableOf,
  textIn,
  type Values,
  valuesIn,
} from "./shapes";

export interface Reading {
  form: Form;
  scenario: Values;
}

const BETWEEN = " · ";
const LONGEST = 40;

export function titleOf(reading: Reading, shape: Shape, value: unknown, noun = "entry"): string {
  const table = tableOf(shape, value);
  return (table && filled(reading, table, table.title, value)) || `Unnamed ${table?.noun || noun}`;
}

export function gistOf(reading: Reading, shape: Shape, value: unknown): string {
  const table = tableOf(shape, value);
  return table ? filled(reading, table, table.gist, value) : "";
}

export function nameOf(reading: Reading, { id, shape, value }: Thing): string {
  return tableOf(shape, value)?.title ? titleOf(reading, shape, value) : inWords(id);
}

export function inWords(key: string): string {
  return titled(key.replace(/[_-]/g, " "));
}

/** As in “Sites → Lamp Room → Threat”. */
export function trail(reading: Reading, path: Path): string {
  const section = reading.form.sections.find((each) => each.keys.includes(String(path[0])));
  const steps = [(section ?? reading.form.sections[0])?.label];
  let [shape, value]: [Shape, unknown] = [reading.form.table, reading.scenario];
  for (const step of path) {
    if ("of" in shape) {
      const noun: string = shape.noun;
      value = typeof step === "number" ? listIn(value)[step] : valuesIn(value)[step];
      shape = shape.of;
      if (typeof step === "string") steps.push(inWords(step));
      else if (tableOf(shape, value)) steps.push(titleOf(reading, shape, value, noun));
      continue;
    }
    const field: Field | undefined = tableOf(shape, value)?.fields.find((f) => f.key === step);
    if (!field) break;
    if (field.label !== steps[steps.length - 1]) steps.push(field.label);
    [shape, value] = [field.shape, standing(field, valuesIn(value))];
  }
  return steps.map((step = "") => cut(step)).join(" → ");
}

function cut(words: string): string {
  const letters = [...words];
  return letters.length > LONGEST
    ? `${letters
        .slice(0, LONGEST - 1)
        .join("")
        .trimEnd()}…`
    : words;
}

/** A template's parts are left out if they have nothing to say. */
function filled(reading: Reading, table: Table, template: string, value: unknown): string {
  const parts = template.split(BETWEEN).map((part) => {
    let whole = true;
    const words = part.replace(/\{(\w+)\}/g, (_, key) => {
      const field = table.fields.find((each) => each.key === key);
      const held = field && standing(field, valuesIn(value));
      const nothing = !field || held === undefined || (held === 0 && !field.required);
      const said = nothing ? "" : say(reading, field.shape, held, field.label);
      whole &&= said !== "";
      return said;
    });
    return whole ? words : "";
  });
  return parts.filter(Boolean).join(BETWEEN);
}

function say(reading: Reading, shape: Shape, value: unknown, label = ""): string {
  switch (shape.kind) {
    case "flag":
      return value === true ? label : "";
    case "number":
      return shape.signed && typeof value === "number" ? signed(value) : textIn(value);
    case "choice":
      return shape.options.find((option) => option.value === value)?.label ?? "";
    case "reference": {
      const thing = thingsIn(reading.form, reading.scenario, shape.to).find((t) => t.id === value);
      return thing ? nameOf(reading, thing) : "(missing)";
    }
    case "list": {
      const entries = listIn(value);
      if (shape.of.kind === "table")
        return entries.length ? counted(entries.length, shape.noun) : "";
      const said = entries.map((each) => say(reading, shape.of, each));
      if (shape.of.kind === "reference") return said.join(" – ");
      return said.map((words) => (said.length > 1 ? cut(words) : words)).join(BETWEEN);
    }
    case "table":
    case "variants": {
      const table = tableOf(shape, value);
      const [first = "", ...rest] = table
        ? filled(reading, table, table.title, value).split(BETWEEN)
        : [];
      return rest.length ? `${first}: ${rest.join(", ")}` : first;
    }
    default:
      return textIn(value);
  }
}
