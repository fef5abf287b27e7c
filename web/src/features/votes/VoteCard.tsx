import type { GameClient } from "../../connection/client";
import { useClient } from "../../connection/hooks";
import type { Kinds } from "../../connection/protocol";
import type { Records } from "../../connection/records";
import { alertsOf, type NowSection } from "../../phone/nowSection";
import { CommandButton } from "../../widgets/buttons";
import { Card } from "../../widgets/Card";
import { Deadline } from "../../widgets/Time";
import { Options } from "./Options";
import { KindOfVote, openVotes, Tally, Turnout, type Vote, Voters } from "./Vote";

export const VOTES: NowSection = {
  room: (client) =>
    openVotes(client.records).map((vote) => ({
      id: vote.id,
      card: <VoteCard vote={vote} />,
      answered: !owesABallot(client, vote),
    })),
  alerts: ({ records }) =>
    alertsOf(
      records.all("vote").filter((vote) => vote.status === "decided"),
      (vote) => <VoteResult vote={vote} />,
      (vote) => vote.closed_at ?? vote.ends_at,
    ),
};

export function owesABallot({ records, me }: GameClient, vote: Vote): boolean {
  return vote.status === "open" && !ballotOf(records, vote, me);
}

function ballotOf(records: Records, vote: Vote, seat: Kinds["seat"]) {
  return records.get("ballot", `${vote.id} ${vote.each === "faction" ? seat.faction : seat.id}`);
}

function VoteCard({ vote }: { vote: Vote }) {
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
            about={vote.options[option]?.label}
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

function VoteResult({ vote }: { vote: Vote }) {
  return (
    <Card kicker={`The vote: ${vote.question}`} title={vote.options[vote.chosen ?? -1]?.label}>
      <details>
        <summary>See the count</summary>
        <Options of={vote} under={(option) => <Tally vote={vote} option={option} />} />
      </details>
    </Card>
  );
}
