import type { ComponentChildren } from "preact";
import { useClient, useStored } from "../../connection/hooks";
import type { Kinds } from "../../connection/protocol";
import type { Records } from "../../connection/records";
import type { Kind } from "../../connection/replies";

/** What the queue hands to a request's card. */
export interface Slot {
  /** Its age and its claim. */
  aside: ComponentChildren;
  /** For the main button: its key, and whether another GM has claimed it. */
  main: { off: boolean; hotkey?: string };
  first: boolean;
}

/** Something that waits for a GM. `what` and `text` make its row while it is folded. */
export interface Request {
  about: Kind;
  id: string;
  faction: string | null;
  at: number | null;
  what: string;
  text: string;
  /** Goes ahead of those that have waited longer. */
  urgent?: boolean;
  /** Reaches every console, whichever factions it looks after. */
  forAnyGm?: boolean;
  card: (slot: Slot) => ComponentChildren;
}

export function claimOn(records: Records, { about, id }: Pick<Request, "about" | "id">) {
  return records.get("claim", `${about}:${id}`);
}

export function otherGms(records: Records, seat: string): Kinds["seat"][] {
  const gms = records.all("seat").filter((each) => each.role === "gm" && each.status !== "revoked");
  return gms.filter(({ id }) => id !== seat).sort((a, b) => a.name.localeCompare(b.name));
}

/** This GM's factions, and whether the console is showing only those. */
export function useDesk() {
  const { records, seat } = useClient();
  const [wanted, setFiltered] = useStored("only-mine", false);
  const factions = records.get("desk", seat)?.factions ?? [];
  const filtered = wanted && factions.length > 0;
  const shows = (faction: string | null) => !filtered || !faction || factions.includes(faction);
  const looked = otherGms(records, seat).flatMap(
    ({ id }) => records.get("desk", id)?.factions ?? [],
  );
  /** A faction that no GM looks after must not wait unseen. */
  const heeds = (faction: string | null) => shows(faction) || !looked.includes(faction ?? "");
  return { factions, filtered, setFiltered, shows, heeds };
}

/** In the order to take them: the urgent, this GM's own, then the longest waiting. */
export function useSorted(requests: Request[]) {
  const { records, seat } = useClient();
  const { heeds } = useDesk();
  const holder = (request: Request) => claimOn(records, request)?.seat;
  const rank = (request: Request) => (request.urgent ? 0 : holder(request) === seat ? 1 : 2);
  const all = [...requests].sort((a, b) => rank(a) - rank(b) || (a.at ?? 0) - (b.at ?? 0));
  const mine = all.filter((each) =>
    holder(each) ? holder(each) === seat : each.forAnyGm || heeds(each.faction),
  );
  return { all, mine };
}
