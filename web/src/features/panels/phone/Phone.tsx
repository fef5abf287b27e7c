import { useClient } from "../../../connection";
import { tr } from "../../../i18n";
import { useAttention } from "../../../phone/attention";
import { NowPage } from "../../../phone/NowPage";
import { PhonePages } from "../../../phone/PhonePages";
import { SectionIfAny } from "../../../widgets";
import { announcementsOf } from "../../attention/announcements";
import { ThreatGauges } from "../../clocks/Gauges";
import { Briefing } from "../../factions/Brief";
import { factionHeading } from "../../factions/FactionChoice";
import { mapPage } from "../../map/mapTab";
import { Moves } from "../Moves";
import { Figures } from "../PanelBody";
import { PanelCard } from "../PanelCard";
import { usePalette } from "../palette";
import { movesFor, type Panel, panelsAt, panelsOn } from "../panels";

const MOST_UNDER_THE_THUMB = 2;

export default function Phone() {
  usePalette();
  const client = useClient();
  const { records } = client;
  const ours = (place: Panel["place"]) => panelsOn(client, place);
  const now = ours("now");
  const calling = now.filter(({ tone }) => tone === "calling");
  const attention = useAttention({
    announcements: [
      ...now.flatMap(rolledIn),
      ...announcementsOf(calling, () => tr("Something needs you.")),
    ],
    asks: calling,
    leads: calling,
  });
  const { canAct, page } = attention;
  // If two panels wait for a move, a button at the foot would not show which it belongs to.
  const [first, rival] = calling.filter((each) => movesFor(client, each).length);
  const lead = canAct && !rival ? first : undefined;
  const thumb = lead && movesFor(client, lead).length <= MOST_UNDER_THE_THUMB ? lead : undefined;
  const cards = now.map((each) => <PanelCard key={each.id} panel={each} still={each === thumb} />);
  const figures = ours("gauge").flatMap((each) => each.figures);
  const gauges = (
    <>
      <ThreatGauges />
      {figures.length > 0 && <Figures class="gauges stock lined wrapping" of={figures} />}
    </>
  );
  return (
    <PhonePages
      attention={attention}
      gauges={gauges}
      thumb={thumb && page === "Now" && <Moves of={thumb} />}
      now={
        // The page turns off all of `moves` while the game is stopped, and some may be made then.
        <NowPage
          attention={attention}
          untilItBegins={tr("Find your teammates, and read your brief together.")}
          moves={canAct && cards}
          aboveAlerts={!canAct && cards}
        />
      }
      pages={[
        {
          id: "Faction",
          name: factionHeading(records),
          icon: "sheet",
          content: <Own of={ours("sheet")} />,
        },
        ...mapPage(records),
      ]}
    />
  );
}

function rolledIn(panel: Panel) {
  const faces = panel.dice.map(({ face }) => face).join(", ");
  return announcementsOf([panel], () => faces && tr("Rolled {faces}.", { faces }), faces);
}

function Own({ of: panels }: { of: Panel[] }) {
  const { records } = useClient();
  const wall = panelsAt(records, "wall");
  return (
    <>
      {panels.map((panel) => (
        <PanelCard key={panel.id} panel={panel} />
      ))}
      <Briefing />
      <SectionIfAny title={tr("On the wall")}>
        {wall.map((panel) => (
          <PanelCard key={panel.id} panel={panel} flagged />
        ))}
      </SectionIfAny>
    </>
  );
}
