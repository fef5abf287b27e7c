import { titled } from "../../widgets";

/** A phase that an earlier version stored has no name, and its game is in English. */
export function phaseName({ name, phase }: { name?: string | null; phase: string }): string {
  return name || titled(phase);
}
