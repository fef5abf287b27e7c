import { type Kinds, useClient } from "../../connection";
import { cardsOf, type NowSection } from "../../phone/nowSection";
import { Answers, Card } from "../../widgets";
import { announcementsOf } from "../attention/announcements";

export function NodCard({ nod }: { nod: Kinds["nod"] }) {
  const mine = nod.seat === useClient().seat;
  return (
    <Card
      tone={mine ? undefined : "calling"}
      kicker={mine ? "Waiting for a teammate’s nod" : "Your nod is needed"}
      title={`${mine ? "You want" : `${nod.by} wants`} to ${nod.text}`}
    >
      <Answers
        no={[mine ? "Never mind" : "No", { type: "nod.drop", nod: nod.id }]}
        yes={!mine && ["Give the nod", { type: "nod.give", nod: nod.id }]}
      />
    </Card>
  );
}

export const NODS: NowSection = {
  announcements: ({ records, seat }) =>
    announcementsOf(records.all("nod"), (nod) => nod.seat !== seat && `${nod.by} needs your nod.`),
  first: ({ records, seat }) =>
    cardsOf(
      records.all("nod"),
      (nod) => <NodCard nod={nod} />,
      (nod) => nod.seat === seat,
    ),
};
