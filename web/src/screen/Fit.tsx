import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";

const SMALLEST = 0.3;

/** Shrinks its text until all of it shows, since nobody can scroll a wall. */
export function Fit({ class: name, children }: { class: string; children: ComponentChildren }) {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => shrink(box.current));
  useEffect(() => {
    const again = () => shrink(box.current);
    void document.fonts.ready.then(again);
    window.addEventListener("resize", again);
    return () => window.removeEventListener("resize", again);
  }, []);
  return (
    <div ref={box} class={`fit ${name}`}>
      {children}
    </div>
  );
}

function shrink(box: HTMLElement | null): void {
  for (let scale = 1; box && scale >= SMALLEST; scale -= 0.05) {
    box.style.fontSize = `${scale}em`;
    if (box.scrollHeight <= box.clientHeight + 1 && box.scrollWidth <= box.clientWidth + 1) return;
  }
}
