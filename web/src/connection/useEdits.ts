import { useStored } from "./hooks";

/**
 * A draft of something that others can change meanwhile. It follows `saved` wherever it has not been
 * edited here, so sending it takes back nothing that has happened since it was begun.
 */
export function useEdits<T>(key: string, saved: T): [T, (value: T | undefined) => void] {
  const [draft, keepDraft] = useStored<T | undefined>(key, undefined);
  const [base, keepBase] = useStored<T | undefined>(`${key} base`, undefined);
  const edit = (value: T | undefined) => {
    keepBase(value === undefined ? undefined : saved);
    keepDraft(value);
  };
  return [draft === undefined ? saved : (merged(base, draft, saved) as T), edit];
}

/** A three-way merge. Lists gain and lose what the other side's did, and otherwise `mine` wins. */
function merged(base: unknown, mine: unknown, theirs: unknown): unknown {
  if (isSame(base, theirs)) return mine;
  if (isSame(base, mine)) return theirs;
  if (Array.isArray(mine) && Array.isArray(theirs)) {
    const before = Array.isArray(base) ? base : [];
    const gained = without(without(theirs, before), without(mine, before));
    return [...without(mine, without(before, theirs)), ...gained];
  }
  if (!isObject(mine) || !isObject(theirs)) return mine;
  const before = isObject(base) ? base : {};
  const fields = Object.keys({ ...theirs, ...mine });
  return Object.fromEntries(fields.map((at) => [at, merged(before[at], mine[at], theirs[at])]));
}

/** Takes away one copy for each, since a list may hold the same thing twice. */
function without(list: unknown[], unwanted: unknown[]): unknown[] {
  const left = [...list];
  for (const each of unwanted) {
    const index = left.findIndex((other) => isSame(each, other));
    if (index >= 0) left.splice(index, 1);
  }
  return left;
}

function isSame(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}
