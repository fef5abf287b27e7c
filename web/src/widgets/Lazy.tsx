import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";

export type Loader = () => Promise<{ default: ComponentType }>;

/** Fetches a screen only when it is needed, so that a phone never loads the console. */
export function Lazy({ load, quiet }: { load: Loader; quiet?: boolean }) {
  const [loaded, setLoaded] = useState<{ default: ComponentType }>();
  useEffect(() => {
    // A browser remembers a failed import, so only a reload tries again.
    load().then(setLoaded, () => setTimeout(() => location.reload(), 3_000));
  }, [load]);
  return loaded ? <loaded.default /> : quiet ? null : <Loading>One moment…</Loading>;
}

export function Loading({ children }: { children: string }) {
  return (
    <main class="entrance stack">
      <p class="waiting" role="status">
        {children}
      </p>
    </main>
  );
}
