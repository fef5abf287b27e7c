import { type Kinds, useClient } from "../../connection";
import { tr } from "../../i18n";
import { cardsOf, type NowSection } from "../../phone/nowSection";
import { Answers, Card } from "../../widgets";
import { announcementsOf } from "../attention/announcements";

export function NodCard({ nod }: { nod: Kinds["nod"] }) {
  const mine = nod.seat === useClient().seat;
  return (
    <Card
      tone={mine ? undefined : "calling"}
      kicker={mine ? tr("Waiting for a teammate’s nod") : tr("Your nod is needed")}
      title={
        mine
          ? tr("You want to {plan}", { plan: nod.text })
          : tr("{name} wants to {plan}", { name: nod.by, plan: nod.text })
      }
    >
      <Answers
        no={[mine ? tr("Never mind") : tr("No"), { type: "nod.drop", nod: nod.id }]}
        yes={!mine && [tr("Give the nod"), { type: "nod.give", nod: nod.id }]}
      />
    </Card>
  );
}

export const NODS: NowSection = {
  announcements: ({ records, seat }) =>
    announcementsOf(
      records.all("nod"),
      (nod) => nod.seat !== seat && tr("{name} needs your nod.", { name: nod.by }),
    ),
  first: ({ records, seat }) =>
    cardsOf(
      records.all("nod"),
      (nod) => <NodCard nod={nod} />,
      (nod) => nod.seat === seat,
    ),
};
