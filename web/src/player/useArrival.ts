import { useEffect } from "preact/hooks";
import { useLink } from "../connection/hooks";

/** Tells the game that this seat is in use, so that it counts before its player's first move. */
export function useArrival() {
  const link = useLink();
  const { records, me, views } = link;
  const untold = me.status !== "waiting" && !records.get("arrival", me.id);
  // biome-ignore lint/correctness/useExhaustiveDependencies: it is tried again on each connection
  useEffect(() => {
    if (untold) link.mention({ type: "seat.arrive" });
  }, [link, untold, views]);
}
