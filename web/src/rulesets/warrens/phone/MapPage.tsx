import { useState } from "preact/hooks";
import { useClient } from "../../../connection/hooks";
import type { Command } from "../../../connection/protocol";
import { MapView } from "../../../features/map/MapView";
import { Button, CommandButton } from "../../../widgets/buttons";
import { Dialog } from "../../../widgets/Dialog";
import { useOpenDialog } from "../../../widgets/StoredOpener";
import { titled } from "../../../widgets/words";
import { lookOf, projectsAt } from "../look";
import { Mark, Stakes } from "../marks";
import { ProjectCard } from "../moves/Projects";
import { Outlook, useProposal } from "../moves/Propose";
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

export function MapPage({ agenda }: { agenda: Agenda }) {
  const { records } = useClient();
  const [chosen, setChosen] = useState<string | null>(null);
  const site = records.get("site", chosen);
  const close = () => setChosen(null);
  return (
    <>
      <div class="phone-map">
        <MapView look={lookOf(records)} shape={1.15} onSite={({ id }) => setChosen(id)} />
      </div>
      <p class="chips">
        {POSITIONS.map((position) => (
          <span key={position} class="chip position" data-option={position}>
            {titled(position)}
          </span>
        ))}
      </p>
      <p class="muted small">Tap a site to act there, or a clock to see what filled it.</p>
      {site && (
        <Dialog title={site.name} onClose={close}>
          <About site={site} />
          {!site.destroyed && <Moves site={site} agenda={agenda} close={close} />}
        </Dialog>
      )}
    </>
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

function Moves({ site, agenda, close }: { site: Site; agenda: Agenda; close: () => void }) {
  const [, setDialog] = useOpenDialog();
  const { aimAt } = useProposal(agenda.faction);
  const left = useActionsLeft(agenda);
  const allows = (activity: Activity) =>
    site.activities.includes(activity) && !site.closed.includes(activity);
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
  const atOnce = AT_ONCE.filter(([activity]) => allows(activity));
  const propose = (activity: Activity) => {
    aimAt(site, activity);
    close();
    setDialog("propose");
  };
  return (
    <>
      <div class="row fill">
        {OTHER_WAYS.map(
          ([activity, words]) =>
            allows(activity) && (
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
