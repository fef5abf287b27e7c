import { type Kinds, type Records, useClient } from "../../connection";
import { counted, ProgressBar } from "../../widgets";
import { factionWord } from "../factions/FactionChoice";

export type Vote = Kinds["vote"];

export function openVotes(records: Records): Vote[] {
  return records.all("vote").filter(({ status }) => status === "open" || status === "tied");
}

/** A player who does not know a group's members is sent only their own place in it. */
export function groupNamed(records: Records, id: string | null) {
  const places = records.all("group_membership");
  return records.get("player_group", id) ?? places.find(({ group }) => group === id);
}

export function KindOfVote({ vote }: { vote: Pick<Vote, "secret" | "each" | "voters"> }) {
  const { records } = useClient();
  const group = groupNamed(records, vote.voters);
  const voter = vote.each === "faction" ? factionWord(records) : "player";
  const whose = group ? ` of ${group.name}` : `, one for each ${voter}`;
  return <>{`${vote.secret ? "Secret" : "Open"} vote${whose}`}</>;
}

/** Who can veto the vote, or that they have. */
export function vetoOf(records: Records, vote: Vote): string {
  const name = groupNamed(records, vote.veto)?.name;
  if (!name) return "";
  if (vote.vetoed) return `A veto from ${name} defeated it.`;
  const last = vote.options[vote.options.length - 1]?.label;
  return vote.status === "open" ? `Veto: one “${last}” from ${name} defeats it.` : "";
}

export function Veto({ vote }: { vote: Vote }) {
  const words = vetoOf(useClient().records, vote);
  return words ? <p class={vote.vetoed ? "danger" : "small"}>{words}</p> : null;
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
  const ballots = useClient().records.all("ballot", { vote: vote.id });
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
      <ProgressBar done={count / Math.max(1, all)} />
      <b>{count}</b>
      {!nameless && <Voters {...of} />}
    </div>
  );
}

export function Voters({ label, ...of }: OptionProps & { label?: string }) {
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
