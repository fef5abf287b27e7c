import { useState } from "preact/hooks";
import { type Kinds, type Records, useClient, useSeatFetch } from "../../connection";
import { rich, tr, trn } from "../../i18n";
import { ProgressBar } from "../../widgets";
import { hasCrews } from "../factions/FactionChoice";
import type { VoterList } from "./protocol";

export type Vote = Kinds["vote"];

export function openVotes(records: Records): Vote[] {
  return records.all("vote").filter(({ status }) => status === "open" || status === "tied");
}

/** A player who does not know a group's members is sent only their own place in it. */
export function groupNamed(records: Records, id: string | null) {
  const places = records.all("group_membership");
  return records.get("player_group", id) ?? places.find(({ group }) => group === id);
}

type Voting = Pick<Vote, "secret" | "each" | "voters">;

export function kindOf(records: Records, { secret, each, voters }: Voting): string {
  const group = groupNamed(records, voters)?.name;
  if (group)
    return secret ? tr("Secret vote of {group}", { group }) : tr("Open vote of {group}", { group });
  if (each === "player")
    return secret ? tr("Secret vote, one for each player") : tr("Open vote, one for each player");
  if (hasCrews(records))
    return secret ? tr("Secret vote, one for each crew") : tr("Open vote, one for each crew");
  return secret ? tr("Secret vote, one for each faction") : tr("Open vote, one for each faction");
}

/** Who can veto the vote, or that they have. */
export function vetoOf(records: Records, vote: Vote): string {
  const group = groupNamed(records, vote.veto)?.name;
  if (!group) return "";
  if (vote.vetoed) return tr("A veto from {group} defeated it.", { group });
  const option = vote.options[vote.options.length - 1]?.label ?? "";
  return vote.status === "open"
    ? tr("Veto: one “{option}” from {group} defeats it.", { option, group })
    : "";
}

export function Veto({ vote }: { vote: Vote }) {
  const words = vetoOf(useClient().records, vote);
  return words ? <p class={vote.vetoed ? "danger" : "small"}>{words}</p> : null;
}

export function turnoutOf(records: Records, vote: Vote): string {
  const cast = records.get("turnout", vote.id)?.cast ?? 0;
  return vote.status === "tied"
    ? tr("A tie. A GM will settle it.")
    : trn("{count} vote cast", "{count} votes cast", cast);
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
      {label
        ? rich("<b>{label}:</b> {value}", { label, value: names.join(", ") })
        : names.join(", ")}
    </small>
  ) : (
    <details onToggle={(event) => setAsked(event.currentTarget.open)}>
      <summary>{label ? tr("Who chose {option}", { option: label }) : tr("Who")}</summary>
      {asked && <ManyVoters {...of} />}
    </details>
  );
}

function ManyVoters({ vote, option }: OptionProps) {
  const { data, error } = useSeatFetch<VoterList>(`/votes/${vote.id}`, vote.status);
  return <small>{data?.voters[option]?.join(", ") ?? (error || "…")}</small>;
}
