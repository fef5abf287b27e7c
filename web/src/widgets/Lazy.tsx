import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import { tr } from "../i18n";

export type Loader<P = object> = () => Promise<{ default: ComponentType<P> }>;

interface Props<P> {
  load: Loader<P>;
  quiet?: boolean;
  /** Passed to what is loaded. */
  props?: P;
}

/** Fetches a screen only when it is needed, so that a phone never loads the console. */
export function Lazy<P extends object>({ load, quiet, props }: Props<P>) {
  const [loaded, setLoaded] = useState<{ default: ComponentType<P> }>();
  useEffect(() => {
    // A browser remembers a failed import, so only a reload tries again.
    load().then(setLoaded, () => setTimeout(() => location.reload(), 3_000));
  }, [load]);
  return loaded ? (
    <loaded.default {...(props as P)} />
  ) : quiet ? null : (
    <Loading>{tr("One moment…")}</Loading>
  );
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
