import { useClient } from "../../connection";
import { alertsOf, type NowSection } from "../../phone/nowSection";
import { Card } from "../../widgets";
import { announcementsOf } from "../attention/announcements";

export function Rules() {
  const { records } = useClient();
  const rulings = records.all("ruling").filter((ruling) => ruling.published);
  return (
    <>
      {rulings.length > 0 && (
        <Card title="The GMs have ruled">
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
    announcementsOf(records.all("ruling"), ({ text }) => `The GMs have ruled: ${text}`),
  alerts: ({ records }) =>
    alertsOf(records.all("ruling"), ({ text }) => (
      <Card kicker="The GMs have ruled">
        <p class="prose">{text}</p>
      </Card>
    )),
};
