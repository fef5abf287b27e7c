/** Holds the place of a request that someone else has just settled, and says so.
 *
 * Otherwise the next request would slide under a finger that was aimed at the settled one.
 */

import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { useClient, useRedraw } from "../../connection";
import { tr } from "../../i18n";
import { Button, Card, delay } from "../../widgets";

interface Gap {
  place: number;
  height: number;
  by: string;
  line: string;
  ms: number;
}

const AFTER_A_GLANCE_MS = 1_500;
const AFTER_A_TOUCH_MS = 6_000;

/** Watches the card that was last touched or, failing that, the top one. */
export function usePlaceholder(shown: string[], waiting: string[], touched: string) {
  const { story, me } = useClient();
  const redraw = useRedraw();
  const list = useRef<HTMLOListElement>(null);
  const watched = useRef<{ key: string; place: number; height: number }>();
  const gap = useRef<Gap>();

  const [last, [entry]] = [watched.current, story];
  if (last && !waiting.includes(last.key) && entry?.by && entry.actor !== me.id) {
    const ms = last.key === touched ? AFTER_A_TOUCH_MS : AFTER_A_GLANCE_MS;
    gap.current = { ...last, by: entry.by, line: entry.lines[0] ?? "", ms };
    watched.current = undefined;
  }
  useLayoutEffect(() => {
    const place = Math.max(0, shown.indexOf(touched));
    const [key, item] = [shown[place], list.current?.children[place]];
    // While a gap stands, what is below it is not yet the card that the GM is looking at.
    const inSight = key && item && (!gap.current || key === touched);
    watched.current = inSight ? { key, place, height: item.clientHeight } : undefined;
  });
  const close = () => {
    gap.current = undefined;
    redraw();
  };
  return { list, gap: gap.current, close };
}

export function Placeholder({ gap, close }: { gap: Gap; close: () => void }) {
  // biome-ignore lint/correctness/useExhaustiveDependencies: each gap has its own time
  useEffect(() => delay(gap.ms, close), [gap]);
  return (
    <li class="unfolded placeholder" style={{ minHeight: gap.height }}>
      <Card
        tone="quiet"
        kicker={<span role="status">{tr("{name} got there first", { name: gap.by })}</span>}
        aside={
          <Button class="plain small" onClick={close}>
            {tr("OK")}
          </Button>
        }
      >
        <p class="muted">{gap.line}</p>
      </Card>
    </li>
  );
}
