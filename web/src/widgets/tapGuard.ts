/**
 * Makes a tap land only on what was aimed at.
 *
 * It watches every control on the page, so no control has to ask for it. One that has just been
 * tapped, appeared, moved or changed its meaning gets `data-settling`, and ignores taps for a moment.
 *
 * A control's meaning is its words, its card's title, and its `data-meaning`. One with
 * `data-repeats`, such as a stepper, may be tapped again at once.
 */

/** People tap twice, and two people tap the same thing, up to 700 ms apart. */
const SETTLE_MS = 800;
/** For a control that the user's own tap has pushed aside, which they saw coming. */
const OWN_MOVE_MS = 400;
/** A move this small leaves the control under the finger. */
const SLACK_PX = 8;
/** How far a second tap can stray from the first. */
const FINGER_PX = 24;
/** Scroll events this close together are one scroll. */
const SCROLL_MS = 100;

const SETTLING = "data-settling";
const CONTROLS = "button, a[href], summary, select, [role=button], [type=radio], [type=checkbox]";
/** When one of these goes, it uncovers controls that were not there for the user before. */
const OVERLAYS = ".shade, .halt, .refusal";

interface Point {
  x: number;
  y: number;
}

interface Sighting {
  box: DOMRect;
  meaning: string;
}

/** When a control is ready again. A key goes to the control itself, so a move does not stop it. */
interface Hold {
  pointer: number;
  key: number;
  timer?: number;
}

const holds = new WeakMap<Element, Hold>();
let sightings = new Map<Element, Sighting>();
let overlays: Element[] = [];
let isStale = false;
let lastInput: Event | undefined;
let lastScroll = Number.NEGATIVE_INFINITY;
let lastTap = { x: 0, y: 0, at: Number.NEGATIVE_INFINITY };
/** The finger or button that is down, and the control that it came down on. */
let press: (Point & { at: number; control: Element | null }) | undefined;

export function guardTaps(): void {
  new MutationObserver((changes) => {
    const attributes = new Set(changes.map(({ attributeName }) => attributeName));
    attributes.delete(SETTLING);
    // A <details> opens only after the click on its summary is over.
    if (attributes.size === 1 && attributes.has("open")) scan("user");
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
  for (const type of ["scroll", "resize"]) window.addEventListener(type, noteScroll, true);
  window.addEventListener("pointerdown", notePress, true);
  window.addEventListener("click", judgeClick, true);
}

/** True while the page is being redrawn in direct answer to the user's tap or key. */
export function isUsersOwnChange(): boolean {
  return lastInput !== undefined && lastInput.eventPhase !== Event.NONE;
}

function noteInput(event: Event): void {
  // One event can set off another, as when Escape closes a dialog and its field fires `change`.
  if (!event.isTrusted || isUsersOwnChange()) return;
  scanIfStale();
  lastInput = event;
  if (event.type === "keydown") press = undefined;
}

function noteScroll(): void {
  scanIfStale();
  lastScroll = performance.now();
  scan("scroll");
}

function notePress({ clientX: x, clientY: y }: PointerEvent): void {
  press = { x, y, at: performance.now(), control: controlAt({ x, y }) };
}

function judgeClick(event: MouseEvent): void {
  const tap = event.isTrusted ? press : undefined;
  const clicked = controlOf(event.target as Element);
  const early = [tap?.control, clicked].find((control) => {
    const hold = control && holds.get(control);
    return hold && (tap ? tap.at < hold.pointer : performance.now() < hold.key);
  });
  if (early) {
    event.preventDefault();
    event.stopImmediatePropagation();
    early.animate({ opacity: [0.3, 1] }, 300); // Shows that the tap did nothing.
  } else if (clicked instanceof HTMLLabelElement && event.target !== clicked.control) {
    return; // The browser is about to pass this click on to the label's input.
  } else if (tap && clicked) {
    lastTap = { ...tap, at: performance.now() };
    if (!clicked.hasAttribute("data-repeats")) hold(clicked, SETTLE_MS, "pointer");
  }
  if (tap) press = undefined;
}

function pageChanged(): void {
  if (isUsersOwnChange()) scan("user");
  else if (!isStale) {
    isStale = true;
    requestAnimationFrame(scanIfStale);
  }
}

function scanIfStale(): void {
  if (isStale) scan("other");
}

/** Compares the controls in sight with how they last were, and holds those that differ. */
function scan(cause: "user" | "scroll" | "other"): void {
  const [before, now] = [sightings, performance.now()];
  const uncovered = overlays.some((overlay) => !overlay.isConnected);
  isStale = false;
  sightings = controlsInSight();
  overlays = [...document.querySelectorAll(OVERLAYS)];
  const scrolling = cause !== "user" && now - lastScroll < SCROLL_MS;
  const sinceTap = now - lastTap.at;

  for (const [control, { box, meaning }] of sightings) {
    const was = before.get(control);
    const changed = uncovered || (was ? was.meaning !== meaning : !scrolling);
    const moved = was && !scrolling && !isWithin(box, was.box);
    if (cause !== "user") {
      if (changed || moved) hold(control, SETTLE_MS, changed ? "all" : "pointer");
    } else if (sinceTap < SETTLE_MS && isNear(lastTap, box, FINGER_PX)) {
      const isRepeat = was && !uncovered && control.hasAttribute("data-repeats");
      if (moved || (changed && !isRepeat)) hold(control, SETTLE_MS - sinceTap, "pointer");
    } else if (moved) hold(control, OWN_MOVE_MS, "pointer");
  }
}

function hold(control: Element, ms: number, against: "pointer" | "all"): void {
  const now = performance.now();
  const { pointer = 0, key = 0, timer } = holds.get(control) ?? {};
  const until = Math.max(pointer, now + ms);
  clearTimeout(timer);
  control.setAttribute(SETTLING, "");
  holds.set(control, {
    pointer: until,
    key: against === "all" ? until : key,
    timer: window.setTimeout(() => control.removeAttribute(SETTLING), Math.ceil(until - now)),
  });
}

function controlsInSight(): Map<Element, Sighting> {
  const found = new Map<Element, Sighting>();
  for (const element of document.querySelectorAll(CONTROLS)) {
    const control = element.closest("label") ?? element;
    const box = control.getBoundingClientRect();
    const inSight = box.width && box.bottom > 0 && box.top < innerHeight;
    if (inSight || control.hasAttribute("aria-keyshortcuts"))
      found.set(control, { box, meaning: meaningOf(control) });
  }
  return found;
}

function meaningOf(control: Element): string {
  return JSON.stringify([
    control.getAttribute("aria-label") ?? wordsOf(control),
    control.closest("article")?.querySelector("h3")?.textContent,
    ...["data-meaning", "href", "aria-keyshortcuts"].map((name) => control.getAttribute(name)),
  ]);
}

/** Without its badge or its digits, or a button with a countdown on it would never be ready. */
function wordsOf(node: Node): string {
  if (!(node instanceof Element)) return node.textContent?.replace(/[\d:]/g, "") ?? "";
  return node.matches(".badge") ? "" : [...node.childNodes].map(wordsOf).join("");
}

function controlOf(element: Element | null): Element | null {
  return element?.closest("label") ?? element?.closest(CONTROLS) ?? null;
}

/**
 * The control at this point, even if it is settling and so lets the pointer through. A touch
 * screen would hand such a tap to the nearest control that does not.
 */
function controlAt(point: Point): Element | null {
  const settling = [...document.querySelectorAll(`[${SETTLING}]`)].filter((control) =>
    isNear(point, control.getBoundingClientRect(), 0),
  );
  for (const control of settling) control.removeAttribute(SETTLING);
  const top = document.elementFromPoint(point.x, point.y);
  for (const control of settling) control.setAttribute(SETTLING, "");
  return controlOf(top);
}

function isNear({ x, y }: Point, box: DOMRect, reach: number): boolean {
  const across = x >= box.left - reach && x <= box.right + reach;
  return across && y >= box.top - reach && y <= box.bottom + reach;
}

function isWithin(box: DOMRect, was: DOMRect): boolean {
  const corners = [box, { x: box.right, y: box.bottom }];
  return corners.every((corner) => isNear(corner, was, SLACK_PX));
}
