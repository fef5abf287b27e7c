import { useEffect, useState } from "preact/hooks";

const SETTLE_MS = 500;

/** True for a moment after a button's meaning changes, so that a tap meant for the last is lost. */
export function useJustChanged(meaning: string): boolean {
  const [settled, setSettled] = useState(meaning);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(meaning), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [meaning]);
  return settled !== meaning;
}
