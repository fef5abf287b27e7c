import { tr } from "../../i18n";
import { alertsOf, type NowSection } from "../../phone/nowSection";
import { Card } from "../../widgets";
import { announcementsOf } from "../attention/announcements";

export const NEWS: NowSection = {
  announcements: ({ records }) => announcementsOf(records.all("news"), () => tr("There is news.")),
  alerts: ({ records }) =>
    alertsOf(records.all("news"), ({ text }) => (
      <Card kicker={tr("News")}>
        <p class="prose">{text}</p>
      </Card>
    )),
};
