import { type Command, useClient } from "../../../connection";
import { MapPage } from "../../../features/map/MapPage";
import { tr } from "../../../i18n";
import { Button, CommandButton, useCloseDialog, useOpenDialog } from "../../../widgets";
import { optionsIn } from "../../../widgets/fields";
import { projectsAt, siteLook } from "../look";
import { Mark, PositionChip, Stakes } from "../marks";
import { ProjectCard } from "../moves/Projects";
import { aimedAt, Outlook, useProposal } from "../moves/Propose";
import { type Activity, isUnderWay, POSITIONS, RESOURCE_NAMES, type Site } from "../terms";
import type { Agenda } from "./agenda";

/** These need no words, so one tap proposes them. */
const AT_ONCE: [Activity, string][] = [
  ["strike", tr("Strike from here")],
  ["scavenge", tr("Scavenge here")],
];
const OTHER_WAYS: [Activity, string][] = [
  ["build", tr("Build here…")],
  ["free", tr("Something else…")],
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
        {optionsIn(POSITIONS).map(({ id }) => (
          <PositionChip key={id} of={id} />
        ))}
      </p>
      <p class="muted small">{tr("Tap a site to act there, or a clock to see what filled it.")}</p>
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
        <p class="danger">{tr("It has been destroyed.")}</p>
      ) : (
        <p class="muted small">
          {site.activities.includes("scavenge") && (
            <>
              <Mark of={site.loot} /> {tr("Finds {loot}", { loot: RESOURCE_NAMES[site.loot] })}.{" "}
            </>
          )}
          {threat &&
            tr("Trouble here stirs the {threat}.", {
              threat: threat.name.replace(/^The /, ""),
            })}{" "}
          {site.closed.length > 0 && tr("It has collapsed until next season.")}{" "}
          {site.strain > 0 &&
            tr("It is shaken: {strain} of {sturdiness}.", {
              strain: site.strain,
              sturdiness: site.sturdiness,
            })}
        </p>
      )}
      {projectsAt(records, site).map((project) =>
        isUnderWay(project) ? (
          <ProjectCard key={project.id} project={project} />
        ) : (
          <p key={project.id} class="good small">
            {tr("Built here: {project} ({faction})", {
              project: project.name,
              faction: records.nameOf("faction", project.faction),
            })}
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
  if (!agenda.canAct || !agenda.actionsLeft) {
    return (
      <>
        <Stakes of={site} />
        <p class="muted small">
          {agenda.allows("propose")
            ? tr("Your actions are spent.")
            : tr("Come back in the action phase to act here.")}
        </p>
      </>
    );
  }
  const isPossible = ([activity]: [Activity, string]) => site.open_for.includes(activity);
  const atOnce = AT_ONCE.filter(isPossible);
  const propose = (activity: Activity) => {
    set(aimedAt(site, activity));
    close();
    setDialog("propose");
  };
  return (
    <>
      <div class="row fill">
        {OTHER_WAYS.filter(isPossible).map(([activity, words]) => (
          <Button key={activity} onClick={() => propose(activity)}>
            {words}
          </Button>
        ))}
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
