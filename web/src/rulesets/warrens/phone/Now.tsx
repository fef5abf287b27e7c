import { useState } from "preact/hooks";
import { useClient } from "../../../connection";
import { Options } from "../../../features/votes/Options";
import { tr, trn } from "../../../i18n";
import { Notice, NowPage } from "../../../phone/NowPage";
import { Button, Card, useOpenDialog } from "../../../widgets";
import { useChoices } from "../moves/choices";
import { FlimsyWorks, ProjectCard, ProjectMoves } from "../moves/Projects";
import { PRIVATE, useProposal } from "../moves/Propose";
import { AssistCard, OfferCard } from "../moves/Requests";
import { FoldedIfPrivate, RollCard } from "../moves/RollCard";
import { TradeMoves } from "../moves/Trade";
import { type Action, isUnderWay, openDilemma, unvotedDilemma } from "../terms";
import type { Agenda } from "./agenda";
import { NewProject } from "./Thumb";

export function Now({ agenda }: { agenda: Agenda }) {
  const { records } = useClient();
  const [, setDialog] = useOpenDialog();
  const { faction, canAct, allows, phase, underThumb, actionsLeft } = agenda;
  const dilemma = unvotedDilemma(records);
  const projects = records.all("project", { faction }).filter(isUnderWay);

  // Each card asks for a preview, so the folded ones are not drawn until they are wanted.
  const [unfolded, setUnfolded] = useState(false);
  const assistCard = (action: Action) => (
    <AssistCard
      key={action.id}
      action={action}
      faction={faction}
      ignore={() => agenda.dismiss([action])}
    />
  );
  const council = dilemma && (
    <Card kicker={tr("Before the council")} title={dilemma.title}>
      <p>{dilemma.text}</p>
      {phase === "council" ? (
        <Options of={dilemma} />
      ) : (
        <details>
          <summary>{tr("Still undecided: see the choices")}</summary>
          <Options of={dilemma} />
        </details>
      )}
    </Card>
  );

  return (
    <NowPage
      attention={agenda}
      untilItBegins={tr("Find your faction, and read your brief together under Faction.")}
      prompt={<Prompt agenda={agenda} />}
      moves={agenda.actions.map((action) => (
        <FoldedIfPrivate key={action.id} action={action}>
          <RollCard action={action} underThumb={action === underThumb} />
        </FoldedIfPrivate>
      ))}
      laterMoves={
        <>
          {agenda.offers.map((offer) => (
            <OfferCard key={offer.id} offer={offer} faction={faction} />
          ))}
          {agenda.assists.map(assistCard)}
          {agenda.foldedAssists.length > 0 && (
            <details
              open={unfolded}
              onToggle={({ currentTarget }) => setUnfolded(currentTarget.open)}
            >
              <summary>
                {trn(
                  "{count} ask for help, to anyone who will",
                  "{count} asks for help, to anyone who will",
                  agenda.foldedAssists.length,
                )}
              </summary>
              <div class="stack">{unfolded && agenda.foldedAssists.map(assistCard)}</div>
            </details>
          )}
          {agenda.busy && actionsLeft > 0 && (
            <Button onClick={() => setDialog("propose")}>{tr("Propose another action")}</Button>
          )}
        </>
      }
      aboveAlerts={phase === "council" && council}
    >
      {allows("propose") && !actionsLeft && <ActInPrivate faction={faction} />}
      {phase !== "council" && council}
      {canAct && <FlimsyWorks faction={faction} />}
      {projects.map((project) => (
        <ProjectCard key={project.id} project={project}>
          {canAct && <ProjectMoves project={project} />}
        </ProjectCard>
      ))}
      {/* While the council sits, the thumb's button is the council's. */}
      {allows("project") && phase === "council" && openDilemma(records) && <NewProject />}
      {allows("trade") && <TradeMoves faction={faction} canShed={allows("shed")} />}
    </NowPage>
  );
}

function ActInPrivate({ faction }: { faction: string }) {
  const { online } = useClient();
  const { inPrivate = !online } = useChoices(faction);
  const [, setDialog] = useOpenDialog();
  const [, , setProposal] = useProposal(faction);
  const open = () => {
    setProposal(PRIVATE);
    setDialog("propose");
  };
  return inPrivate ? <Button onClick={open}>{tr("Act in private")}</Button> : null;
}

function Prompt({ agenda }: { agenda: Agenda }) {
  const crisis = useClient().records.one("crisis");
  const say = (title: string, text: string) => <Notice title={title}>{text}</Notice>;
  if (crisis)
    return (
      <Notice danger title={crisis.name}>
        {tr("Listen for the GM.")}
      </Notice>
    );
  if (agenda.actions.length + agenda.cards.room.length) return null;
  if (agenda.phase === "finale")
    return say(tr("The last round is over"), tr("Gather round for the ending."));
  if (agenda.phase === "reckoning")
    return say(tr("The reckoning"), tr("Nothing of yours is open. Watch the big screen."));
  if (!agenda.allows("propose")) return null;
  return agenda.actionsLeft
    ? say(tr("Time to act"), tr("Agree with your faction what to try, then propose it."))
    : say(tr("Your actions are spent"), tr("You can still assist, trade and start projects."));
}
