import { alertsOf, type NowSection } from "../../phone/nowSection";
import { Card } from "../../widgets/Card";

export const NEWS: NowSection = {
  alerts: ({ records }) =>
    alertsOf(records.all("news"), ({ text }) => (
      <Card kicker="News">
        <p class="prose">{text}</p>
      </Card>
    )),
};
