import type { ComponentChildren } from "preact";
import { type GameClient, type Kinds, type Records, useClient } from "../../connection";
import { tr } from "../../i18n";
import { alertsOf, type NowSection } from "../../phone/nowSection";
import { Card, CommandButton, Deadline, StoredOpener } from "../../widgets";
import { announcementsOf, PRIVATE } from "../attention/announcements";
import { Options } from "./Options";
import {
  groupNamed,
  kindOf,
  openVotes,
  Tally,
  turnoutOf,
  Veto,
  type Vote,
  Voters,
  vetoOf,
} from "./Vote";

export const VOTES: NowSection = {
  room: (client) =>
    openVotes(client.records).map((vote) => ({
      id: vote.id,
      card: covered(client.records, vote, <VoteCard vote={vote} />),
      answered: !owesABallot(client, vote),
    })),
  alerts: ({ records }) =>
    alertsOf(
      decidedVotes(records),
      (vote) => covered(records, vote, <VoteResult vote={vote} />),
      (vote) => vote.closed_at ?? vote.ends_at,
    ),
  announcements: ({ records }) => [
    ...announcementsOf(openVotes(records), (vote) => {
      if (isHidden(records, vote)) return PRIVATE;
      const [group, question] = [groupNamed(records, vote.voters)?.name, vote.question];
      return group
        ? tr("A vote of {group} is open: {question}", { group, question })
        : tr("A vote is open: {question}", { question });
    }),
    ...announcementsOf(
      decidedVotes(records),
      (vote) => {
        if (isHidden(records, vote)) return PRIVATE;
        const result = tr("The vote goes to “{option}”", { option: choiceOf(vote) ?? "" });
        return `${result} ${vetoOf(records, vote)}`.trim();
      },
      "decided",
    ),
  ],
};

function decidedVotes(records: Records): Vote[] {
  return records.all("vote", { status: "decided" });
}

function choiceOf({ options, chosen }: Vote): string | undefined {
  return options[chosen ?? -1]?.label;
}

/** True of a secret group's vote, even once the player has left the group. */
function isHidden(records: Records, { voters }: Vote): boolean {
  return voters !== null && groupNamed(records, voters)?.secret !== false;
}

/** Keeps a secret group's vote behind a tap. */
function covered(records: Records, vote: Vote, card: ComponentChildren) {
  if (!isHidden(records, vote)) return card;
  return (
    <Card>
      <details>
        <summary>{tr("For your eyes only")}</summary>
        {card}
      </details>
    </Card>
  );
}

function canVote({ records }: GameClient, { status, voters }: Vote): boolean {
  const places = records.all("group_membership");
  return status === "open" && (!voters || places.some(({ group }) => group === voters));
}

/** The vote for the thumb's button: one that waits for this player, or else one to change. */
export function voteAtHand(client: GameClient): Vote | undefined {
  const votes = openVotes(client.records).filter(
    (vote) => canVote(client, vote) && !isHidden(client.records, vote),
  );
  return votes.find((vote) => owesABallot(client, vote)) ?? votes[0];
}

export function VoteButton({ vote }: { vote: Vote }) {
  const owed = owesABallot(useClient(), vote);
  const title = owed ? tr("Cast your vote") : tr("Change your vote");
  return (
    <StoredOpener
      key={vote.id}
      name={`vote:${vote.id}`}
      class={owed ? "primary" : ""}
      title={title}
    >
      <VoteCard vote={vote} />
    </StoredOpener>
  );
}

export function owesABallot(client: GameClient, vote: Vote): boolean {
  return canVote(client, vote) && !ballotOf(client.records, vote, client.me);
}

function ballotOf(records: Records, vote: Vote, seat: Kinds["seat"]) {
  return records.get("ballot", `${vote.id} ${vote.each === "faction" ? seat.faction : seat.id}`);
}

function VoteCard({ vote }: { vote: Vote }) {
  const client = useClient();
  const { records, me } = client;
  const ballot = ballotOf(records, vote, me);
  const open = vote.status === "open";
  const votes = canVote(client, vote);
  const under = (option: number) => {
    const cast = ballot?.option === option;
    const words = !cast
      ? tr("Vote for this")
      : vote.each === "faction"
        ? tr("Our vote")
        : tr("My vote");
    return (
      <>
        <Tally nameless vote={vote} option={option} />
        {votes && (
          <CommandButton
            closes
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
      tone={votes && !ballot ? "calling" : undefined}
      kicker={kindOf(records, vote)}
      aside={open && <Deadline of={vote} />}
      title={vote.question}
    >
      {vote.text && <p>{vote.text}</p>}
      <Veto vote={vote} />
      <Options of={vote} under={under} />
      {/* Below the buttons, which would otherwise move with each ballot. */}
      {!vote.secret &&
        vote.options.map(({ label }, option) => (
          <Voters key={option} label={label} vote={vote} option={option} />
        ))}
      <p class="muted small">
        {turnoutOf(records, vote)}
        {open &&
          `. ${votes ? tr("You can change yours until time is up.") : tr("You have no vote in this.")}`}
      </p>
    </Card>
  );
}

function VoteResult({ vote }: { vote: Vote }) {
  return (
    <Card kicker={tr("The vote: {question}", { question: vote.question })} title={choiceOf(vote)}>
      <Veto vote={vote} />
      <details>
        <summary>{tr("See the count")}</summary>
        <Options of={vote} under={(option) => <Tally vote={vote} option={option} />} />
      </details>
    </Card>
  );
}
