/** Finding what refers to an entry, so that it can be removed safely. */

import type { Field } from "./protocol";
import { thingsIn, usesOf } from "./references";
import { listIn, type Path, type Shape, tableOf, type Values, valuesIn, within } from "./shapes";
import type { ScenarioDoc } from "./summaries";

/** The places outside an entry that would be left naming nothing if it went. */
export function usesOfEntry({ form, scenario }: ScenarioDoc, entry: Path): Path[] {
  if (entry.length !== 2) return [];
  const list = String(entry[0]);
  const ids = thingsIn(form, scenario, list).map((thing) => thing.id);
  const [own] = ids.splice(placeOf(ids, entry[1] ?? 0), 1);
  return usesOf(form, scenario, list)
    .filter(([id, path]) => id === own && !ids.includes(id) && !within(path, entry))
    .map(([, path]) => path);
}

/** Of an entry among its ids, from its step in a path: a number in a list, or else its key. */
export function placeOf(ids: string[], step: string | number): number {
  return typeof step === "number" ? step : ids.indexOf(step);
}

/** The entry that makes no sense without this reference: a result, a cost or a route's stop. */
export function dependentEntry({ form, scenario }: ScenarioDoc, use: Path): Path | undefined {
  let [shape, value]: [Shape | undefined, unknown] = [form.table, scenario];
  for (const step of use.slice(0, -1)) {
    const fields: Field[] | undefined = shape && tableOf(shape, value)?.fields;
    shape = shape && "of" in shape ? shape.of : fields?.find(({ key }) => key === step)?.shape;
    value = typeof step === "number" ? listIn(value)[step] : valuesIn(value)[step];
  }
  if (shape?.kind === "list") return shape.least === shape.most ? use.slice(0, -2) : use;
  if (shape?.kind === "named") return use;
  return shape?.kind === "variants" ? use.slice(0, -1) : undefined;
}

/** Removes entries all at once, since removing one would shift the paths of those after it. */
export function without(scenario: Values, entries: Path[]): Values {
  const pruned = (value: unknown, paths: Path[]): unknown => {
    if (!paths.length) return value;
    const under = (step: string | number) =>
      paths.filter((path) => path[0] === step).map((path) => path.slice(1));
    const goes = (step: string | number) => under(step).some((path) => !path.length);
    if (Array.isArray(value))
      return value.flatMap((each, index) => (goes(index) ? [] : [pruned(each, under(index))]));
    const pairs = Object.entries(valuesIn(value)).filter(([key]) => !goes(key));
    return Object.fromEntries(pairs.map(([key, each]) => [key, pruned(each, under(key))]));
  };
  return valuesIn(pruned(scenario, entries));
}
