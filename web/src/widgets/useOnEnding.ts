import { useLayoutEffect } from "preact/hooks";
import { useKept, useLink } from "../connection/hooks";

/** Calls `show` once each time the game ends, even if this device was asleep when it did. */
export function useOnEnding(show: () => void): void {
  const ended = useLink().game.status === "ended";
  const [shown, setShown] = useKept("ending shown", false);
  useLayoutEffect(() => {
    if (ended === shown) return;
    setShown(ended);
    if (ended) show();
  });
}
