/** Fields that depend on others: when they apply, and what changing one does to the rest. */

import type { Field, Table } from "./protocol";
import {
  listIn,
  type Path,
  type ScenarioDoc,
  same,
  type Values,
  valueOrDefault,
  valuesIn,
  withKey,
} from "./shapes";

function isSet(value: unknown): boolean {
  return value !== undefined && value !== false;
}

/** Whether any table that a path leads through sets this key, and the path is not inside it. */
export function isSetAround({ scenario }: ScenarioDoc, path: Path, key: string): boolean {
  let value: unknown = scenario;
  return path.some((step) => {
    const values = valuesIn(value);
    value = typeof step === "number" ? listIn(value)[step] : values[step];
    return step !== key && isSet(values[key]);
  });
}

/** Whether a field's `only_if` holds, in the table at a path. */
export function applies(doc: ScenarioDoc, table: Table, path: Path, values: Values, field: Field) {
  return Object.entries(field.only_if).every(([key, wanted]) => {
    const other = table.fields.find((each) => each.key === key);
    if (!other) return isSetAround(doc, path, key) === wanted;
    const value = valueOrDefault(other, values);
    if (typeof wanted === "number") return listIn(value).length >= wanted;
    return (typeof wanted === "boolean" ? isSet(value) : value) === wanted;
  });
}

/** With a field changed, what it `brings` added, and any number that no longer applies left out. */
export function withChange(
  doc: ScenarioDoc,
  table: Table,
  path: Path,
  before: Values,
  field: Field,
  value: unknown,
): Values {
  let values = withKey(before, field.key, same(value, field.default) ? undefined : value);
  const switchedOn = isSet(value) && !isSet(before[field.key]);
  for (const other of table.fields) {
    const brought = switchedOn ? field.brings[other.key] : undefined;
    if (brought !== undefined)
      values = { ...values, [other.key]: withBrought(other, values[other.key], brought) };
    const [did, does] = [before, values].map((each) => applies(doc, table, path, each, other));
    if (did && !does && other.shape.kind === "number")
      values = withKey(values, other.key, undefined);
  }
  return values;
}

/** A list that has entries already gets only those that it must keep. */
function withBrought({ shape }: Field, held: unknown, brought: unknown): unknown {
  const entries = listIn(held);
  if (shape.kind !== "list" || !entries.length) return brought;
  const missing = listIn(brought).filter((each) => {
    const { id } = valuesIn(each);
    return shape.kept.includes(String(id)) && !entries.some((other) => valuesIn(other).id === id);
  });
  return [...missing, ...entries];
}
