/** Where the page's controls are and what they mean, and which have changed since the last call. */

/** A move this small leaves the control under the finger. */
const SLACK_PX = 8;

const CONTROLS = "button, a[href], summary, select, [role=button], [type=radio], [type=checkbox]";

export interface Point {
  x: number;
  y: number;
}

interface ControlState {
  box: DOMRect;
  /** Left out while it is off the screen. */
  meaning?: string;
}

/** A control on the screen. It has `changed` if it is new, or means something else. */
interface Difference {
  control: Element;
  box: DOMRect;
  isNew: boolean;
  changed: boolean;
  moved: boolean;
}

let states = new Map<Element, ControlState>();
/** Every element that has scrolled, as it was at the last call of `diffControls`. */
const scrollers = new Map<Element, Point & { height: number }>();

/** Call this as an element scrolls, so that its controls are not taken to have moved. */
export function noteScroller(element: Element): void {
  if (!scrollers.has(element)) scrollers.set(element, { x: 0, y: 0, height: element.scrollHeight });
}

export function diffControls(): Difference[] {
  const [before, scrolls] = [states, scrollsSinceLastDiff()];
  const differences: Difference[] = [];
  states = new Map();
  for (const element of document.querySelectorAll(CONTROLS)) {
    const control = element.closest("label") ?? element;
    const box = control.getBoundingClientRect();
    // A key reaches its button wherever that is.
    const hasKey = control.hasAttribute("aria-keyshortcuts");
    if (!box.width && !hasKey) continue;
    const inSight = hasKey || (box.bottom > 0 && box.top < innerHeight);
    const meaning = inSight ? meaningOf(control) : undefined;
    states.set(control, { box, meaning });
    if (!inSight) continue;
    const was = before.get(control);
    const scrolled = scrolls.filter(({ element }) => element.contains(control));
    differences.push({
      control,
      box,
      isNew: !was,
      changed: !was || (was.meaning ?? meaning) !== meaning,
      moved: was !== undefined && !isWithin(box, was.box, scrolled),
    });
  }
  return differences;
}

/** The user's own scrolls. One that comes with a change of height was made by the page. */
function scrollsSinceLastDiff(): (Point & { element: Element })[] {
  return [...scrollers].flatMap(([element, was]) => {
    const { scrollLeft: x, scrollTop: y, scrollHeight: height } = element;
    if (element.isConnected) scrollers.set(element, { x, y, height });
    else scrollers.delete(element);
    return height === was.height ? { element, x: was.x - x, y: was.y - y } : [];
  });
}

/** A sticky control follows a scroll only part of the way, so anywhere along it will do. */
function isWithin(box: DOMRect, was: DOMRect, scrolls: Point[]): boolean {
  const x = scrolls.reduce((sum, each) => sum + each.x, 0);
  const y = scrolls.reduce((sum, each) => sum + each.y, 0);
  const [left, top] = [was.x + Math.min(0, x), was.y + Math.min(0, y)];
  const swept = new DOMRect(left, top, was.width + Math.abs(x), was.height + Math.abs(y));
  return [box, { x: box.right, y: box.bottom }].every((corner) => isNear(corner, swept, SLACK_PX));
}

export function isNear({ x, y }: Point, box: DOMRect, reach: number): boolean {
  const across = x >= box.left - reach && x <= box.right + reach;
  return across && y >= box.top - reach && y <= box.bottom + reach;
}

export function controlOf(element: Element | null): Element | null {
  return element?.closest("label") ?? element?.closest(CONTROLS) ?? null;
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
