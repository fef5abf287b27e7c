import { tr } from "../../i18n";

/**
 * A sentence for a screen reader, said when its `id` comes into the list of those that stand.
 * Others may hear it, so it says that something has come and never what is secret in it.
 */
export interface Announcement {
  id: string;
  words: string;
}

/** For something whose very kind is a secret. */
export const PRIVATE = tr("There is something new for you alone.");

/** One for each record that has words. A `stage` tells apart several about one record. */
export function announcementsOf<T extends { id: string; kind?: string }>(
  some: T[],
  say: (each: T) => string | false | null | undefined,
  stage = "",
): Announcement[] {
  return some.flatMap((each) => {
    const words = say(each);
    return words ? { id: `${each.kind} ${each.id} ${stage}`, words } : [];
  });
}
