import { useEffect } from "preact/hooks";
import { useClient, useSeatFetch, useStored } from "../../connection";

type Thing = "prop" | "tag" | "meet";

/** The code of a scanned prop, tag or meeting, which arrives in the page's address. */
export function useScanned(thing: Thing): [code: string | undefined, clear: () => void] {
  const [code, setCode] = useStored<string | undefined>(thing, undefined);
  // biome-ignore lint/correctness/useExhaustiveDependencies: it is read once, on arrival
  useEffect(() => {
    const scanned = new URLSearchParams(location.search).get(thing);
    if (!scanned) return;
    history.replaceState(null, "", location.pathname);
    setCode(scanned);
  }, []);
  return [code, () => setCode(undefined)];
}

/** What the server says of a code. It is asked again on each reconnection. */
export function useLookup<T>(thing: Thing, code: string) {
  return useSeatFetch<T>(`/${thing}s/${encodeURIComponent(code)}`, useClient().views).result;
}
