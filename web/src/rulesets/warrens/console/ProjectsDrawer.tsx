import { useClient } from "../../../connection";
import { FactionChoice } from "../../../features/factions/FactionChoice";
import { tr, trc } from "../../../i18n";
import { CommandButton, Confirm, Correction, Opener, timeLeft } from "../../../widgets";
import { NameField, Select, Stepper, Toggle } from "../../../widgets/fields";
import { CommandForm, useForm } from "../../../widgets/forms";
import { useChoices } from "../moves/choices";
import { ProjectCard } from "../moves/Projects";
import { isUnderWay, type Project } from "../terms";

export function ProjectsDrawer() {
  const projects = useClient().records.all("project").filter(isUnderWay);
  return (
    <>
      {!projects.length && <p class="empty">{tr("No project is under way.")}</p>}
      {projects.map((project) => (
        <ProjectCard key={project.id} project={project}>
          <Controls project={project} />
        </ProjectCard>
      ))}
      <Opener title={tr("Grant a project")}>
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
        {held ? trc("countdown", "Run") : trc("countdown", "Hold")}
      </CommandButton>
      <CommandButton command={extend(-1)}>{tr("−{minutes} min", { minutes: 1 })}</CommandButton>
      <CommandButton command={extend(1)}>{tr("+{minutes} min", { minutes: 1 })}</CommandButton>
      <Opener title={project.name} button={tr("More…")}>
        <div class="row fill">
          <CommandButton command={{ type: "project.finish", project: id }}>
            {tr("Finish now")}
          </CommandButton>
          {!project.public && (
            <CommandButton command={{ type: "project.share", project: id }}>
              {tr("Show the room")}
            </CommandButton>
          )}
          <Confirm
            question={tr("Cancel {project}?", { project: project.name })}
            loses={tr("The faction gets its cost back, but not its time.")}
            yes={tr("Cancel the project")}
            class="grave"
            command={{ type: "project.cancel", project: id }}
          >
            {tr("Cancel and refund")}
          </Confirm>
        </div>
        <Correction
          label={tr("Minutes left")}
          value={Math.ceil(timeLeft(project, client.now()) / 60_000)}
          command={extend}
        />
      </Opener>
    </div>
  );
}

function Grant() {
  const [{ faction, name, minutes, shown, choice }, field] = useForm({
    faction: null as string | null,
    name: "",
    minutes: 15,
    shown: true,
    choice: "",
  });

  const { blueprints } = useChoices(faction);
  const chosen = blueprints.find(({ id }) => id === choice);
  const what = chosen ? { blueprint: chosen.id } : name.trim() && { name, own: true };
  return (
    <CommandForm
      command={
        faction &&
        what && { type: "project.start", faction, ...what, seconds: minutes * 60, public: shown }
      }
      submit={tr("Start it, at no cost")}
    >
      <FactionChoice label={tr("For")} {...field("faction")} />
      <Select
        label={tr("Project")}
        none={tr("Something new")}
        options={blueprints}
        {...field("choice")}
        value={chosen?.id}
      />
      {!chosen && <NameField label={tr("Name")} {...field("name")} />}
      <Stepper label={tr("Minutes")} least={1} {...field("minutes")} />
      <Toggle label={tr("Show it on the big screen")} {...field("shown")} />
    </CommandForm>
  );
}
