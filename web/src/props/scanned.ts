import { useEffect, useState } from "preact/hooks";
import { useKept, useLink } from "../connection/hooks";
import type { Answer } from "../connection/http";

type Thing = "prop" | "tag";

/** The code of the thing in hand, which a scan brings in the address. */
export function useScanned(thing: Thing): [code: string | undefined, putDown: () => void] {
  const [code, setCode] = useKept<string | undefined>(thing, undefined);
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
export function useGlimpse<T>(thing: Thing, code: string): Answer<T> | undefined {
  const link = useLink();
  const [glimpse, setGlimpse] = useState<Answer<T>>();
  // biome-ignore lint/correctness/useExhaustiveDependencies: tried again on each reconnection
  useEffect(() => {
    void link.ask<T>(`/${thing}s/${encodeURIComponent(code)}`).then(setGlimpse);
  }, [link, thing, code, link.views]);
  return glimpse;
}
