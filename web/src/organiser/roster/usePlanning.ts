import { useMemo } from "preact/hooks";
import { useFetch } from "../../connection";
import { tr } from "../../i18n";
import { useForm } from "../../widgets/forms";
import { useGamePage } from "../game";
import type { Listed, Person, Plan, PlanRequest, Reading } from "./protocol";
import { keyOf } from "./words";

/** What the organiser decides about one person. */
export type Override = Partial<Omit<Listed, keyof Person> & { seated: boolean }>;

/** What the organiser decides about the import as a whole. */
export type Options = Partial<Omit<PlanRequest, "people" | "left_out" | "form" | "choices">>;

export type Planning = ReturnType<typeof usePlanning> & { plan: Plan };

/** The organiser's decisions on a sheet, and the seating plan that the server makes from them. */
export function usePlanning(reading: Reading) {
  const { game } = useGamePage();
  const [overrides, , setOverrides] = useForm<Record<string, Override>>({});
  const [options, field] = useForm<Options>({});
  const { json, leftOut } = useMemo(
    () => planRequest(reading, overrides, options),
    [reading, overrides, options],
  );
  const fetched = useFetch<Plan>(`/games/${game.id}/roster/preview`, { json });
  // A plan names people by their index in the request that it answers.
  const people = (fetched.dataFor as typeof json | undefined)?.people ?? [];
  const override = (who: Person | undefined, more: Override) =>
    setOverrides({ [keyOf(who)]: { ...overrides[keyOf(who)], ...more } });
  return { ...fetched, game, options, field, overrides, override, people, leftOut };
}

/** Sorts the rows into those to seat and those to leave out. The organiser overrules the reader. */
function planRequest(reading: Reading, overrides: Record<string, Override>, options: Options) {
  const rows = [
    ...reading.people.map((person) => ({ row: person.row, text: person.name, reason: "", person })),
    ...reading.skipped,
  ].sort((one, other) => one.row - other.row);
  const people = [];
  const leftOut = [];
  for (const each of rows) {
    const { seated = !each.reason, ...more } = (each.person && overrides[keyOf(each.person)]) ?? {};
    if (seated && each.person) people.push({ ...each.person, ...more });
    else leftOut.push({ ...each, reason: each.reason || tr("You left them out.") });
  }
  const left_out = leftOut.flatMap(({ person }) => (person && !person.despite ? person : []));
  const { form, choices } = reading;
  return { json: { ...options, people, left_out, form, choices }, leftOut };
}
