import { rich, tr, trn } from "../../../i18n";
import { Flag } from "../../../widgets";
import type { Account, Bond } from "./protocol";
import { roundName } from "./words";

export function Bonds({ account: { bonds, flags } }: { account: Account }) {
  if (!bonds.length)
    return <p class="empty">{tr("No faction helped another, or traded with one.")}</p>;
  const most = Math.max(...bonds.map((bond) => bond.count));
  return (
    <ul class="debrief-tiles">
      {[...new Set(bonds.map((bond) => bond.giver))].map((giver) => {
        const given = bonds.filter((bond) => bond.giver === giver);
        return (
          <li key={giver} class="card">
            <h3 class="row">
              {rich("{giver} <span>helped</span>", {
                giver: <Flag of={flags[giver]} />,
                span: <span class="muted" />,
              })}
            </h3>
            {given.map(({ taker, words, count }) => (
              <p key={taker} class="row bond">
                {taker === giver ? (
                  <span>{tr("Their own crews")}</span>
                ) : (
                  <Flag of={flags[taker]} />
                )}
                <span class="muted small">{words}</span>
                <span
                  class="bond-bar"
                  style={{ width: `${(100 * count) / most}%`, background: flags[giver]?.colour }}
                />
              </p>
            ))}
            <Deeds given={given} flags={flags} />
          </li>
        );
      })}
    </ul>
  );
}

function Deeds({ given, flags }: { given: Bond[]; flags: Account["flags"] }) {
  const deeds = given.flatMap((bond) => bond.deeds).sort((a, b) => a.round - b.round);
  const untold = given.reduce((sum, bond) => sum + bond.count, 0) - deeds.length;
  return (
    <details>
      <summary>{tr("Each time")}</summary>
      <ol class="stack small">
        {deeds.map(({ round, giver, taker, text }, index) => (
          <li key={index}>
            <span class="muted">{roundName(round)}.</span>{" "}
            {rich("{giver} gave {taker} {help}.", {
              giver: <bdi>{flags[giver]?.name}</bdi>,
              taker: <bdi>{flags[taker]?.name}</bdi>,
              help: text,
            })}
          </li>
        ))}
        {untold > 0 && (
          <li class="muted">{trn("And {count} more time.", "And {count} more times.", untold)}</li>
        )}
      </ol>
    </details>
  );
}
