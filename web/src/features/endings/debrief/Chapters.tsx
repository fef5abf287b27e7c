import { rich, tr, trn } from "../../../i18n";
import { Die, Flag } from "../../../widgets";
import type { Account, ToldBeat } from "./protocol";
import { roundName } from "./words";

export function Chapters({ account }: { account: Account }) {
  return (
    <ol class="stack">
      {account.chapters.map(({ round, season, summary, beats, untold }) => (
        <li key={round} class="row chapter">
          <div class="chapter-head">
            <h3>{roundName(round)}</h3>
            <p class="chapter-season">{season}</p>
            <p class="muted small">{summary}</p>
            {round > 0 && <Standings account={account} round={round} />}
          </div>
          <ol class="beats">
            {beats.map((beat, index) => (
              <BeatItem key={index} beat={beat} flags={account.flags} />
            ))}
            {!beats.length && <li class="muted">{tr("Nothing of note happened.")}</li>}
            {untold > 0 && (
              <li class="muted small">
                {trn(
                  "And {count} lesser matter, kept in the log.",
                  "And {count} lesser matters, kept in the log.",
                  untold,
                )}
              </li>
            )}
          </ol>
        </li>
      ))}
    </ol>
  );
}

function Standings({ account, round }: { account: Account; round: number }) {
  return (
    <ul class="muted small">
      {account.clocks.map(({ id, name, by_round }) => {
        const [was, is] = by_round.slice(round - 1);
        return (
          was !== is && (
            <li key={id}>
              {rich("{clock}: {before} to {after}", {
                clock: <bdi>{name}</bdi>,
                before: was,
                after: is,
              })}
            </li>
          )
        );
      })}
    </ul>
  );
}

function BeatItem({ beat, flags }: { beat: ToldBeat; flags: Account["flags"] }) {
  const { topic, title, text, faction, dice, tone } = beat;
  return (
    <li data-tone={tone}>
      <p class="kicker">
        <span class="beat-topic">{topic}</span> <Flag of={flags[faction ?? ""]} />
        {dice.length > 0 && (
          <span class="dice" role="img" aria-label={tr("Rolled {dice}", { dice: dice.join(", ") })}>
            {dice.map((face, index) =>
              face > 6 ? (
                <b key={index} class="chip">
                  {face}
                </b>
              ) : (
                <Die key={index} face={face} counts />
              ),
            )}
          </span>
        )}
      </p>
      {title && <h4 dir="auto">{title}</h4>}
      {text && (
        <p class={`prose ${title ? "muted" : ""}`} dir="auto">
          {text}
        </p>
      )}
    </li>
  );
}
