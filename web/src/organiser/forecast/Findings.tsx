import { number, rich, tr, trc, trn } from "../../i18n";
import { quoted, span, Table } from "../../widgets";
import type { ForecastReport } from "../protocol";
import { Plot, range } from "./Plot";

const NEARLY_CERTAIN = 0.85;
const ENOUGH_GAMES = 30;

/** Each heads a list of habits, such as “solves a puzzle”. */
const HABITS_OF = {
  crew: {
    keen: tr("In a keen room, a crew…"),
    middling: tr("In a middling room, a crew…"),
    "half-hearted": tr("In a half-hearted room, a crew…"),
  },
  player: {
    keen: tr("In a keen room, a player…"),
    middling: tr("In a middling room, a player…"),
    "half-hearted": tr("In a half-hearted room, a player…"),
  },
};

function share(fraction: number): string {
  return number(fraction, { style: "percent" });
}

function tenths(value: number): string {
  return number(value, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
}

export function Findings({ report }: { report: ForecastReport }) {
  return (
    <>
      <div class="tiles">
        <Endings report={report} />
        <section class="card">
          <h3>{tr("How it goes")}</h3>
          <dl class="forecast-figures">
            {report.figures.map(({ words, unit, value }) => (
              <div key={words}>
                <dt>{words}</dt>
                <dd>
                  <b>{unit === "share" ? share(value) : tenths(value)}</b>{" "}
                  <small>{unit === "share" ? tr("of games") : trc("per game", "a game")}</small>
                </dd>
              </div>
            ))}
          </dl>
        </section>
      </div>
      {report.actions.length > 0 && <Actions report={report} />}
      <h3>{tr("Round by round")}</h3>
      <p class="muted small">
        {tr(
          "The line is the median game as each round ends. Eight games in ten lie within the band.",
        )}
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
                  : {
                      at: limit,
                      words: tr("{crisis} at {limit}", { crisis: report.limits_are, limit }),
                    }
              }
              summary={
                last
                  ? tr("Ends near {median}: mostly {range}.", {
                      median: last.median,
                      range: range(last),
                    })
                  : ""
              }
            />
          );
        })}
        <Plot
          title={tr("Rulings for each GM")}
          rounds={report.rulings}
          from={1}
          summary={load(report)}
        />
      </div>
    </>
  );
}

function load({ rulings, gms, round_minutes }: ForecastReport): string {
  const most = Math.max(...rulings.map(({ median }) => median));
  if (!most)
    return trn(
      "With {count} GM, 0 in the busiest round.",
      "With {count} GMs, 0 in the busiest round.",
      gms,
    );
  return trn(
    "With {count} GM, {most} in the busiest round: one every {time}.",
    "With {count} GMs, {most} in the busiest round: one every {time}.",
    gms,
    { most, time: span((round_minutes * 60_000) / most) },
  );
}

/** A mean that is not 0 never reads as 0. */
function times(mean: number): string {
  if (!mean) return number(0);
  return mean < 0.05 ? tr("under {least}", { least: 0.1 }) : tenths(mean);
}

function Actions({ report: { actions } }: { report: ForecastReport }) {
  const untaken = actions.filter(({ taken }) => !taken);
  const names = (some: typeof actions) => some.map(({ name }) => quoted(name)).join(", ");
  const dear = names(untaken.filter(({ unaffordable }) => unaffordable));
  const unoffered = names(untaken.filter(({ unaffordable }) => !unaffordable));
  return (
    <section class="card stack">
      <h3>{tr("The actions")}</h3>
      {untaken.length === 0 && <p>{tr("Every action was taken in some game.")}</p>}
      {dear && <p>{rich("<b>Nobody could afford:</b> {actions}.", { actions: dear })}</p>}
      {unoffered && (
        <p>{rich("<b>Nobody had the chance to take:</b> {actions}.", { actions: unoffered })}</p>
      )}
      <details>
        <summary>{tr("How often each is taken")}</summary>
        <Table
          class="forecast-table"
          headings={[tr("In one game"), trc("an action", "Taken"), tr("Wanted, but too dear")]}
        >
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
      <h3>{tr("How it ends")}</h3>
      <ul class="forecast-endings">
        {endings.map(({ id, title, games }) => (
          <li key={id ?? title}>
            <span dir="auto">
              {title} {named && id === null && <small>{tr("with no ending named for it")}</small>}
            </span>
            {games === null ? <small>{tr("Not counted")}</small> : <b>{share(games / played)}</b>}
            <svg aria-hidden="true">
              <rect width={`${(100 * (games ?? 0)) / played}%`} height="100%" />
            </svg>
          </li>
        ))}
      </ul>
      {certain && played >= ENOUGH_GAMES && (
        <p>{tr("“{ending}” is nearly certain.", { ending: certain.title })}</p>
      )}
      <details open={uncounted}>
        <summary>{tr("How endings are counted")}</summary>
        <p class="muted small">{ending_rule}</p>
      </details>
    </section>
  );
}

export function Behaviour({ report }: { report: ForecastReport }) {
  return (
    <section class="card">
      <h3>{tr("How the simulated players behave")}</h3>
      <p class="muted">
        {tr(
          "They are simple programs that neither talk nor scheme, and nobody has measured how close they come to people. Use them to compare one draft with another.",
        )}
      </p>
      <div class="tiles">
        <Table
          class="forecast-table"
          headings={[HABITS_OF[report.habits_of][report.room], tr("Chance")]}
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
