import { useClient } from "../../../connection";
import { CommandButton, Confirm, Correction, Flag, Opener, timeLeft } from "../../../widgets";
import { Choice, NameField, Select, Stepper, Toggle } from "../../../widgets/fields";
import { CommandForm, useForm } from "../../../widgets/forms";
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
      <Opener title="Grant a project">
        <Grant />
      </Opener>
    </>
  );
}

function Controls({ project }: { project: Project }) {
  const client = useClient();
  const [held, id] = [project.status === "held", project.id];
  const extend = (minutes: number, reason?: string) =>
    ({ type: "project.extend", project: id, seconds: minutes * 60, reason }) as const;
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
        />
      </Opener>
    </div>
  );
}

function Grant() {
  const { records } = useClient();
  const [{ faction, name, minutes, shown, choice }, field] = useForm({
    faction: null as string | null,
    name: "",
    minutes: 15,
    shown: true,
    choice: "",
  });

  const theirs = [faction, records.get("faction", faction)?.banner];
  const blueprints = records
    .all("blueprint")
    .filter((each) => !each.faction || theirs.includes(each.faction));
  const chosen = blueprints.find(({ id }) => id === choice);
  const what = chosen ? { blueprint: chosen.id } : name.trim() && { name, own: true };
  return (
    <CommandForm
      command={
        faction &&
        what && { type: "project.start", faction, ...what, seconds: minutes * 60, public: shown }
      }
      submit="Start it, at no cost"
    >
      <Choice
        label="For"
        options={records.all("faction")}
        show={(each) => <Flag of={each} />}
        {...field("faction")}
      />
      <Select
        label="Project"
        none="Something new"
        options={blueprints}
        {...field("choice")}
        value={chosen?.id}
      />
      {!chosen && <NameField label="Name" {...field("name")} />}
      <Stepper label="Minutes" least={1} {...field("minutes")} />
      <Toggle label="Show it on the big screen" {...field("shown")} />
    </CommandForm>
  );
}
