import { useClient } from "../../../connection/hooks";
import { owesABallot } from "../../../features/votes/VoteCard";
import { Button, CommandButton } from "../../../widgets/buttons";
import { useOpenDialog } from "../../../widgets/StoredOpener";
import { nextMove } from "../moves/RollCard";
import type { Agenda } from "./agenda";

export function useActionsLeft({ faction, phase }: Agenda): number {
  const left = useClient().records.get("allowance", faction)?.actions ?? 0;
  return phase === "action" ? Math.max(0, left) : 0;
}

/** The one thing to do now. */
export function Thumb({ agenda }: { agenda: Agenda }) {
  const [, setDialog] = useOpenDialog();
  const { canAct, phase, underThumb, page, busy } = agenda;
  const left = useActionsLeft(agenda);
  const move = page === "Now" && underThumb ? nextMove(underThumb) : null;
  const client = useClient();
  const mustVote = client.records.all("vote").some((vote) => owesABallot(client, vote));
  const proposes = page === "Now" && left > 0 && !busy;
  const builds =
    page === "Projects"
      ? phase === "council" || phase === "action"
      : page === "Now" && phase === "council" && !mustVote;

  if (!canAct || !(move || proposes || builds)) return null;
  return move ? (
    <CommandButton class="primary" command={move.command}>
      {move.words}
    </CommandButton>
  ) : proposes ? (
    <Button class="primary" onClick={() => setDialog("propose")}>
      Propose an action <small>({left} left)</small>
    </Button>
  ) : (
    <Button class="primary" onClick={() => setDialog("project")}>
      Start a project
    </Button>
  );
}
