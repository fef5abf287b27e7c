import { useClient } from "../../../connection/hooks";
import { Section } from "../../../widgets/Card";
import { Flag } from "../../../widgets/Emblem";
import { FlimsyWork, ProjectCard, Regrets } from "../moves/Projects";
import { isUnderWay } from "../terms";

export function ProjectsPage({ faction }: { faction: string }) {
  const { records, me, game } = useClient();
  const underWay = records.all("project").filter(isUnderWay);
  const [ours, theirs] = [true, false].map((own) =>
    underWay.filter((each) => (each.faction === faction) === own),
  );
  const works = records.all("work");
  const finished = [
    ...records.all("project").filter((each) => each.status === "done"),
    ...works.filter((work) => !work.flimsy),
  ];
  return (
    <>
      <Section title="Ours">
        {!ours?.length && (
          <p class="empty">
            Nothing is under way. A project costs resources and real minutes, and needs no roll.
          </p>
        )}
        <fieldset
          class="stack moves"
          disabled={me.status !== "playing" || game.status !== "running"}
        >
          {ours?.map((project) => (
            <ProjectCard key={project.id} project={project}>
              <Regrets project={project} />
            </ProjectCard>
          ))}
          {works.map(
            (work) =>
              work.flimsy && work.faction === faction && <FlimsyWork key={work.id} work={work} />,
          )}
        </fieldset>
      </Section>
      {!!theirs?.length && (
        <Section title="Other factions’">
          {theirs.map((project) => (
            <ProjectCard key={project.id} project={project} />
          ))}
        </Section>
      )}
      {finished.length > 0 && (
        <Section title="Finished">
          <ul class="list">
            {finished.map((each) => (
              <li key={each.id}>
                <span class="grow">{each.name}</span>
                <span class="muted small">
                  <Flag of={records.get("faction", each.faction)} />
                </span>
              </li>
            ))}
          </ul>
        </Section>
      )}
    </>
  );
}
