import type { Kinds } from "./protocol";
import type { GameRecord, Kind } from "./replies";

let arrivals = 0;
const revisions = new WeakMap<GameRecord, number>();

/** A number that differs each time the server sends the record. */
export function revisionOf(record: GameRecord | undefined): number | undefined {
  return record && revisions.get(record);
}

/** The records in this seat's view. */
export class Records {
  private readonly byKind = new Map<Kind, Map<string, GameRecord>>();
  private readonly sorted = new Map<Kind, GameRecord[]>();

  /** Those whose fields have the values in `where`: in the scenario's order, or else oldest first. */
  all<K extends Kind>(kind: K, where: Partial<Kinds[K]> = {}): Kinds[K][] {
    const records = this.sorted.get(kind) ?? [...this.ofKind(kind).values()].sort(inOrder);
    this.sorted.set(kind, records);
    const fields = Object.keys(where) as (keyof Kinds[K])[];
    return (records as Kinds[K][]).filter((each) => fields.every((at) => each[at] === where[at]));
  }

  get<K extends Kind>(kind: K, id: string | null | undefined): Kinds[K] | undefined {
    return this.ofKind(kind).get(id ?? "") as Kinds[K] | undefined;
  }

  one<K extends Kind>(kind: K): Kinds[K] | undefined {
    return this.all(kind)[0];
  }

  /** The seats whose cards still work. */
  seats(where: Partial<Kinds["seat"]> = {}): Kinds["seat"][] {
    return this.all("seat", where).filter(({ status }) => status !== "revoked");
  }

  /** The seats that have been let in, to play or to watch. */
  admitted(where: Partial<Kinds["seat"]> = {}): Kinds["seat"][] {
    return this.seats(where).filter(({ status }) => status !== "waiting");
  }

  /** The sites that players can see and that have not been destroyed. */
  standingSites(): Kinds["site"][] {
    return this.all("site", { hidden: false, destroyed: false });
  }

  /** Empty if it is not in this seat's view. */
  nameOf(kind: "faction" | "seat", id: string | null): string {
    return this.get(kind, id)?.name ?? "";
  }

  /** The records that a command acts on: a field named after a kind holds such a record's id. */
  namedIn(command: object): (GameRecord | undefined)[] {
    return Object.entries(command).map(([field, id]) => this.byKind.get(field as Kind)?.get(id));
  }

  put(record: GameRecord): void {
    revisions.set(record, ++arrivals);
    this.ofKind(record.kind).set(record.id, record);
    this.sorted.delete(record.kind);
    if (record.kind === "faction") this.fillInEmblem(record);
    if (record.kind === "banner") this.all("faction").forEach(this.fillInEmblem, this);
  }

  remove(kind: Kind, id: string): void {
    this.ofKind(kind).delete(id);
    this.sorted.delete(kind);
  }

  /** A scenario's own emblem is sent once, with the banner, and not again with each crew. */
  private fillInEmblem(crew: Kinds["faction"]): void {
    const emblem = this.get("banner", crew.banner)?.emblem;
    if (emblem && !crew.emblem) this.put({ ...crew, emblem });
  }

  private ofKind(kind: Kind): Map<string, GameRecord> {
    const ofKind = this.byKind.get(kind) ?? new Map<string, GameRecord>();
    this.byKind.set(kind, ofKind);
    return ofKind;
  }
}

function inOrder(a: GameRecord, b: GameRecord): number {
  const nth = (record: GameRecord) => ("nth" in record ? record.nth : 0);
  return place(a) - place(b) || nth(a) - nth(b) || (a.id < b.id ? -1 : 1);
}

function place(record: GameRecord): number {
  if ("order" in record && typeof record.order === "number") return record.order;
  if ("at" in record) return record.at;
  const { started_at, round } = record as { started_at?: number; round?: number };
  return started_at ?? round ?? 0;
}
