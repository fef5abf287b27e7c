/** Finding what refers to an entry, so that it can be removed safely. */

import { type Thing, thingsIn, usesOf } from "./references";
import {
  type Path,
  type ScenarioDoc,
  type Shape,
  shapeAt,
  type Values,
  valueAt,
  valuesIn,
  within,
} from "./shapes";

/** The places outside an entry that would be left naming nothing if it went. */
export function usesOfEntry(doc: ScenarioDoc, entry: Path): Path[] {
  if (entry.length !== 2) return [];
  const [own, others] = amongOthers(doc, entry);
  if (others.some(({ id }) => id === own?.id)) return [];
  return usesOf(doc, String(entry[0]))
    .filter(([id, path]) => id === own?.id && !within(path, entry))
    .map(([, path]) => path);
}

/** An entry and the rest of its list. Its step in the path is its number there, or else its key. */
export function amongOthers(doc: ScenarioDoc, [list, step]: Path): [Thing | undefined, Thing[]] {
  const things = thingsIn(doc, String(list));
  const own = things.find(({ id }, index) => step === index || step === id);
  return [own, things.filter((thing) => thing !== own)];
}

/** The entry that makes no sense without this reference: a result, a cost or a route's stop. */
export function dependentEntry({ form, scenario }: ScenarioDoc, use: Path): Path | undefined {
  let [shape, value]: [Shape | undefined, unknown] = [form.table, scenario];
  for (const step of use.slice(0, -1)) {
    [shape, value] = [shape && shapeAt(shape, value, step), valueAt(value, step)];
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
