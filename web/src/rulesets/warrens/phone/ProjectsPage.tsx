import { useClient } from "../../../connection";
import { FactionFlag } from "../../../features/factions/FactionFlag";
import { tr } from "../../../i18n";
import { ListItem, ListSection, Section, SectionIfAny } from "../../../widgets";
import { FlimsyWorks, ProjectCard, ProjectMoves } from "../moves/Projects";
import { isUnderWay } from "../terms";

export function ProjectsPage({ faction }: { faction: string }) {
  const { records, me, game } = useClient();
  const underWay = records.all("project").filter(isUnderWay);
  const ours = underWay.filter((each) => each.faction === faction);
  const theirs = underWay.filter((each) => each.faction !== faction);

  const finished = [
    ...records.all("project", { status: "done" }),
    ...records.all("work", { flimsy: false }),
  ];
  return (
    <>
      <Section title={tr("Ours")}>
        {!ours.length && (
          <p class="empty">
            {tr(
              "Nothing is under way. A project costs resources and real minutes, and needs no roll.",
            )}
          </p>
        )}
        <fieldset
          class="stack moves"
          disabled={me.status !== "playing" || game.status !== "running"}
        >
          {ours.map((project) => (
            <ProjectCard key={project.id} project={project}>
              <ProjectMoves project={project} />
            </ProjectCard>
          ))}
          <FlimsyWorks faction={faction} />
        </fieldset>
      </Section>
      <SectionIfAny title={tr("Other factions’")}>
        {theirs.map((project) => (
          <ProjectCard key={project.id} project={project} />
        ))}
      </SectionIfAny>
      <ListSection title={tr("Finished")}>
        {finished.map((each) => (
          <ListItem key={each.id} title={each.name}>
            <span class="muted small">
              <FactionFlag id={each.faction} />
            </span>
          </ListItem>
        ))}
      </ListSection>
    </>
  );
}
