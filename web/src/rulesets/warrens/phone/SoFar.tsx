import { useClient } from "../../../connection";
import { Card } from "../../../widgets";
import { ScarList } from "../marks";

/** All that a latecomer needs, on one screen. */
export function SoFar() {
  const { records, game } = useClient();
  const phase = records.one("phase");
  const steps = records.one("schedule")?.steps ?? [];
  const decided = records
    .all("dilemma")
    .flatMap(({ title, options, chosen }) =>
      chosen === null ? [] : `${options[chosen]?.label} (${title})`,
    );
  const lost = records.all("site").flatMap((site) => (site.destroyed ? site.name : []));
  const built = records.all("project").flatMap((each) => (each.status === "done" ? each.name : []));
  const news = records.all("news").pop();
  const facts: [string, string[]][] = [
    ["The council chose", decided],
    ["Built", [...new Set(built)]],
    ["Lost", lost],
  ];
  return (
    <Card kicker={phase ? "The story so far" : "The story"} title={game.title}>
      <p class="prose">{game.premise}</p>
      {phase && (
        <div class="stack tight small">
          <p>
            <strong>
              It is {phase.season}, round {phase.round} of {steps[steps.length - 1]?.round}.
            </strong>
          </p>
          {facts.map(
            ([name, things]) =>
              things.length > 0 && (
                <p key={name}>
                  <strong>{name}:</strong> {things.join("; ")}.
                </p>
              ),
          )}
          <ScarList scars={records.all("scar")} />
          {news && (
            <p>
              <strong>Latest news:</strong> {news.text}
            </p>
          )}
        </div>
      )}
    </Card>
  );
}
