import { type Command, useClient } from "../../../connection";
import { MapPage } from "../../../features/map/MapPage";
import { Button, CommandButton, titled, useCloseDialog, useOpenDialog } from "../../../widgets";
import { projectsAt, siteLook } from "../look";
import { Mark, PositionChip, Stakes } from "../marks";
import { ProjectCard } from "../moves/Projects";
import { aimedAt, Outlook, useProposal } from "../moves/Propose";
import { type Activity, isUnderWay, POSITIONS, type Site } from "../terms";
import type { Agenda } from "./agenda";
import { useActionsLeft } from "./Thumb";

/** These need no words, so one tap proposes them. */
const AT_ONCE: [Activity, string][] = [
  ["strike", "Strike from here"],
  ["scavenge", "Scavenge here"],
];
const OTHER_WAYS: [Activity, string][] = [
  ["build", "Build here…"],
  ["free", "Something else…"],
];

export default function SitesPage({ agenda }: { agenda: Agenda }) {
  const about = (site: Site) => (
    <>
      <About site={site} />
      {!site.destroyed && <Moves site={site} agenda={agenda} />}
    </>
  );
  return (
    <MapPage look={siteLook} about={about}>
      <p class="chips">
        {POSITIONS.map((position) => (
          <PositionChip key={position} of={position} />
        ))}
      </p>
      <p class="muted small">Tap a site to act there, or a clock to see what filled it.</p>
    </MapPage>
  );
}

function About({ site }: { site: Site }) {
  const { records } = useClient();
  const threat = records.get("clock", site.threat);
  return (
    <>
      {site.text && <p>{site.text}</p>}
      {site.destroyed ? (
        <p class="danger">It has been destroyed.</p>
      ) : (
        <p class="muted small">
          {site.activities.includes("scavenge") && (
            <>
              <Mark of={site.loot} /> Finds {titled(site.loot)}.{" "}
            </>
          )}
          {threat && `Trouble here stirs the ${threat.name.replace(/^The /, "")}. `}
          {site.closed.length > 0 && "It has collapsed until next season. "}
          {site.strain > 0 && `It is shaken: ${site.strain} of ${site.sturdiness}.`}
        </p>
      )}
      {projectsAt(records, site).map((project) =>
        isUnderWay(project) ? (
          <ProjectCard key={project.id} project={project} />
        ) : (
          <p key={project.id} class="good small">
            Built here: {project.name} ({records.get("faction", project.faction)?.name})
          </p>
        ),
      )}
    </>
  );
}

function Moves({ site, agenda }: { site: Site; agenda: Agenda }) {
  const close = useCloseDialog();
  const [, setDialog] = useOpenDialog();
  const [, , set] = useProposal(agenda.faction);
  const left = useActionsLeft(agenda);
  if (!agenda.canAct || !left) {
    return (
      <>
        <Stakes of={site} />
        <p class="muted small">
          {agenda.canAct && agenda.phase === "action"
            ? "Your actions are spent."
            : "Come back in the action phase to act here."}
        </p>
      </>
    );
  }
  const atOnce = AT_ONCE.filter(([activity]) => site.open_for.includes(activity));
  const propose = (activity: Activity) => {
    set(aimedAt(site, activity));
    close();
    setDialog("propose");
  };
  return (
    <>
      <div class="row fill">
        {OTHER_WAYS.filter(([activity]) => site.open_for.includes(activity)).map(
          ([activity, words]) => (
            <Button key={activity} onClick={() => propose(activity)}>
              {words}
            </Button>
          ),
        )}
      </div>
      {atOnce.map(([activity, words], index) => {
        const command: Command = { type: "action.propose", activity, site: site.id };
        return (
          <div key={activity} class="stack">
            <Outlook command={command} />
            <CommandButton
              class={index === atOnce.length - 1 ? "primary" : ""}
              command={command}
              onDone={() => agenda.turnTo("Now")}
            >
              {words}
            </CommandButton>
          </div>
        );
      })}
    </>
  );
}
