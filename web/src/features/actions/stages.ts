import type { Command, Kinds } from "../../connection";

export type Action = Kinds["action"];

/** Every game with actions has this command, though each declares it for itself. */
export function rollCommand({ id }: Action, dice?: number[]): Command {
  return { type: "action.roll", action: id, dice } as unknown as Command;
}

export function isUnrolled({ stage }: Action): boolean {
  return stage === "proposed" || stage === "staked";
}

export function isOpen(action: Action): boolean {
  return isUnrolled(action) || action.stage === "rolled";
}

/** Settled or declined. One that was backed out of has nothing to show. */
export function isOver({ stage }: { stage: string }): boolean {
  return stage === "settled" || stage === "declined";
}

interface Roll {
  at: number;
  rolled_at: number | null;
  settled_at?: number | null;
}

/** When its dice were rolled or, until then, when it was proposed. */
export function rollTime({ at, rolled_at }: Roll): number {
  return rolled_at ?? at;
}

/** Like `rollTime`, but later once it is settled, in games that record that time. */
export function changeTime(roll: Roll): number {
  return roll.settled_at ?? rollTime(roll);
}

export function latestRoll<T extends Roll>(rolls: T[]): T | undefined {
  return [...rolls].sort((a, b) => rollTime(a) - rollTime(b)).pop();
}
