import { useEffect, useState } from "preact/hooks";

const MOODS = import.meta.glob("../*/mood.css");

/** Puts on a ruleset's palette and type, if it has its own. True once they are in place. */
export function useMood(ruleset: string | undefined): boolean {
  const load = MOODS[`../${ruleset}/mood.css`];
  const [loaded, setLoaded] = useState(false);
  useEffect(() => {
    // The game can be played without them.
    void load?.()
      .catch(() => undefined)
      .then(() => setLoaded(true));
  }, [load]);
  return loaded || !load;
}
