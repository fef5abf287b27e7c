import { useRef, useState } from "preact/hooks";
import { useClient } from "../connection";

const STILL_MS = 4_000;

/**
 * Keeps new rows off the top of a list for a few seconds after the pointer was last busy over it.
 * In a busy game its buttons would otherwise never stand still for long enough to be pressed.
 * Returns the rows to show, and the handlers for the element that holds them.
 */
export function useStillUnderPointer<T extends { id: string }>(newestFirst: T[]) {
  const { done } = useClient();
  const [held, setHeld] = useState<{ top?: string; done: number }>();
  const timer = useRef<number>();
  // What the user has just done is shown at once.
  const top = held?.done === done ? newestFirst.findIndex(({ id }) => id === held.top) : 0;
  const rows = newestFirst.slice(Math.max(0, top));
  const release = () => setHeld(undefined);
  const hold = () => {
    clearTimeout(timer.current);
    timer.current = window.setTimeout(release, STILL_MS);
    if (held?.done !== done) setHeld({ top: rows[0]?.id, done });
  };
  const onPointerLeave = ({ pointerType }: PointerEvent) => pointerType === "mouse" && release();
  return [rows, { onPointerMove: hold, onPointerDown: hold, onPointerLeave }] as const;
}
