import { useEffect } from "preact/hooks";
import { listen } from "./events";

/** Keeps this device's screen on where a page may ask: on https, and on the server's own computer. */
export function useWakeLock(): void {
  useEffect(() => {
    // The lock is let go whenever the page is hidden.
    const request = () => void navigator.wakeLock?.request("screen").catch(() => undefined);
    request();
    return listen(document, ["visibilitychange"], request);
  }, []);
}
