/**
 * Makes a tap land only on what was aimed at.
 *
 * It watches every control on the page, so no control has to ask for it. One that has just been
 * tapped, appeared, moved or changed its meaning gets `data-settling`, and ignores taps for a moment.
 *
 * A control's meaning is its words, its card's title, and its `data-meaning`. One with
 * `data-repeats`, such as a stepper, may be tapped again at once.
 */

import { controlOf, diffControls, isNear, noteScroller, type Point } from "./controlDiff";

/** People tap twice, and two people tap the same thing, up to 700 ms apart. */
const SETTLE_MS = 800;
/** For a control that the user's own tap has pushed aside, which they saw coming. */
const OWN_MOVE_MS = 400;
/** How far a second tap can stray from the first. */
const FINGER_PX = 24;

const SETTLING = "data-settling";
/** When one of these goes, it uncovers controls that were not there for the user before. */
const OVERLAYS = ".backdrop, .halt, .refusal";

/** How many holds a control is under. A key goes to the control itself, so a move holds no key. */
const holds = new WeakMap<Element, { pointer: number; key: number }>();
let overlays: Element[] = [];
let isStale = false;
let lastInput: Event | undefined;
let lastTap: (Point & { at: number; control: Element }) | undefined;
/** The finger or button that is down, and the settling control that it came down on, if any. */
let press: (Point & { early: Element | null }) | undefined;

export function guardTaps(): void {
  new MutationObserver((changes) => {
    const attributes = new Set(changes.map(({ attributeName }) => attributeName));
    attributes.delete(SETTLING);
    // A <details> opens only after the click on its summary is over.
    if (attributes.size === 1 && attributes.has("open")) scan(true);
    else if (attributes.size) pageChanged();
  }).observe(document.body, {
    subtree: true,
    childList: true,
    characterData: true,
    attributes: true,
  });
  document.addEventListener("load", pageChanged, true);
  document.fonts.addEventListener("loadingdone", pageChanged);
  for (const type of ["pointerdown", "click", "keydown", "input", "change", "submit", "popstate"])
    window.addEventListener(type, noteInput, true);
  window.addEventListener("resize", diffControls);
  window.addEventListener("scroll", noteScroll, true);
  window.addEventListener("pointerdown", notePress, true);
  window.addEventListener("click", filterClick, true);
}

/** True while the page is being redrawn in direct answer to the user's tap or key. */
export function isUsersOwnChange(): boolean {
  return lastInput !== undefined && lastInput.eventPhase !== Event.NONE;
}

export function ignoresKeys(control: Element): boolean {
  return control.hasAttribute(SETTLING) && Boolean(holds.get(control)?.key);
}

/** Shows that a tap or a key did nothing. */
export function blink(control: Element): void {
  control.animate({ opacity: [0.3, 1] }, 300);
}

function noteInput(event: Event): void {
  // One event can set off another, as when Escape closes a dialog and its field fires `change`.
  if (!event.isTrusted || isUsersOwnChange()) return;
  scanIfStale();
  lastInput = event;
  if (event.type === "keydown") press = undefined;
}

function noteScroll({ target }: Event): void {
  noteScroller(target instanceof Element ? target : document.documentElement);
  pageChanged();
}

function notePress({ clientX: x, clientY: y }: PointerEvent): void {
  press = { x, y, early: settlingAt({ x, y }) };
}

function filterClick(event: MouseEvent): void {
  const tap = event.isTrusted ? press : undefined;
  const control = controlOf(event.target as Element);
  const isHeld = control && (tap ? control.hasAttribute(SETTLING) : ignoresKeys(control));
  const early = tap?.early ?? (isHeld ? control : null);
  if (early) {
    event.preventDefault();
    event.stopImmediatePropagation();
    blink(early);
  } else if (control instanceof HTMLLabelElement && event.target !== control.control) {
    return; // The browser is about to pass this click on to the label's input.
  } else if (tap && control) {
    lastTap = { ...tap, control, at: performance.now() };
    if (!control.hasAttribute("data-repeats")) hold(control, SETTLE_MS);
  }
  if (tap) press = undefined;
}

function pageChanged(): void {
  if (isUsersOwnChange()) scan(true);
  else if (!isStale) {
    isStale = true;
    requestAnimationFrame(scanIfStale);
  }
}

function scanIfStale(): void {
  if (isStale) scan(false);
}

/** Holds the controls that differ. What the user brings about is held only under their finger. */
function scan(isOwn: boolean): void {
  isStale = false;
  const sinceTap = performance.now() - (lastTap?.at ?? Number.NEGATIVE_INFINITY);
  const gone = overlays.filter((overlay) => !overlay.isConnected);
  overlays = [...document.querySelectorAll(OVERLAYS)];
  // A dialog closes a moment after the user has sent it, and grows with the preview of their choice.
  const sent = lastTap?.control.matches("[data-meaning]:not([data-repeats])") && lastTap.control;
  const isSent = sent && gone.some((overlay) => overlay.contains(sent));
  const form = sinceTap < OWN_MOVE_MS ? lastTap?.control.closest(".dialog") : null;

  for (const { control, box, isNew, changed, moved } of diffControls()) {
    const isUnderFinger = lastTap && isNear(lastTap, box, FINGER_PX);
    const isExpected = isOwn || (form?.contains(control) && (isNew || !changed));
    if (!isExpected && (changed || (gone.length && !isSent))) hold(control, SETTLE_MS, true);
    else if (!isExpected && (moved || (isSent && isUnderFinger))) hold(control, SETTLE_MS);
    else if (isUnderFinger && sinceTap < SETTLE_MS) {
      const isRepeat = !isNew && control.hasAttribute("data-repeats");
      if (moved || gone.length || (changed && !isRepeat)) hold(control, SETTLE_MS - sinceTap);
    } else if (moved) hold(control, OWN_MOVE_MS);
  }
}

function hold(control: Element, ms: number, againstKeys = false): void {
  const count = (by: number) => {
    const { pointer, key } = holds.get(control) ?? { pointer: 0, key: 0 };
    holds.set(control, { pointer: pointer + by, key: againstKeys ? key + by : key });
    if (pointer + by) control.setAttribute(SETTLING, "");
    else control.removeAttribute(SETTLING);
  };
  count(1);
  setTimeout(() => count(-1), ms);
}

/**
 * The control at this point, if it is settling and so lets the pointer through. A touch screen
 * would hand such a tap to the nearest control that does not.
 */
function settlingAt(point: Point): Element | null {
  const settling = [...document.querySelectorAll(`[${SETTLING}]`)].filter((control) =>
    isNear(point, control.getBoundingClientRect(), 0),
  );
  for (const control of settling) control.removeAttribute(SETTLING);
  const top = controlOf(document.elementFromPoint(point.x, point.y));
  for (const control of settling) control.setAttribute(SETTLING, "");
  return top?.hasAttribute(SETTLING) ? top : null;
}
