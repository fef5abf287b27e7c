import { useLink } from "../../connection/hooks";
import { Calls } from "../../player/Calls";
import { EndingCard } from "../../player/Ending";
import { NoteWaiting } from "../../player/NotesPage";
import { NodCard, WalkInCard } from "../../player/Teammates";
import { PuzzleCard } from "../../props/Finds";
import { Options } from "../../talk/Options";
import { VoteCard } from "../../talk/Vote";
import { Card, Section } from "../../widgets/Card";
import { Button } from "../../widgets/Do";
import { useOpenSheet } from "../../widgets/KeptOpener";
import { Entries } from "../../widgets/Story";
import { ActionCard } from "../moves/ActionCard";
import { FlimsyWork, ProjectCard, Regrets } from "../moves/Projects";
import { OfferCard, Plea } from "../moves/Requests";
import { Dealings } from "../moves/Trade";
import { type Action, isUnderWay, unvotedDilemma } from "../terms";
import { Alerts } from "./Alerts";
import type { Agenda } from "./agenda";
import { useActionsLeft } from "./Thumb";

const LATELY = 3;

export function Now({ agenda }: { agenda: Agenda }) {
  const { records, game, story } = useLink();
  const [, setSheet] = useOpenSheet();
  const { faction, playing, canAct, phase, underThumb } = agenda;
  const left = useActionsLeft(agenda);
  const over = game.status === "ended";
  const dilemma = unvotedDilemma(records);
  const projects = records
    .all("project")
    .filter((each) => each.faction === faction && isUnderWay(each));

  const plea = (action: Action) => (
    <Plea
      key={action.id}
      action={action}
      faction={faction}
      ignore={() => agenda.dismiss([action])}
    />
  );
  const wholeStory = (
    <Button class="plain small" onClick={() => agenda.turnTo("Story")}>
      The whole story
    </Button>
  );
  const council = dilemma && (
    <Card kicker="Before the council" title={dilemma.title}>
      <p>{dilemma.text}</p>
      {phase === "council" ? (
        <Options of={dilemma} />
      ) : (
        <details>
          <summary>Still undecided: see the choices</summary>
          <Options of={dilemma} />
        </details>
      )}
    </Card>
  );

  if (over) {
    return (
      <>
        <EndingCard />
        {wholeStory}
      </>
    );
  }
  return (
    <>
      <NoteWaiting onRead={() => agenda.turnTo("Notes")} />
      <Prompt agenda={agenda} />
      {playing && agenda.walkIns.map((seat) => <WalkInCard key={seat.id} seat={seat} />)}
      <fieldset class="stack moves" disabled={!canAct}>
        {agenda.nods.map((nod) => (
          <NodCard key={nod.id} nod={nod} />
        ))}
        {agenda.actions.map((action) => (
          <ActionCard key={action.id} action={action} underThumb={action === underThumb} />
        ))}
        {agenda.votes.map((vote) => (
          <VoteCard key={vote.id} vote={vote} />
        ))}
        {agenda.puzzles.map((puzzle) => (
          <PuzzleCard key={puzzle.id} puzzle={puzzle} />
        ))}
        {agenda.offers.map((offer) => (
          <OfferCard key={offer.id} offer={offer} faction={faction} />
        ))}
        {agenda.pleas.map(plea)}
        {agenda.cries.length > 0 && (
          <details>
            <summary>{agenda.cries.length} asks for help, to anyone who will</summary>
            <div class="stack">{agenda.cries.map(plea)}</div>
          </details>
        )}
        {agenda.busy && left > 0 && (
          <Button onClick={() => setSheet("propose")}>Propose another action</Button>
        )}
      </fieldset>
      {phase === "council" && council}
      <Alerts agenda={agenda} />
      {phase !== "council" && council}
      {canAct &&
        records
          .all("work")
          .map(
            (work) =>
              work.flimsy && work.faction === faction && <FlimsyWork key={work.id} work={work} />,
          )}
      {projects.map((project) => (
        <ProjectCard key={project.id} project={project}>
          {canAct && <Regrets project={project} />}
        </ProjectCard>
      ))}
      {canAct && (phase === "council" || phase === "action") && (
        <Dealings faction={faction} inCouncil={phase === "council"} />
      )}
      {!canAct && <Calls />}
      <Section title="Just now" aside={wholeStory}>
        <Entries story={story.slice(0, LATELY)} />
      </Section>
    </>
  );
}

/** Why there is nothing to do, when there is not. */
function Prompt({ agenda }: { agenda: Agenda }) {
  const { records, game } = useLink();
  const left = useActionsLeft(agenda);
  const crisis = records.one("crisis");
  const say = (title: string, text: string, tone: "quiet" | "danger" = "quiet") => (
    <Card tone={tone} title={title}>
      <p class="muted">{text}</p>
    </Card>
  );
  if (game.status === "lobby") {
    return say(
      "The game has not begun",
      "Find your faction, and read your brief together under Faction.",
    );
  }
  if (game.status === "paused") return say("The game is paused", "Every countdown has stopped.");
  if (!agenda.playing)
    return say("You are watching", "You see what your faction does. A GM can let you play.");
  if (crisis) return say(crisis.name, "Listen for the GM.", "danger");
  if (agenda.actions.length + agenda.votes.length + agenda.puzzles.length) return null;
  if (agenda.phase === "finale")
    return say("The last round is over", "Gather round for the ending.");
  if (agenda.phase === "reckoning")
    return say("The reckoning", "Nothing of yours is open. Watch the big screen.");
  if (agenda.phase !== "action") return null;
  return left
    ? say("Time to act", "Agree with your faction what to try, then propose it.")
    : say("Your actions are spent", "You can still assist, trade and start projects.");
}
