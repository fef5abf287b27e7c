import { type GameClient, useClient } from "../../connection";
import { tr } from "../../i18n";
import { alertsOf, type NowSection } from "../../phone/nowSection";
import { Button, Card, labelled } from "../../widgets";
import { announcementsOf, PRIVATE } from "../attention/announcements";
import { hasANewspaper, published, writesOpenly } from "./articles";

/** The newest headline, and the way to the newspaper. */
export function Headline({ onRead }: { onRead: () => void }) {
  const { records } = useClient();
  if (!hasANewspaper(records)) return null;
  return (
    <Card kicker={tr("The newspaper")} title={published(records)[0]?.headline}>
      <Button onClick={onRead}>
        {writesOpenly(records) ? tr("Read or write articles") : tr("Read the newspaper")}
      </Button>
    </Card>
  );
}

function sentBack({ records }: GameClient) {
  return records.all("press_article", { status: "declined" });
}

export const PRESS: NowSection = {
  alerts: (client) =>
    alertsOf(writesOpenly(client.records) ? sentBack(client) : [], ({ headline }) => (
      <Card kicker={tr("Sent back by a GM")} title={headline}>
        <p class="muted">{tr("Open the newspaper to see why, and to rewrite it.")}</p>
      </Card>
    )),
  announcements: (client) => [
    ...announcementsOf(published(client.records), ({ headline }) =>
      labelled(tr("In the newspaper"), headline),
    ),
    ...announcementsOf(sentBack(client), () =>
      writesOpenly(client.records) ? tr("A GM has sent your article back.") : PRIVATE,
    ),
  ],
};
