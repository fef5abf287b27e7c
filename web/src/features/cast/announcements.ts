import type { NowSection } from "../../phone/nowSection";
import { announcementsOf, PRIVATE } from "../attention/announcements";

/** What comes to one player alone: reveals, items and places in groups. */
export const BELONGINGS: NowSection = {
  announcements: ({ records }) => [
    ...announcementsOf(records.all("part_reveal"), () => "You have learnt something."),
    ...announcementsOf(records.all("held_item"), () => "You have a new item."),
    ...announcementsOf(records.all("shown_item"), () => "Someone shows you an item."),
    ...announcementsOf(records.all("group_membership"), ({ name, secret }) =>
      secret ? PRIVATE : `You have joined ${name}.`,
    ),
  ],
};
