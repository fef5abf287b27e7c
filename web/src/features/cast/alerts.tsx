import { useStored } from "../../connection";
import { tr } from "../../i18n";
import { alertsOf, type NowSection } from "../../phone/nowSection";
import { Button, Card, useOpenDialog } from "../../widgets";
import { announcementsOf, PRIVATE } from "../attention/announcements";
import { OWN_PAGE } from "./peopleTab";
import { SECRETS, secretsIn } from "./secrets";

/** What comes to one player alone: reveals, items and places in groups. */
export const BELONGINGS: NowSection = {
  alerts: ({ records }) => [
    ...alertsOf(secretsIn(records), () => (
      <Pointer
        kicker={tr("For your eyes only")}
        title={tr("You have learnt something")}
        dialog={SECRETS}
      />
    )),
    ...alertsOf(records.all("group_membership", { secret: false }), ({ name }) => (
      <Pointer kicker={tr("You have joined")} title={name} />
    )),
    ...alertsOf(
      // An item keeps its id, and may come back to someone who has dismissed it once.
      records.all("held_item").map((item) => ({ ...item, id: `${item.id} ${item.at}` })),
      ({ name }) => <Pointer kicker={tr("You now hold")} title={name} />,
    ),
    ...alertsOf(records.all("shown_item"), ({ id, by, name }) => (
      <Pointer kicker={tr("{name} shows you", { name: by })} title={name} dialog={`item:${id}`} />
    )),
  ],
  announcements: ({ records }) => [
    ...announcementsOf(records.all("part_reveal"), () => tr("You have learnt something.")),
    ...announcementsOf(records.all("held_item"), () => tr("You have a new item.")),
    ...announcementsOf(records.all("shown_item"), () => tr("Someone shows you an item.")),
    ...announcementsOf(records.all("group_membership"), ({ name, secret }) =>
      secret ? PRIVATE : tr("You have joined {group}.", { group: name }),
    ),
  ],
};

/** Says that there is something to read, and leads to it. */
function Pointer({ dialog, ...head }: { kicker: string; title: string; dialog?: string }) {
  const [, turnTo] = useStored("page", "Now");
  const [, setDialog] = useOpenDialog();
  const look = () => {
    turnTo(OWN_PAGE);
    setDialog(dialog);
  };
  return (
    <Card {...head}>
      <Button about={head.title} onClick={look}>
        {tr("Look")}
      </Button>
    </Card>
  );
}
