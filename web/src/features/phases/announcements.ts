import { tr } from "../../i18n";
import type { NowSection } from "../../phone/nowSection";
import { announcementsOf } from "../attention/announcements";
import { phaseName } from "./phaseName";

const STATUSES = {
  lobby: "",
  running: tr("The game is on."),
  paused: tr("The game is paused."),
  ended: tr("The game has ended."),
};

export const PHASES: NowSection = {
  announcements: ({ records, game }) => [
    ...announcementsOf(
      records.all("halt"),
      ({ text }) => `${tr("Stop. This is not part of the game.")} ${text}`,
    ),
    ...announcementsOf([game], ({ status }) => STATUSES[status], game.status),
    ...announcementsOf(records.all("phase"), (phase) =>
      tr("Round {round}: {phase}.", { round: phase.round, phase: phaseName(phase) }),
    ),
  ],
};
