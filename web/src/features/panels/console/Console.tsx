import { useClient } from "../../../connection/hooks";
import type { Records } from "../../../connection/records";
import { ConsoleFrame } from "../../../console/ConsoleFrame";
import { Clocks } from "../../clocks/Clocks";
import { prompts, RequestCard } from "../../control/Prompts";
import type { Request } from "../../control/requests";
import { Fuses, spentFuses } from "../../fuses/Fuses";
import { Moves } from "../Moves";
import { PanelBody } from "../PanelBody";
import { PanelCard } from "../PanelCard";
import { usePalette } from "../palette";
import { type Panel, panelsAt, panelsFor } from "../panels";
import { Factions } from "./Factions";

export default function Console() {
  usePalette();
  const { records } = useClient();
  const room = [...panelsFor(records, null, "gauge", "now", "sheet"), ...panelsAt(records, "wall")];
  return (
    <ConsoleFrame
      threats={
        <>
          <Clocks />
          <Fuses />
          {cards(panelsFor(records, null, "desk"))}
        </>
      }
      requests={[...spentFuses(records), ...prompts(records), ...queued(records)]}
      factions={<Factions />}
      drawers={room.length ? { Room: cards(room) } : {}}
    />
  );
}

function cards(panels: Panel[]) {
  return panels.map((panel) => <PanelCard key={panel.id} panel={panel} flagged />);
}

function queued(records: Records): Request[] {
  return panelsAt(records, "queue").map((panel) => ({
    about: "panel",
    id: panel.id,
    faction: panel.faction,
    at: panel.at,
    urgent: panel.tone === "danger",
    what: "Ruling",
    text: panel.title,
    card: (slot) => (
      <RequestCard
        of={panel}
        slot={slot}
        kicker={records.get("seat", panel.seat)?.name}
        title={panel.title}
      >
        <PanelBody of={panel} />
        <div class="row fill">
          <Moves of={panel} main={slot.main} />
        </div>
      </RequestCard>
    ),
  }));
}
