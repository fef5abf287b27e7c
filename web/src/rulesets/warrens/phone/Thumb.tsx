import { useClient } from "../../../connection";
import { Options } from "../../../features/votes/Options";
import { owesABallot, VoteButton, voteAtHand } from "../../../features/votes/VoteCard";
import { tr, trn } from "../../../i18n";
import { Button, Opener, useOpenDialog } from "../../../widgets";
import { NextMove } from "../moves/RollCard";
import { openDilemma } from "../terms";
import type { Agenda } from "./agenda";

/** The one thing to do now. */
export function Thumb({ agenda }: { agenda: Agenda }) {
  const client = useClient();
  const [, setDialog] = useOpenDialog();
  const { canAct, phase, underThumb, page, busy, actionsLeft: left } = agenda;
  const inCouncil = phase === "council";
  if (!canAct) return null;
  if (page === "Projects" && agenda.allows("project")) return <NewProject primary />;
  if (page !== "Now") return null;

  if (underThumb) return <NextMove action={underThumb} />;
  const vote = voteAtHand(client);
  if (vote && (inCouncil || owesABallot(client, vote))) return <VoteButton vote={vote} />;
  const dilemma = inCouncil && openDilemma(client.records);
  if (dilemma) {
    return (
      <Opener class="primary" title={dilemma.title} button={tr("Weigh the council’s choices")}>
        <p>{dilemma.text}</p>
        <Options of={dilemma} />
        <p class="muted">{tr("Say aloud which you favour, and why.")}</p>
      </Opener>
    );
  }
  if (inCouncil) return <NewProject primary />;
  return left > 0 && !busy ? (
    <Button class="primary" onClick={() => setDialog("propose")}>
      {tr("Propose an action")} <small>{trn("({count} left)", "({count} left)", left)}</small>
    </Button>
  ) : null;
}

export function NewProject({ primary }: { primary?: boolean }) {
  const [, setDialog] = useOpenDialog();
  return (
    <Button class={primary ? "primary" : ""} onClick={() => setDialog("project")}>
      {tr("Start a project")}
    </Button>
  );
}
