import { useLayoutEffect, useState } from "preact/hooks";
import { anchor } from "./context";
import type { Path } from "./shapes";

/** Once it is drawn, scrolls to as much of a path as is on the page, and puts the focus there. */
export function useReveal() {
  const [wanted, setWanted] = useState<{ path: Path; focus?: string }>();
  useLayoutEffect(() => {
    if (!wanted) return;
    const { path, focus } = wanted;
    const ways = path.map((_, dropped) => anchor(path.slice(0, path.length - dropped)));
    const box = ways.map((id) => document.getElementById(id)).find(Boolean);
    const find = (selector: string) => box?.querySelector<HTMLElement>(selector);
    const control = focus ? find(focus) : (find("input, select, textarea") ?? find("button"));
    control?.focus({ preventScroll: true });
    if (!focus && control instanceof HTMLInputElement) control.select();
    (focus ? control : box)?.scrollIntoView({ block: focus ? "nearest" : "start" });
  }, [wanted]);
  return (path: Path, focus?: string) => setWanted({ path, focus });
}
