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

function press(event: KeyboardEvent): void {
  const typing = (event.target as Element).matches(
    "textarea, select, input:not([type=radio], [type=checkbox])",
  );
  const chord = event.ctrlKey || event.metaKey || event.altKey;
  if (typing || chord || event.repeat || document.querySelector(".sheet, .halt")) return;
  const digit = /^(?:Digit|Numpad)(\d)$/.exec(event.code)?.[1];
  const key = digit ? `${event.shiftKey ? "Shift+" : ""}${digit}` : event.key.toUpperCase();
  document.querySelector<HTMLElement>(`[aria-keyshortcuts="${CSS.escape(key)}"]`)?.click();
}
