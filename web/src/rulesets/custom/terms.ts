import type { Kinds, Records } from "../../connection";
import { number } from "../../i18n";
import { labelled } from "../../widgets/words";

export type ActionType = Kinds["action_type"];
export type Choice = Kinds["choice"];
export type Counter = Kinds["counter"];
export type CounterType = Kinds["counter_type"];
export type Order = Kinds["order"];
export type Site = Kinds["site"];
/** Whoever acts: the holder of the phone, or the player for whom a GM is acting. */
export type Player = Pick<Kinds["seat"], "id" | "faction">;

export function isOpen({ stage }: Order): boolean {
  return stage !== "settled" && stage !== "withdrawn";
}

export function figure(value: number): string {
  return number(value).replace("-", "−");
}

export function counterOf(records: Records, counter: string, holder: string | null) {
  return records.get("counter", `${counter} ${holder}`);
}

/** A counter with its type, and how much of it is set aside for orders and offers. */
export interface Holding {
  type: CounterType;
  counter: Counter;
  held: number;
}

/** In the scenario's order. A holder is a faction or a seat. */
export function holdingsOf(records: Records, ...holders: (string | null)[]): Holding[] {
  return records.all("counter_type").flatMap((type) =>
    holders.flatMap((holder) => {
      const counter = counterOf(records, type.id, holder);
      return counter ? { type, counter, held: records.get("held", counter.id)?.amount ?? 0 } : [];
    }),
  );
}

/** As it stands after a number: "Squadron" for 1, if the counter has a singular. */
export function nameAfter(amount: number, { name, one }: CounterType): string {
  return (Math.abs(amount) === 1 && one) || name;
}

export function soMany(amount: number, type: CounterType): string {
  return `${figure(amount)} ${nameAfter(amount, type)}`;
}

/** As in "2 Coin". Counters that this seat may not know of are left out. */
export function goodsIn(records: Records, goods: Record<string, number>): string[] {
  return records.all("counter_type").flatMap((type) => {
    const amount = goods[type.id];
    return amount ? soMany(amount, type) : [];
  });
}

export function titleOf({ name, target_name }: Order): string {
  return target_name ? labelled(name, target_name) : name;
}

/** Colours an outcome. A roll's first outcome is its highest, and its last is its lowest. */
export function toneOf(action: ActionType | undefined, outcome: string | null): string {
  if (action?.contest) return outcome === "won" ? "success" : "failure";
  const place = action?.outcomes.findIndex(({ id }) => id === outcome);
  if (!action?.roll || action.outcomes.length < 2) return "plain";
  return place === 0 ? "success" : place === action.outcomes.length - 1 ? "failure" : "plain";
}

export function isForASecretGroup(records: Records, action: string): boolean {
  const by = records.get("action_type", action)?.by;
  return !!by && records.get("player_group", by)?.secret !== false;
}
