import type { ComponentChildren } from "preact";
import { type Kind, type Kinds, type Records, useClient, useStored } from "../../connection";
import { byName } from "../../widgets";

/** Something that waits for a GM. */
export interface Request {
  about: Kind;
  id: string;
  faction: string | null;
  /** Since when it has waited, if that is worth showing. */
  at: number | null;
  /** One word and a line, which make its row while it is folded. */
  what: string;
  text: string;
  /** Goes ahead of those that have waited longer. */
  urgent?: boolean;
  /** Reaches every console, whichever factions it looks after. */
  forAnyGm?: boolean;
  /** Usually a `RequestCard`. */
  card: ComponentChildren;
}

type Subject = { kind: Kind; id: string; faction?: string | null; at?: number | null };
type Details = Partial<Request> & Pick<Request, "what" | "text" | "card">;

/** A request about each record, with the record's faction and time unless `details` gives others. */
export function requestsFor<T extends Subject>(
  some: T[],
  details: (each: T) => Details,
): Request[] {
  return some.map((each) => {
    const { kind: about, id, faction = null, at = null } = each;
    return { about, id, faction, at, ...details(each) };
  });
}

export function claimOn(records: Records, { about, id }: Pick<Request, "about" | "id">) {
  return records.get("claim", `${about}:${id}`);
}

export function otherGms(records: Records, seat: string): Kinds["seat"][] {
  const gms = records.seats({ role: "gm" });
  return gms.filter(({ id }) => id !== seat).sort(byName);
}

/** This GM's factions, and whether the console is showing only those. */
export function useDesk() {
  const { records, seat } = useClient();
  const [wanted, setFiltered] = useStored("only-mine", false);
  const factions = records.get("desk", seat)?.factions ?? [];
  const filtered = wanted && factions.length > 0;
  const shows = (faction: string | null) => !filtered || !faction || factions.includes(faction);
  const othersFactions = otherGms(records, seat).flatMap(
    ({ id }) => records.get("desk", id)?.factions ?? [],
  );
  /** Also true of a faction that no GM looks after, so that its requests reach someone. */
  const receives = (faction: string | null) =>
    shows(faction) || !othersFactions.includes(faction ?? "");
  return { factions, filtered, setFiltered, shows, receives };
}

/** In the order to take them: the urgent, this GM's own, then the longest waiting. */
export function useSorted(requests: Request[]) {
  const { records, seat } = useClient();
  const { receives } = useDesk();
  const holder = (request: Request) => claimOn(records, request)?.seat;
  const rank = (request: Request) => (request.urgent ? 0 : holder(request) === seat ? 1 : 2);
  const all = [...requests].sort((a, b) => rank(a) - rank(b) || (a.at ?? 0) - (b.at ?? 0));
  const mine = all.filter((each) =>
    holder(each) ? holder(each) === seat : each.forAnyGm || receives(each.faction),
  );
  return { all, mine };
}

/** The records of one kind that wait for this GM, leaving out those that another has claimed. */
export function useOwnRecords<K extends Kind>(requests: Request[], kind: K): Kinds[K][] {
  const { records } = useClient();
  const { mine } = useSorted(requests);
  return mine.flatMap(({ about, id }) => (about === kind && records.get(kind, id)) || []);
}

/** The records of one kind that belong to the factions which the console is showing. */
export function useShown<K extends Kind>(kind: K): Kinds[K][] {
  const { shows } = useDesk();
  const { records } = useClient();
  const factionOf = (each: Subject) => (each.kind === "faction" ? each.id : (each.faction ?? null));
  return records.all(kind).filter((each) => shows(factionOf(each as Subject)));
}
