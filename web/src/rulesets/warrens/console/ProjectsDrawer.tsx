import { useState } from "preact/hooks";
import { useClient } from "../../../connection/hooks";
import { Correction } from "../../../console/Correction";
import { CommandButton, CommandForm } from "../../../widgets/buttons";
import { Confirm } from "../../../widgets/Confirm";
import { Opener } from "../../../widgets/Dialog";
import { Flag } from "../../../widgets/Emblem";
import { Choice, NAME_LENGTH, Select, Stepper, TextField, Toggle } from "../../../widgets/fields";
import { timeLeft } from "../../../widgets/Time";
import { ProjectCard } from "../moves/Projects";
import { isUnderWay, type Project } from "../terms";

export function ProjectsDrawer() {
  const projects = useClient().records.all("project").filter(isUnderWay);
  return (
    <>
      {!projects.length && <p class="empty">No project is under way.</p>}
      {projects.map((project) => (
        <ProjectCard key={project.id} project={project}>
          <Controls project={project} />
        </ProjectCard>
      ))}
      <Opener title="Grant a project">{(close) => <Grant close={close} />}</Opener>
    </>
  );
}

function Controls({ project }: { project: Project }) {
  const client = useClient();
  const [held, id] = [project.status === "held", project.id];
  const extend = (minutes: number, reason?: string) => ({
    type: "project.extend" as const,
    project: id,
    seconds: minutes * 60,
    reason,
  });
  return (
    <div class="row fill small">
      <CommandButton
        class={held ? "primary" : ""}
        command={{ type: held ? "project.release" : "project.hold", project: id }}
      >
        {held ? "Run" : "Hold"}
      </CommandButton>
      <CommandButton command={extend(-1)}>−1 min</CommandButton>
      <CommandButton command={extend(1)}>+1 min</CommandButton>
      <Opener title={project.name} button="More…">
        {(close) => (
          <>
            <div class="row fill">
              <CommandButton command={{ type: "project.finish", project: id }}>
                Finish now
              </CommandButton>
              {!project.public && (
                <CommandButton command={{ type: "project.share", project: id }}>
                  Show the room
                </CommandButton>
              )}
              <Confirm
                question={`Cancel ${project.name}?`}
                loses="The faction gets its cost back, but not its time."
                yes="Cancel the project"
                class="grave"
                command={{ type: "project.cancel", project: id }}
              >
                Cancel and refund
              </Confirm>
            </div>
            <Correction
              label="Minutes left"
              value={Math.ceil(timeLeft(project, client.now()) / 60_000)}
              command={extend}
              onDone={close}
            />
          </>
        )}
      </Opener>
    </div>
  );
}

function Grant({ close }: { close: () => void }) {
  const { records } = useClient();
  const [faction, setFaction] = useState<string | null>(null);
  const [name, setName] = useState("");
  const [minutes, setMinutes] = useState(15);
  const [shown, setShown] = useState(true);
  const [choice, setChoice] = useState("");
  const theirs = [faction, records.get("faction", faction)?.banner];
  const blueprints = records
    .all("blueprint")
    .filter((each) => !each.faction || theirs.includes(each.faction));
  const chosen = blueprints.find(({ id }) => id === choice);
  const what = chosen ? { blueprint: chosen.id } : name.trim() && { name, own: true };
  return (
    <CommandForm
      command={
        faction && what
          ? { type: "project.start", faction, ...what, seconds: minutes * 60, public: shown }
          : null
      }
      submit="Start it, at no cost"
      onDone={close}
    >
      <Choice
        label="For"
        options={records.all("faction").map(({ id }) => id)}
        show={(id) => <Flag of={records.get("faction", id)} />}
        value={faction}
        onChange={setFaction}
      />
      <Select
        label="Project"
        options={[
          ["", "Something new"],
          ...blueprints.map(({ id, name }): [string, string] => [id, name]),
        ]}
        value={chosen?.id ?? ""}
        onChange={setChoice}
      />
      {!chosen && <TextField label="Name" most={NAME_LENGTH} value={name} onChange={setName} />}
      <Stepper label="Minutes" least={1} value={minutes} onChange={setMinutes} />
      <Toggle label="Show it on the big screen" value={shown} onChange={setShown} />
    </CommandForm>
  );
}
