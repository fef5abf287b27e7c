import { Choice } from "../../widgets/fields";
import { counted } from "../../widgets/words";
import { pdf } from "../game";
import type { PageProps } from "../page";
import { PrintLink } from "./PrintLink";
import { Proof } from "./Proof";

export function PrintPage({ game, address: { warnings }, paper, setPaper }: PageProps) {
  return (
    <section class="stack">
      <h2>Print</h2>
      <Proof game={game} />
      <Choice label="Paper" options={["a4", "letter"] as const} value={paper} onChange={setPaper} />
      <PrintLink primary href={pdf(game, "cards", paper)} warnings={warnings}>
        Print {counted(game.seats.length, "card")}
      </PrintLink>
      <PrintLink href={pdf(game, "posters", paper)} warnings={warnings}>
        Print {counted(game.factions.length, "poster")} for walk-ins
      </PrintLink>
      {game.props.length > 0 && (
        <PrintLink href={pdf(game, "props", paper)} warnings={warnings}>
          Print {counted(game.props.length, "prop")} to hide
        </PrintLink>
      )}
    </section>
  );
}
