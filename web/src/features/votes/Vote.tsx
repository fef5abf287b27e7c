import { useClient } from "../../connection/hooks";
import type { Kinds } from "../../connection/protocol";
import type { Records } from "../../connection/records";
import { CommandButton } from "../../widgets/buttons";
import { Card } from "../../widgets/Card";
import { Deadline } from "../../widgets/Time";
import { counted } from "../../widgets/words";
import { factionWord } from "../factions/FactionChoice";
import { Options } from "./Options";

type Vote = Kinds["vote"];

export function openVotes(records: Records): Vote[] {
  return records.all("vote").filter(({ status }) => status === "open" || status === "tied");
}

export function ballotOf(records: Records, vote: Vote, seat: Kinds["seat"]) {
  return records.get("ballot", `${vote.id} ${vote.each === "faction" ? seat.faction : seat.id}`);
}

export function KindOfVote({ vote }: { vote: Pick<Vote, "secret" | "each"> }) {
  const { records } = useClient();
  const voter = vote.each === "faction" ? factionWord(records) : "player";
  return <>{`${vote.secret ? "Secret" : "Open"} vote, one for each ${voter}`}</>;
}

export function Turnout({ vote }: { vote: Vote }) {
  const cast = useClient().records.get("turnout", vote.id)?.cast ?? 0;
  return (
    <>{vote.status === "tied" ? "A tie. A GM will settle it." : `${counted(cast, "vote")} cast`}</>
  );
}

const MOST_NAMES = 12;

interface OptionProps {
  vote: Vote;
  option: number;
}

/** One option's votes: live while the vote is open, and as counted once it is not. */
function useVotes({ vote, option }: OptionProps) {
  const ballots = useClient()
    .records.all("ballot")
    .filter((ballot) => ballot.vote === vote.id);
  if (vote.status === "open") {
    const names = ballots.flatMap((each) => (each.option === option ? each.name : []));
    return { names, count: names.length, all: ballots.length };
  }
  const { votes = 0, voters = [] } = vote.options[option] ?? {};
  const all = vote.options.reduce((sum, each) => sum + each.votes, 0);
  return { names: voters, count: votes, all };
}

/** A secret vote has none until it is counted. */
export function Tally({ nameless, ...of }: OptionProps & { nameless?: boolean }) {
  const { count, all } = useVotes(of);
  if (of.vote.status === "open" && of.vote.secret) return null;
  return (
    <div class="tally">
      <span class="progress" aria-hidden="true">
        <span style={{ transform: `scaleX(${count / Math.max(1, all)})` }} />
      </span>
      <b>{count}</b>
      {!nameless && <Voters {...of} />}
    </div>
  );
}

function Voters({ label, ...of }: OptionProps & { label?: string }) {
  const { names } = useVotes(of);
  if (!names.length) return null;
  return names.length > MOST_NAMES ? (
    <details>
      <summary>{label ? `Who chose ${label}` : "Who"}</summary>
      <small>{names.join(", ")}</small>
    </details>
  ) : (
    <small>
      {label && <b>{label}: </b>}
      {names.join(", ")}
    </small>
  );
}

export function VoteCard({ vote }: { vote: Vote }) {
  const { records, me } = useClient();
  const ballot = ballotOf(records, vote, me);
  const open = vote.status === "open";
  const under = (option: number) => {
    const cast = ballot?.option === option;
    const words = !cast ? "Vote for this" : vote.each === "faction" ? "Our vote" : "My vote";
    return (
      <>
        <Tally nameless vote={vote} option={option} />
        {open && (
          <CommandButton
            label={`${words}: ${vote.options[option]?.label}`}
            pressed={cast}
            command={{ type: "vote.cast", vote: vote.id, option }}
          >
            {words}
          </CommandButton>
        )}
      </>
    );
  };
  return (
    <Card
      tone={open && !ballot ? "calling" : undefined}
      kicker={<KindOfVote vote={vote} />}
      aside={open && <Deadline of={vote} />}
      title={vote.question}
    >
      {vote.text && <p>{vote.text}</p>}
      <Options of={vote} under={under} />
      {/* Below the buttons, which would otherwise move with each ballot. */}
      {!vote.secret &&
        vote.options.map(({ label }, option) => (
          <Voters key={option} label={label} vote={vote} option={option} />
        ))}
      <p class="muted small">
        <Turnout vote={vote} />
        {open && ". You can change yours until time is up."}
      </p>
    </Card>
  );
}

export function VoteResult({ vote }: { vote: Vote }) {
  return (
    <Card kicker={`The vote: ${vote.question}`} title={vote.options[vote.chosen ?? -1]?.label}>
      <details>
        <summary>See the count</summary>
        <Options of={vote} under={(option) => <Tally vote={vote} option={option} />} />
      </details>
    </Card>
  );
}
