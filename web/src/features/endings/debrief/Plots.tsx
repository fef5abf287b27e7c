import { number, tr, trc, trn } from "../../../i18n";
import { Flag, labelled, Table } from "../../../widgets";
import type { Account, Row, Series } from "./protocol";

const MOST_TICKS = 12;
const MOST_IN_A_ROW = 5;

export function Clocks({ account: { clocks, rounds } }: { account: Account }) {
  return (
    <>
      <p class="muted">{tr("How full each clock was, round by round, and where it ended.")}</p>
      <div class="debrief-tiles clock-plots">
        {clocks.map((clock) => (
          <Plot
            key={clock.id}
            name={clock.hidden ? tr("{clock} (hidden)", { clock: clock.name }) : clock.name}
            series={clock}
            top={Math.max(clock.segments, clock.peak)}
            rounds={rounds}
          />
        ))}
      </div>
      <Figures
        title={tr("The clocks as a table")}
        label={tr("The clocks as each round ended")}
        rounds={rounds}
        rows={clocks.map((clock) => [clock.name, clock])}
      />
    </>
  );
}

/** One small plot for each faction and measure: many lines on one plot cannot be told apart. */
export function Stocks({ account }: { account: Account }) {
  const { stocks, flags, rounds } = account;
  const crews = stocks.rows.flatMap((row) => row.crews);
  const figures = stocks.rows
    .flatMap((row) => [row, ...row.crews])
    .flatMap(({ faction, series }) =>
      series.map(
        (each, n): Figure => [labelled(flags[faction]?.name ?? "", stocks.measures[n] ?? ""), each],
      ),
    );
  return (
    <>
      <p class="muted">
        {tr("What each faction had, round by round, and what it ended with.")}{" "}
        {crews.length > 0 && tr("A banner’s plots add up its crews’.")}
      </p>
      {stocks.rows.map((row) => (
        <div key={row.faction} class="card">
          <Fortune account={account} row={row} peers={stocks.rows} />
          {row.crews.length > 0 && (
            <details>
              <summary>
                {trn("Its {count} crew", "Each of its {count} crews", row.crews.length)}
              </summary>
              <div class="stack">
                {row.crews.map((crew) => (
                  <Fortune key={crew.faction} account={account} row={crew} peers={crews} />
                ))}
              </div>
            </details>
          )}
        </div>
      ))}
      <Figures
        title={tr("The fortunes as a table")}
        label={tr("The fortunes as each round ended")}
        rounds={rounds}
        rows={figures}
      />
    </>
  );
}

/** Plots of the same measure are drawn to the same scales. */
function Fortune({ account, row, peers }: { account: Account; row: Row; peers: Row[] }) {
  const flag = account.flags[row.faction];
  return (
    <div class={row.series.length > MOST_IN_A_ROW ? "fortune wrapped" : "fortune"}>
      <h3>
        <Flag of={flag} />
      </h3>
      {row.series.map((series, index) => (
        <Plot
          key={index}
          name={account.stocks.measures[index] ?? ""}
          series={series}
          top={Math.max(1, ...peers.map((peer) => peer.series[index]?.peak ?? 0))}
          floor={Math.min(0, ...peers.map((peer) => peer.series[index]?.trough ?? 0))}
          rounds={account.rounds}
          colour={flag?.colour}
        />
      ))}
    </div>
  );
}

function Plot(props: {
  name: string;
  series: Series;
  top: number;
  floor?: number;
  rounds: number;
  colour?: string;
}) {
  const { name, series, top, floor = 0, rounds, colour } = props;
  const height = top - floor;
  const [start = 0, ...ends] = series.by_round;
  const steps = series.points.map(([x, value]) => `H${x}V${top - value}`).join("");
  const line = `M0 ${top - start}${steps}H${rounds}`;
  const every = Math.ceil(rounds / MOST_TICKS);
  const ticks = ends.map((_, index) => index).filter((index) => index % every === 0);
  return (
    <figure class="plot">
      <figcaption>
        <bdi>{name}</bdi> <b>{number(ends[rounds - 1] ?? 0)}</b>
      </figcaption>
      <span class="plot-scale" aria-hidden="true">
        <span>{number(top)}</span>
        <span>{number(floor)}</span>
      </span>
      <svg
        viewBox={`0 0 ${rounds} ${height}`}
        preserveAspectRatio="none"
        style={{ color: colour }}
        role="img"
        aria-label={tr("{start} at the start, and after each round {values}. At most {peak}.", {
          start,
          values: ends.join(", "),
          peak: series.peak,
        })}
      >
        <path
          class="plot-rules"
          d={`M0 0H${rounds}V${height}H0${ticks.map((x) => `M${x} 0V${height}`).join("")}`}
        />
        <path class="plot-area" d={`${line}V${top}H0Z`} />
        <path class="plot-line" d={line} />
        <path class="plot-line plot-sheen" d={line} />
      </svg>
      <span class="plot-rounds" aria-hidden="true">
        {ticks.map((x) => (
          <span key={x} style={{ left: `${(100 * (x + 0.5)) / rounds}%` }}>
            {x + 1}
          </span>
        ))}
      </span>
    </figure>
  );
}

type Figure = [name: string, Series];

function Figures(props: { title: string; label: string; rounds: number; rows: Figure[] }) {
  const { title, label, rounds, rows } = props;
  const ends = Array.from(
    { length: rounds + 1 },
    (_, round) => round || trc("of the game", "Start"),
  );
  return (
    <details>
      <summary>{title}</summary>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <section class="figures" tabIndex={0} aria-label={label}>
        <Table headings={[tr("After round"), ...ends]}>
          {rows.map(([name, { by_round }], index) => (
            <tr key={index}>
              <th scope="row">{name}</th>
              {by_round.map((value, round) => (
                <td key={round}>{number(value)}</td>
              ))}
            </tr>
          ))}
        </Table>
      </section>
    </details>
  );
}
