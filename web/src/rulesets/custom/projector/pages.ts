/** Nobody can scroll a projector, and small print is no use, so what is long is shown in turns. */

import { useEffect, useState } from "preact/hooks";
import { repeat } from "../../../widgets";

/** Counts up from 0, once every so often. */
export function usePage(everyMs: number): number {
  const [page, setPage] = useState(0);
  useEffect(() => repeat(everyMs, () => setPage((was) => was + 1)), [everyMs]);
  return page;
}

/** As few parts as hold `most` each, and as even as they can be. */
export function parted<T>(things: T[], most: number): T[][] {
  const count = Math.ceil(things.length / most);
  const size = Math.ceil(things.length / count);
  return Array.from({ length: count }, (_, index) =>
    things.slice(index * size, (index + 1) * size),
  );
}
