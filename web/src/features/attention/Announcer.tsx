import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { tr } from "../../i18n";
import { delay } from "../../widgets";
import type { Announcement } from "./announcements";
import { useChime } from "./chime";

/** A phone that has slept can wake to dozens. */
const MOST_AT_ONCE = 5;
const KEPT_MS = 10_000;

let sentencesSaid = 0;

/** The phone's live region. It says, and chimes for, each announcement that is new since it loaded. */
export function Announcer({ of: standing }: { of: Announcement[] }) {
  const known = useRef<Set<string>>();
  const [said, setSaid] = useState<{ key: number; words: string }[]>([]);
  const chime = useChime();

  useLayoutEffect(() => {
    const before = known.current;
    known.current = new Set(standing.map(({ id }) => id));
    const fresh = before ? standing.filter(({ id }) => !before.has(id)) : [];
    const sentences = [...new Set(fresh.map(({ words }) => words))];
    if (!sentences.length) return;
    if (sentences.length > MOST_AT_ONCE)
      sentences.splice(MOST_AT_ONCE, Infinity, tr("There is more."));
    const added = sentences.map((words) => ({ key: ++sentencesSaid, words }));
    setSaid((earlier) => [...earlier.slice(-MOST_AT_ONCE), ...added]);
    chime();
  });
  // Emptied once it has been read out, so that nobody comes across old news in it.
  useEffect(() => (said.length ? delay(KEPT_MS, () => setSaid([])) : undefined), [said]);

  return (
    <div id="announcer" class="unseen" aria-live="polite">
      {said.map(({ key, words }) => (
        <p key={key}>{words}</p>
      ))}
    </div>
  );
}
