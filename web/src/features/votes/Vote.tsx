import { useState } from "preact/hooks";
import { type Kinds, type Records, useClient, useSeatFetch } from "../../connection";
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

interface OptionProps {
  vote: Vote;
  option: number;
}

/** One option's votes: live while the vote is open, and as counted once it is not. */
function useVotes({ vote, option }: OptionProps) {
  const turnout = useClient().records.get("turnout", vote.id);
  const options = vote.status === "open" ? (turnout?.options ?? []) : vote.options;
  const { votes = 0, voters = [] } = options[option] ?? {};
  return { names: voters, count: votes, all: options.reduce((sum, each) => sum + each.votes, 0) };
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

/** A view names an option's voters only while they are few. More are fetched when asked for. */
export function Voters({ label, ...of }: OptionProps & { label?: string }) {
  const { names, count } = useVotes(of);
  const [asked, setAsked] = useState(false);
  if (!count || of.vote.secret) return null;
  return names.length ? (
    <small>
      {label && <b>{label}: </b>}
      {names.join(", ")}
    </small>
  ) : (
    <details onToggle={(event) => setAsked(event.currentTarget.open)}>
      <summary>{label ? `Who chose ${label}` : "Who"}</summary>
      {asked && <ManyVoters {...of} />}
    </details>
  );
}

function ManyVoters({ vote, option }: OptionProps) {
  const { data, error } = useSeatFetch<{ voters: string[][] }>(`/votes/${vote.id}`, vote.status);
  return <small>{data?.voters[option]?.join(", ") ?? (error || "…")}</small>;
}
