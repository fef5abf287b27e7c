import { useEffect } from "preact/hooks";
import { useKept } from "../connection/hooks";

export type Hotkey = [keys: string, does: string];

export const HOTKEYS: Hotkey[] = [
  ["A", "Accept the ruling at the top of the queue"],
  ["P", "Pause or resume the game"],
  ["N", "Next phase"],
  ["M", "One more minute"],
  ["1 to 9", "Tick that clock"],
  ["Shift with 1 to 9", "Tick it back"],
];

export function useHotkeysSetting() {
  return useKept("hotkeys", true);
}

/** A key presses the button that names it, so a key can do only what a tap can. */
export function useHotkeys(): boolean {
  const [on] = useHotkeysSetting();
  useEffect(() => {
    if (!on) return;
    document.addEventListener("keydown", press);
    return () => document.removeEventListener("keydown", press);
  }, [on]);
  return on;
}

/** A key that follows typing this closely is part of the sentence, and not an order. */
const QUIET_MS = 1_000;

let typedAt = Number.NEGATIVE_INFINITY;

function press(event: KeyboardEvent): void {
  const typing = (event.target as Element).matches(
    "textarea, select, input:not([type=radio], [type=checkbox])",
  );
  const chord = event.ctrlKey || event.metaKey || event.altKey;
  if (event.key === "Escape") typedAt = Number.NEGATIVE_INFINITY;
  if (chord || event.repeat || event.key.length > 1) return;
  const digit = /^(?:Digit|Numpad)(\d)$/.exec(event.code)?.[1];
  const key = digit ? `${event.shiftKey ? "Shift+" : ""}${digit}` : event.key.toUpperCase();
  const button = document.querySelector<HTMLElement>(`[aria-keyshortcuts="${CSS.escape(key)}"]`);
  const busy = typing || document.querySelector(".sheet, .halt");
  if (button && !busy && event.timeStamp - typedAt > QUIET_MS) button.click();
  else typedAt = event.timeStamp;
}
