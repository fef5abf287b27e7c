import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { listen } from "./events";

/** In twentieths of the full size. */
const [SMALLEST, FULL] = [6, 20];

/** Shrinks its text until all of it shows, since nobody can scroll a projector. */
export function Fit({ class: name, children }: { class: string; children: ComponentChildren }) {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => shrink(box.current));
  useEffect(() => {
    const again = () => shrink(box.current);
    void document.fonts.ready.then(again);
    return listen(window, ["resize"], again);
  }, []);
  return (
    <div ref={box} class={`fit ${name}`}>
      {children}
    </div>
  );
}

/** A binary search, since each try lays the whole box out again. */
function shrink(box: HTMLElement | null): void {
  if (!box) return;
  const fitsAt = (size: number) => {
    box.style.fontSize = `${size / FULL}em`;
    return box.scrollHeight <= box.clientHeight + 1 && box.scrollWidth <= box.clientWidth + 1;
  };
  if (fitsAt(FULL)) return;
  let [small, tooBig] = [SMALLEST, FULL];
  while (tooBig - small > 1) {
    const size = Math.floor((small + tooBig) / 2);
    if (fitsAt(size)) small = size;
    else tooBig = size;
  }
  box.style.fontSize = `${small / FULL}em`;
}
