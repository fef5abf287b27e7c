import type { NowSection } from "../../phone/nowSection";
import { titled } from "../../widgets";
import { announcementsOf } from "../attention/announcements";

const STATUSES = {
  lobby: "",
  running: "The game is on.",
  paused: "The game is paused.",
  ended: "The game has ended.",
};

export const PHASES: NowSection = {
  announcements: ({ records, game }) => [
    ...announcementsOf(
      records.all("halt"),
      ({ text }) => `Stop. This is not part of the game. ${text}`,
    ),
    ...announcementsOf([game], ({ status }) => STATUSES[status], game.status),
    ...announcementsOf(
      records.all("phase"),
      ({ round, phase }) => `Round ${round}: ${titled(phase)}.`,
    ),
  ],
};
