import { useLink } from "../connection/hooks";
import { Card } from "../widgets/Card";
import { SheetLinks } from "../widgets/SheetLinks";
import { Moves } from "./Moves";
import { Pieces, Whose } from "./Pieces";
import { movesFor, type Panel } from "./panels";

interface Props {
  panel: Panel;
  /** Says whose it is. */
  flagged?: boolean;
  /** Its moves are drawn somewhere else. */
  still?: boolean;
}

export function PanelCard({ panel, flagged, still }: Props) {
  const link = useLink();
  const named = flagged ? panel.faction : link.me.role === "gm" && panel.seat;
  return (
    <Card
      tone={panel.tone === "plain" ? undefined : panel.tone}
      kicker={named && <Whose of={panel} />}
      title={panel.title}
    >
      <Pieces of={panel} />
      {!still && movesFor(link, panel).length > 0 && (
        <div class="row fill">
          <Moves of={panel} />
        </div>
      )}
      {panel.sheet && <SheetLinks sheet={panel.sheet} />}
    </Card>
  );
}
