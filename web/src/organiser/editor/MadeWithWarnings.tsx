import { tr } from "../../i18n";
import { Dialog, Link } from "../../widgets";
import type { MadeGame } from "../protocol";

/** For a game that was made from a file, whose author may never have seen the editor's warnings. */
export function MadeWithWarnings({ id, warnings, onClose }: MadeGame & { onClose: () => void }) {
  return (
    <Dialog title={tr("The game is made, with warnings")} onClose={onClose}>
      <p>
        {tr(
          "It can be played, but these are probably mistakes. The editor shows each at its field.",
        )}
      </p>
      <ul class="list small">
        {warnings?.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
      <Link class="primary" href={`/organiser/${id}`}>
        {tr("Open the game")}
      </Link>
    </Dialog>
  );
}
