import { useClient } from "../../../connection";
import { tr } from "../../../i18n";
import { Card, labelled } from "../../../widgets";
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
  const lost = records.all("site", { destroyed: true }).map(({ name }) => name);
  const built = records.all("project", { status: "done" }).map(({ name }) => name);
  const news = records.all("news").pop();
  const facts: [string, string[]][] = [
    [tr("The council chose"), decided],
    [tr("Built"), [...new Set(built)]],
    [tr("Lost"), lost],
  ];
  return (
    <Card kicker={phase ? tr("The story so far") : tr("The story")} title={game.title}>
      <p class="prose">{game.premise}</p>
      {phase && (
        <div class="stack tight small">
          <p>
            <strong>
              {tr("It is {season}, round {round} of {rounds}.", {
                season: phase.season,
                round: phase.round,
                rounds: steps[steps.length - 1]?.round ?? phase.round,
              })}
            </strong>
          </p>
          {facts.map(
            ([name, things]) =>
              things.length > 0 && (
                <p key={name}>
                  <strong>{labelled(name, "")}</strong>
                  {things.join("; ")}.
                </p>
              ),
          )}
          <ScarList scars={records.all("scar")} />
          {news && (
            <p>
              <strong>{labelled(tr("Latest news"), "")}</strong>
              {news.text}
            </p>
          )}
        </div>
      )}
    </Card>
  );
}
