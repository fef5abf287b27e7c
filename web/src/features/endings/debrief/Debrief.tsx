import type { ComponentChildren } from "preact";
import { useFetch, WHOLE_LOG_MS } from "../../../connection";
import { dated, tr, trn } from "../../../i18n";
import { Button, Flag, Prose, span } from "../../../widgets";
import { GoalCard } from "../goals/GoalCard";
import { Bonds } from "./Bonds";
import { Chapters } from "./Chapters";
import { Clocks, Stocks } from "./Plots";
import type { Account } from "./protocol";
import { roundName } from "./words";
import "./debrief.css";

interface Props {
  path: string;
  seat?: string;
  /** What goes above the story, such as the downloads. */
  head: (account: Account) => ComponentChildren;
}

export function Debrief({ path, seat, head }: Props) {
  const options = { seat, timeoutMs: WHOLE_LOG_MS };
  const { result: account, busy, refresh } = useFetch<Account>(path, options);
  if (!account?.ok) {
    const error = !busy && account?.error.message;
    return (
      <div class="stack empty" role="status">
        <p>{error || tr("Reading the log…")}</p>
        {error && (
          <p>
            <Button onClick={refresh}>{tr("Try again")}</Button>
          </p>
        )}
      </div>
    );
  }
  const parts = partsOf(account);
  return (
    <div class="debrief stack">
      {head(account)}
      <section class="debrief-end stack">
        <p class="muted">{particulars(account)}</p>
        <h2 dir="auto">
          {account.ending?.title ??
            (account.began ? tr("The story so far") : tr("Nothing to tell yet"))}
        </h2>
        <Prose text={account.ending?.text ?? account.premise} />
        {account.ending ? (
          <p class="muted debrief-epilogue">{account.ending.epilogue.join("\n")}</p>
        ) : (
          <p>
            <Button off={busy} onClick={refresh}>
              {tr("Bring it up to date")}
            </Button>
          </p>
        )}
      </section>
      <nav class="row" aria-label={tr("The debrief’s parts")}>
        {parts.map(([title], index) => (
          <a key={title} class="button" href={`#part-${index + 1}`}>
            {title}
          </a>
        ))}
      </nav>
      {parts.map(([title, content], index) => (
        <section key={title} id={`part-${index + 1}`} class="debrief-part stack">
          <h2>{title}</h2>
          {content}
        </section>
      ))}
    </div>
  );
}

function particulars({ began, players, rounds, length }: Account): string {
  const day = began && dated(began, { dateStyle: "long" });
  const played = began
    ? [trn("{count} round", "{count} rounds", rounds), tr("{time} of play", { time: span(length) })]
    : [];
  return [day, trn("{count} player", "{count} players", players), ...played]
    .flatMap((each) => (each ? each.replaceAll(" ", "\u00a0") : []))
    .join(" · ");
}

function partsOf(account: Account): [string, ComponentChildren][] {
  const { chapters, clocks, stocks, rounds, began, harms_are, goals, goals_withheld } = account;
  const parts: [string, unknown, ComponentChildren][] = [
    [tr("The story"), chapters.length, <Chapters key="story" account={account} />],
    [tr("The clocks"), rounds && clocks.length, <Clocks key="clocks" account={account} />],
    [harms_are ?? "", began && harms_are, <Harms key="harms" account={account} />],
    [tr("Fortunes"), rounds && stocks.rows.length, <Stocks key="stocks" account={account} />],
    [tr("Who helped whom"), began && account.with_favours, <Bonds key="bonds" account={account} />],
    [tr("Secret goals"), goals.length + goals_withheld, <Goals key="goals" account={account} />],
  ];
  return parts.filter(([, wanted]) => wanted).map(([title, , content]) => [title, content]);
}

function Harms({ account: { harms, flags } }: { account: Account }) {
  if (!harms.length) return <p class="empty">{tr("There were none.")}</p>;
  return (
    <ol class="debrief-tiles">
      {harms.map(({ round, text, cause, faction, healed_in }, index) => (
        <li key={index} class={`card ${healed_in === null ? "danger" : ""}`}>
          <p class="kicker">
            {roundName(round)} <Flag of={flags[faction ?? ""]} />
            {healed_in !== null && (
              <span class="chip good">{tr("Healed in round {round}", { round: healed_in })}</span>
            )}
          </p>
          <h3 dir="auto">{text}</h3>
          <p class="muted">{cause}</p>
        </li>
      ))}
    </ol>
  );
}

function Goals({ account: { goals, goals_withheld, flags } }: { account: Account }) {
  return (
    <>
      <div class="debrief-tiles">
        {goals.map((goal) => (
          <GoalCard
            key={goal.faction}
            goal={goal}
            of={flags[goal.faction]}
            unrevealed={!goal.revealed}
          />
        ))}
      </div>
      {goals_withheld > 0 && (
        <p class="empty">
          {trn(
            "The GMs have yet to reveal the goals of {count} faction.",
            "The GMs have yet to reveal the goals of {count} factions.",
            goals_withheld,
          )}
        </p>
      )}
    </>
  );
}
