import { useEffect } from "preact/hooks";
import { useStored } from "../connection";
import { tr } from "../i18n";
import { listen } from "../widgets";
import { blink, ignoresKeys } from "../widgets/tapGuard";

export type Hotkey = [keys: string, does: string];

// Translators: the keys are A, P, N and M in every language, so use words with those initials.
export const HOTKEYS: Hotkey[] = [
  ["A", tr("Accept the ruling at the top of the queue")],
  ["P", tr("Pause or resume the game")],
  ["N", tr("Next phase")],
  ["M", tr("One more minute")],
  [tr("1 to 9"), tr("Tick that clock")],
  [tr("Shift with 1 to 9"), tr("Tick it back")],
];

export function useHotkeysSetting() {
  return useStored("hotkeys", true);
}

/** A key that follows typing this closely is taken as typing, and not as a hotkey. */
const QUIET_MS = 1_000;
/** A hotkey waits this long, in case it is the first letter of a sentence. */
const WAIT_MS = 350;

let typing: number | undefined;
let waiting: number | undefined;
let lastKey = "";

/** A key presses the button that names it, so a key can do only what a tap can. */
export function useHotkeys(): boolean {
  const [on] = useHotkeysSetting();
  useEffect(() => listen(document, ["keydown"], (event: KeyboardEvent) => press(event, on)), [on]);
  useEffect(() => listen(window, ["click"], ignoreSpaceInASentence, true), []);
  return on;
}

function press(event: KeyboardEvent, on: boolean): void {
  if (event.key === "Escape" || event.key === "Tab") setTyping(false);
  if (event.ctrlKey || event.metaKey || event.altKey || event.repeat || event.key.length > 1)
    return;
  const digit = /^(?:Digit|Numpad)(\d)$/.exec(event.code)?.[1];
  const key = digit ? `${event.shiftKey ? "Shift+" : ""}${digit}` : event.key.toUpperCase();
  const button = document.querySelector<HTMLElement>(`[aria-keyshortcuts="${CSS.escape(key)}"]`);
  const isAgain = key === lastKey;
  const isInASentence = typing !== undefined || (waiting !== undefined && !isAgain);
  const inAField = (event.target as Element).matches(
    "textarea, select, input:not([type=radio], [type=checkbox])",
  );
  lastKey = key;
  if (inAField || !on || !button || document.querySelector(".dialog, .halt")) {
    // A space by itself presses the button that has the focus.
    if (isInASentence || key !== " ") setTyping(true);
  } else if (isInASentence || waiting !== undefined || ignoresKeys(button)) {
    // Someone who tries one key over and over is not typing, and must get through in the end.
    if (!isAgain) setTyping(true);
    blink(button);
  } else {
    waiting = window.setTimeout(() => {
      waiting = undefined;
      button.click();
    }, WAIT_MS);
  }
}

function setTyping(isTyping: boolean): void {
  clearTimeout(typing);
  clearTimeout(waiting);
  waiting = undefined;
  typing = isTyping ? window.setTimeout(() => setTyping(false), QUIET_MS) : undefined;
}

/** The last button to be clicked keeps the focus, and Space or Enter would press it again. */
function ignoreSpaceInASentence(event: MouseEvent): void {
  const isByKey = event.isTrusted && event.detail === 0 && event.target === document.activeElement;
  if (typing === undefined || !isByKey || !(event.target instanceof HTMLButtonElement)) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}
