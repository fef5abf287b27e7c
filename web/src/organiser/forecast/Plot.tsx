import { number, tr, trc } from "../../i18n";
import { Table } from "../../widgets";
import type { Spread } from "../protocol";

interface Props {
  title: string;
  rounds: Spread[];
  /** The number of the first round. 0 is the start of the game. */
  from: 0 | 1;
  limit?: { at: number; words: string };
  /** The plot in a sentence. */
  summary: string;
}

const [WIDTH, HEIGHT] = [250, 170];
const [LEFT, RIGHT, TOP, BOTTOM] = [32, WIDTH - 14, 18, HEIGHT - 24];

/** A limit this many times above every value is left off, or it would flatten the line. */
const FAR = 20;

export function Plot({ title, rounds, from, limit: given, summary }: Props) {
  const highest = Math.max(1, ...rounds.map(({ high }) => high));
  const limit = given && given.at <= FAR * highest ? given : undefined;
  const most = Math.max(highest, limit?.at ?? 0);
  const least = Math.min(0, ...rounds.map(({ low }) => low));
  const stride = strideFor(most - least, 5);
  const top = Math.ceil(most / stride) * stride;
  const floor = Math.floor(least / stride) * stride;
  const x = (index: number) =>
    LEFT + (RIGHT - LEFT) * (rounds.length > 1 ? index / (rounds.length - 1) : 0.5);
  const y = (value: number) => BOTTOM - ((BOTTOM - TOP) * (value - floor)) / (top - floor);
  const points = (part: keyof Spread) => rounds.map((each, at) => `${x(at)},${y(each[part])}`);
  const levels = Array.from({ length: (top - floor) / stride + 1 }, (_, at) => floor + at * stride);
  const every = strideFor(rounds.length, 7);
  const named = (index: number) =>
    index + from ? String(index + from) : trc("before the first round", "Start");
  return (
    <figure class="card forecast-plot">
      <figcaption>
        <h4 dir="auto">{title}</h4>
        <p class="muted small">{summary}</p>
      </figcaption>
      <svg
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        role="img"
        aria-label={tr("{title}, by round", { title })}
      >
        {levels.map((level) => (
          <g key={level}>
            <line class="level" x1={LEFT} x2={RIGHT} y1={y(level)} y2={y(level)} />
            <text x={LEFT - 8} y={y(level) + 4} text-anchor="end">
              {number(level, { notation: "compact" })}
            </text>
          </g>
        ))}
        <polygon
          class="spread"
          points={[...points("high"), ...points("low").reverse()].join(" ")}
        />
        {limit && (
          <g class="limit">
            <line x1={LEFT} x2={RIGHT} y1={y(limit.at)} y2={y(limit.at)} />
            <text x={LEFT + 2} y={y(limit.at) - 5}>
              {limit.words}
            </text>
          </g>
        )}
        <polyline points={points("median").join(" ")} />
        {rounds.map(
          ({ median }, at) =>
            (at + from) % every === 0 && (
              <g key={at}>
                <circle cx={x(at)} cy={y(median)} r={3} />
                <text x={x(at)} y={HEIGHT - 6} text-anchor="middle">
                  {named(at)}
                </text>
              </g>
            ),
        )}
      </svg>
      <details>
        <summary>
          {tr("As a table")}
          <span class="unseen">: {title}</span>
        </summary>
        <Table class="forecast-table" headings={[tr("Round"), tr("Median"), tr("Mostly")]}>
          {rounds.map((each, at) => (
            <tr key={at}>
              <th scope="row">{named(at)}</th>
              <td>{number(each.median)}</td>
              <td>{range(each)}</td>
            </tr>
          ))}
        </Table>
      </details>
    </figure>
  );
}

export function range({ low, high }: Spread): string {
  return low === high ? number(low) : tr("{low} to {high}", { low, high });
}

/** The least of 1, 2, 5, 10, 20… that crosses `span` in so many steps. */
function strideFor(span: number, steps: number): number {
  const size = 10 ** Math.max(0, Math.floor(Math.log10(span / steps)));
  return size * ([1, 2, 5].find((each) => each * size * steps >= span) ?? 10);
}
