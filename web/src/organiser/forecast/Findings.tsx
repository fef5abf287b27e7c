import { counted, span, Table } from "../../widgets";
import type { ForecastReport } from "../protocol";
import { Plot, range } from "./Plot";

const NEARLY_CERTAIN = 0.85;
const ENOUGH_GAMES = 30;

function share(fraction: number): string {
  return `${Math.round(100 * fraction)}%`;
}

export function Findings({ report }: { report: ForecastReport }) {
  return (
    <>
      <div class="tiles">
        <Endings report={report} />
        <section class="card">
          <h3>How it goes</h3>
          <dl class="forecast-figures">
            {report.figures.map(({ words, unit, value }) => (
              <div key={words}>
                <dt>{words}</dt>
                <dd>
                  <b>{unit === "share" ? share(value) : value.toFixed(1)}</b>{" "}
                  <small>{unit === "share" ? "of games" : "a game"}</small>
                </dd>
              </div>
            ))}
          </dl>
        </section>
      </div>
      {report.actions.length > 0 && <Actions report={report} />}
      <h3>Round by round</h3>
      <p class="muted small">
        The line is the median game as each round ends. Eight games in ten lie within the band.
      </p>
      <div class="forecast-plots">
        {report.gauges.map(({ id, name, limit, rounds }) => {
          const last = rounds[rounds.length - 1];
          return (
            <Plot
              key={id}
              title={name}
              rounds={rounds}
              from={0}
              limit={
                limit === null
                  ? undefined
                  : { at: limit, words: `${report.limits_are} at ${limit}` }
              }
              summary={last ? `Ends near ${last.median}: mostly ${range(last)}.` : ""}
            />
          );
        })}
        <Plot title="Rulings for each GM" rounds={report.rulings} from={1} summary={load(report)} />
      </div>
    </>
  );
}

function load({ rulings, gms, round_minutes }: ForecastReport): string {
  const most = Math.max(...rulings.map(({ median }) => median));
  const pace = most ? `: one every ${span((round_minutes * 60_000) / most)}` : "";
  return `With ${counted(gms, "GM")}, ${most} in the busiest round${pace}.`;
}

/** A mean that is not 0 never reads as 0. */
function times(mean: number): string {
  return mean > 0 && mean < 0.05 ? "under 0.1" : mean.toFixed(mean ? 1 : 0);
}

function Actions({ report: { actions } }: { report: ForecastReport }) {
  const untaken = actions.filter(({ taken }) => !taken);
  const findings = [
    ["Nobody could afford", untaken.filter(({ unaffordable }) => unaffordable)],
    ["Nobody had the chance to take", untaken.filter(({ unaffordable }) => !unaffordable)],
  ] as const;
  return (
    <section class="card stack">
      <h3>The actions</h3>
      {untaken.length === 0 && <p>Every action was taken in some game.</p>}
      {findings.map(
        ([words, some]) =>
          some.length > 0 && (
            <p key={words}>
              <b>{words}:</b> {some.map(({ name }) => `“${name}”`).join(", ")}.
            </p>
          ),
      )}
      <details>
        <summary>How often each is taken</summary>
        <Table class="forecast-table" headings={["In one game", "Taken", "Wanted, but too dear"]}>
          {actions.map(({ id, name, taken, unaffordable }) => (
            <tr key={id}>
              <th scope="row">{name}</th>
              <td>{times(taken)}</td>
              <td>{times(unaffordable)}</td>
            </tr>
          ))}
        </Table>
      </details>
    </section>
  );
}

function Endings({ report: { endings: all, played, ending_rule } }: { report: ForecastReport }) {
  // Where no written ending can be counted, only what happened is listed.
  const named = all.some(({ id, games }) => id !== null && games !== null);
  const endings = named ? all : all.filter(({ id }) => id === null);
  const certain =
    (named || endings.length > 1) &&
    endings.find(({ games }) => (games ?? 0) / played >= NEARLY_CERTAIN);
  const uncounted = endings.some(({ id, games }) => id === null || games === null);
  return (
    <section class="card">
      <h3>How it ends</h3>
      <ul class="forecast-endings">
        {endings.map(({ id, title, games }) => (
          <li key={id ?? title}>
            <span dir="auto">
              {title} {named && id === null && <small>with no ending named for it</small>}
            </span>
            {games === null ? <small>Not counted</small> : <b>{share(games / played)}</b>}
            <svg aria-hidden="true">
              <rect width={share((games ?? 0) / played)} height="100%" />
            </svg>
          </li>
        ))}
      </ul>
      {certain && played >= ENOUGH_GAMES && <p>“{certain.title}” is nearly certain.</p>}
      <details open={uncounted}>
        <summary>How endings are counted</summary>
        <p class="muted small">{ending_rule}</p>
      </details>
    </section>
  );
}

export function Behaviour({ report }: { report: ForecastReport }) {
  return (
    <section class="card">
      <h3>How the simulated players behave</h3>
      <p class="muted">
        They are simple programs that neither talk nor scheme, and nobody has measured how close
        they come to people. Use them to compare one draft with another.
      </p>
      <div class="tiles">
        <Table
          class="forecast-table"
          headings={[`In a ${report.room} room, a ${report.habits_of}…`, "Chance"]}
        >
          {report.habits.map(({ words, chance }) => (
            <tr key={words}>
              <th scope="row">{words}</th>
              <td>{share(chance)}</td>
            </tr>
          ))}
        </Table>
        <ul class="stack small">
          {report.manners.map((words) => (
            <li key={words}>{words}</li>
          ))}
        </ul>
      </div>
    </section>
  );
}
