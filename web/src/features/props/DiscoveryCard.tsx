import type { Kinds } from "../../connection";
import { tr } from "../../i18n";
import { alertsOf, type NowSection } from "../../phone/nowSection";
import { Card, ChipRow, Prose } from "../../widgets";
import { announcementsOf } from "../attention/announcements";

export function DiscoveryCard({ found }: { found: Kinds["discovery"] }) {
  return (
    <Card kicker={tr("Found by {name}", { name: found.by })} title={found.name}>
      <Contents text={found.text} results={found.results} />
    </Card>
  );
}

export function Contents({ text, results }: { text: string; results: string[] }) {
  return (
    <>
      {text && <Prose text={text} />}
      <ChipRow words={results} tone="lamp" />
    </>
  );
}

export const DISCOVERIES: NowSection = {
  announcements: ({ records, seat }) =>
    announcementsOf(
      records.all("discovery"),
      ({ by, by_seat }) => by_seat !== seat && tr("{name} has found something.", { name: by }),
    ),
  alerts: ({ records, seat }) => {
    const others = records.all("discovery").filter((found) => found.by_seat !== seat);
    return alertsOf(others, (found) => <DiscoveryCard found={found} />);
  },
};
