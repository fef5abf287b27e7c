import { useClient } from "../../connection";
import { Card } from "../../widgets";
import { SheetLinks } from "../characters/SheetLinks";
import { Moves } from "./Moves";
import { PanelBody, Whose } from "./PanelBody";
import { movesFor, type Panel } from "./panels";

interface Props {
  panel: Panel;
  /** Shows the flag of its faction. */
  flagged?: boolean;
  /** Its moves are drawn somewhere else. */
  still?: boolean;
}

export function PanelCard({ panel, flagged, still }: Props) {
  const client = useClient();
  const named = flagged ? panel.faction : client.me.role === "gm" && panel.seat;
  return (
    <Card
      tone={panel.tone === "plain" ? undefined : panel.tone}
      kicker={named && <Whose of={panel} />}
      title={panel.title}
    >
      <PanelBody of={panel} />
      {!still && movesFor(client, panel).length > 0 && (
        <div class="row fill">
          <Moves of={panel} />
        </div>
      )}
      {panel.sheet && <SheetLinks sheet={panel.sheet} />}
    </Card>
  );
}
