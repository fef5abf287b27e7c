import { useLink } from "../../connection/hooks";
import { useAttention } from "../../player/attention";
import { FactionBrief, OwnPart } from "../../player/Brief";
import { ThreatGauges } from "../../player/Clocks";
import { plainMap } from "../../player/MapPage";
import { NowPage } from "../../player/NowPage";
import { PhonePages } from "../../player/PhonePages";
import { Section } from "../../widgets/Card";
import { factionWord } from "../../widgets/FactionChoice";
import { titled } from "../../widgets/words";
import { Moves } from "../Moves";
import { PanelCard } from "../PanelCard";
import { Figures } from "../Pieces";
import { usePalette } from "../palette";
import { movesFor, type Panel, panelsAt, panelsOn } from "../panels";

const MOST_UNDER_THE_THUMB = 2;

export default function Phone() {
  usePalette();
  const link = useLink();
  const { records } = link;
  const ours = (place: Panel["place"]) => panelsOn(link, place);
  const now = ours("now");
  const calling = now.filter(({ tone }) => tone === "calling");
  const attention = useAttention({ happened: [], asks: calling, leads: calling });
  const { canAct, page } = attention;
  // With two that call, a button under the thumb would not say which it answers.
  const [first, rival] = calling.filter((each) => movesFor(link, each).length);
  const lead = canAct && !rival ? first : undefined;
  const thumb = lead && movesFor(link, lead).length <= MOST_UNDER_THE_THUMB ? lead : undefined;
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
      thumb={
        thumb &&
        page === "Now" && (
          <div class="thumb paired">
            <Moves of={thumb} />
          </div>
        )
      }
      now={
        // The page turns off all of `moves` while the game is stopped, and some may be made then.
        <NowPage
          attention={attention}
          untilItBegins="Find your teammates, and read your brief together."
          moves={canAct && cards}
          aboveAlerts={!canAct && cards}
        />
      }
      pages={[
        { name: titled(factionWord(records)), icon: "sheet", content: <Own of={ours("sheet")} /> },
        ...plainMap(records),
      ]}
    />
  );
}

function Own({ of: panels }: { of: Panel[] }) {
  const { records, me } = useLink();
  const wall = panelsAt(records, "wall");
  return (
    <>
      {panels.map((panel) => (
        <PanelCard key={panel.id} panel={panel} />
      ))}
      <OwnPart />
      <FactionBrief faction={me.faction} />
      {wall.length > 0 && (
        <Section title="On the wall">
          {wall.map((panel) => (
            <PanelCard key={panel.id} panel={panel} flagged />
          ))}
        </Section>
      )}
    </>
  );
}
