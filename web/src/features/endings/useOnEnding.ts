import { useLayoutEffect } from "preact/hooks";
import { useClient, useStored } from "../../connection";

/** Calls `show` once each time the game ends, even if this device was asleep when it did. */
export function useOnEnding(show: () => void): void {
  const ended = useClient().game.status === "ended";
  const [shown, setShown] = useStored("ending shown", false);
  useLayoutEffect(() => {
    if (ended === shown) return;
    setShown(ended);
    if (ended) show();
  });
}
