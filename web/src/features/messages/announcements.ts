import { tr } from "../../i18n";
import type { NowSection } from "../../phone/nowSection";
import { announcementsOf } from "../attention/announcements";

export const NOTES: NowSection = {
  announcements: ({ records, seat }) =>
    announcementsOf(records.all("message"), (note) => {
      if (note.seat === seat) return null;
      // Who writes a letter, or in a group, can itself be a secret.
      if (note.to) return tr("A letter has come for you.");
      return note.thread.startsWith("group:")
        ? tr("A new note.")
        : tr("A note from {name}.", { name: note.by });
    }),
};
