import { useEffect, useState } from "preact/hooks";
import { useClient, useStored } from "../../connection/hooks";
import type { Answer } from "../../connection/http";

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

/** What the server says of a code. */
export function useLookup<T>(thing: Thing, code: string): Answer<T> | undefined {
  const client = useClient();
  const [lookup, setLookup] = useState<Answer<T>>();
  // biome-ignore lint/correctness/useExhaustiveDependencies: tried again on each reconnection
  useEffect(() => {
    void client.ask<T>(`/${thing}s/${encodeURIComponent(code)}`).then(setLookup);
  }, [client, thing, code, client.views]);
  return lookup;
}
