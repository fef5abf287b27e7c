import { useEffect } from "preact/hooks";
import { useClient } from "../../connection";

/** Tells the game that this seat is in use, so that it counts before its player's first move. */
export function useArrival() {
  const client = useClient();
  const { records, me, views } = client;
  const untold = me.status !== "waiting" && !records.get("arrival", me.id);
  // biome-ignore lint/correctness/useExhaustiveDependencies: it is tried again on each connection
  useEffect(() => {
    if (untold) client.sendSilently({ type: "seat.arrive" });
  }, [client, untold, views]);
}
