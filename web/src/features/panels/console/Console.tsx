import { type Records, useClient } from "../../../connection";
import { ConsoleFrame } from "../../../console/ConsoleFrame";
import { tr } from "../../../i18n";
import { prompts } from "../../control/Prompts";
import { RequestCard } from "../../control/RequestCard";
import { type Request, requestsFor } from "../../control/requests";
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
      tools={cards(panelsFor(records, null, "desk"))}
      requests={[...prompts(records), ...queued(records)]}
      factions={<Factions />}
      drawers={room.length ? [{ id: "Room", name: tr("Room"), content: cards(room) }] : []}
    />
  );
}

function cards(panels: Panel[]) {
  return panels.map((panel) => <PanelCard key={panel.id} panel={panel} flagged />);
}

function queued(records: Records): Request[] {
  return requestsFor(panelsAt(records, "queue"), (panel) => ({
    urgent: panel.tone === "danger",
    what: tr("Ruling"),
    text: panel.title,
    card: (
      <RequestCard kicker={records.nameOf("seat", panel.seat)}>
        <PanelBody of={panel} />
        <div class="row fill">
          <Moves of={panel} />
        </div>
      </RequestCard>
    ),
  }));
}
