import { useEffect, useState } from "preact/hooks";

const THEMES = import.meta.glob("../rulesets/*/theme.css");

/** Loads a ruleset's colours and fonts, if it has its own. True once they are in place. */
export function useTheme(ruleset: string | undefined): boolean {
  const load = THEMES[`../rulesets/${ruleset}/theme.css`];
  const [loaded, setLoaded] = useState(false);
  useEffect(() => {
    // A failure is ignored, since the game can be played without them.
    void load?.()
      .catch(() => undefined)
      .then(() => setLoaded(true));
  }, [load]);
  return loaded || !load;
}
