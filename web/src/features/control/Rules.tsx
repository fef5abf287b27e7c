import { useClient } from "../../connection";
import { tr } from "../../i18n";
import { alertsOf, type NowSection } from "../../phone/nowSection";
import { Card, labelled } from "../../widgets";
import { announcementsOf } from "../attention/announcements";

export function Rules() {
  const { records } = useClient();
  const rulings = records.all("ruling", { published: true });
  return (
    <>
      {rulings.length > 0 && (
        <Card title={tr("The GMs have ruled")}>
          <ul class="list">
            {rulings.reverse().map(({ id, text }) => (
              <li key={id} class="prose">
                {text}
              </li>
            ))}
          </ul>
        </Card>
      )}
      {records.one("primer")?.topics.map(({ title, text }) => (
        <Card key={title} title={title}>
          <p>{text}</p>
        </Card>
      ))}
    </>
  );
}

export const RULINGS: NowSection = {
  announcements: ({ records }) =>
    announcementsOf(records.all("ruling"), ({ text }) => labelled(tr("The GMs have ruled"), text)),
  alerts: ({ records }) =>
    alertsOf(records.all("ruling"), ({ text }) => (
      <Card kicker={tr("The GMs have ruled")}>
        <p class="prose">{text}</p>
      </Card>
    )),
};
