import { useEffect } from "preact/hooks";

/** Keeps this device's screen on where a page may ask: on https, and on the server's own computer. */
export function useWakeLock(): void {
  useEffect(() => {
    // The lock is let go whenever the page is hidden.
    const request = () => void navigator.wakeLock?.request("screen").catch(() => undefined);
    request();
    document.addEventListener("visibilitychange", request);
    return () => document.removeEventListener("visibilitychange", request);
  }, []);
}
