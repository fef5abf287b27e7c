import { listen } from "./events";

/** Where the focus can wait, from the innermost out. */
const HOLDERS = ".card, .dialog, .pane";

/**
 * When the control that has the focus goes, or is disabled, gives the focus to what was around it.
 * A browser would drop it, and a screen reader start again from the top of the page.
 */
export function keepFocus(): () => void {
  let focused: Element | undefined;
  let around: HTMLElement[] = [];
  const note = ({ target }: Event) => {
    focused = target as Element;
    around = holdersOf(focused);
  };
  const observer = new MutationObserver(() => {
    if (!focused || (focused.isConnected && !focused.matches(":disabled"))) return;
    const isLost = [document.body, focused, null].includes(document.activeElement);
    focused = undefined;
    if (!isLost) return;
    const dialog = [...document.querySelectorAll<HTMLElement>(".dialog")].pop();
    const holder =
      around.find((each) => each.isConnected && (!dialog || dialog.contains(each))) ??
      dialog ??
      document.querySelector<HTMLElement>('main.pane, [data-pane="Queue"]');
    if (holder && !holder.hasAttribute("tabindex")) holder.tabIndex = -1;
    holder?.focus({ preventScroll: true });
  });

  observer.observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ["disabled"],
  });
  const stopListening = listen(window, ["focusin"], note, true);
  return () => {
    observer.disconnect();
    stopListening();
  };
}

function holdersOf(element: Element): HTMLElement[] {
  const holder = element.parentElement?.closest<HTMLElement>(HOLDERS);
  return holder ? [holder, ...holdersOf(holder)] : [];
}
