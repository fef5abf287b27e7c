import { type Records, useClient } from "../../connection";
import { tr } from "../../i18n";
import { byName, Card, CommandButton, Confirm, Deadline, Opener } from "../../widgets";
import { Select } from "../../widgets/fields";
import { useForm } from "../../widgets/forms";
import { RequestCard } from "../control/RequestCard";
import { type Request, requestsFor } from "../control/requests";
import { Options } from "./Options";
import { kindOf, Tally, turnoutOf, Veto, type Vote } from "./Vote";

export function VotesUnderWay() {
  const votes = useClient().records.all("vote");
  return votes.map((vote) => vote.status === "open" && <UnderWay key={vote.id} vote={vote} />);
}

function UnderWay({ vote }: { vote: Vote }) {
  const { records } = useClient();
  const which = { vote: vote.id };
  return (
    <Card kicker={kindOf(records, vote)} aside={<Deadline of={vote} />} title={vote.question}>
      {vote.text && <p class="small">{vote.text}</p>}
      <Veto vote={vote} />
      <details>
        <summary>{tr("The choices")}</summary>
        <Options of={vote} under={(option) => <Tally vote={vote} option={option} />} />
      </details>
      <div class="row small">
        <span class="grow">{turnoutOf(records, vote)}</span>
        <span class="row">
          <Opener class="plain" title={vote.question} button={tr("Details…")}>
            <Details vote={vote} />
          </Opener>
          <CommandButton
            label={tr("+1 min to vote")}
            command={{ type: "vote.extend", ...which, seconds: 60 }}
          >
            {tr("+1 min")}
          </CommandButton>
          <CommandButton command={{ type: "vote.close", ...which }}>
            {tr("Count now")}
          </CommandButton>
        </span>
      </div>
    </Card>
  );
}

function Details({ vote }: { vote: Vote }) {
  const { records } = useClient();
  const [{ voter }, field, set] = useForm({ voter: "" });
  const members = records.get("player_group", vote.voters)?.members;
  const players = records
    .all("seat", { role: "player", status: "playing" })
    .filter(({ id }) => !members || members.some(({ seat }) => seat === id));
  const voters = vote.each === "faction" ? records.all("faction") : players;
  const named = voters.map((each) => {
    const side = each.kind === "seat" ? ` (${records.nameOf("faction", each.faction)})` : "";
    const cast = records.get("ballot", `${vote.id} ${each.id}`) ? " ✓" : "";
    return { id: each.id, name: `${each.name}${side}${cast}` };
  });
  named.sort(byName);
  const whose = vote.each === "faction" ? { faction: voter } : { seat: voter };
  const under = (option: number) => (
    <>
      <Tally vote={vote} option={option} />
      {voter && (
        <CommandButton
          command={{ type: "vote.cast", vote: vote.id, option, ...whose }}
          onDone={() => set({ voter: "" })}
        >
          {tr("They vote for this")}
        </CommandButton>
      )}
    </>
  );
  return (
    <>
      <Select
        label={tr("Vote for someone with no phone")}
        none={tr("Choose…")}
        options={named}
        {...field("voter")}
      />
      <Options of={vote} under={under} />
      <CallOff vote={vote} class="grave" words={tr("Call the vote off")} />
    </>
  );
}

function CallOff(props: { vote: Vote; class: string; words: string }) {
  return (
    <Confirm
      question={tr("Call the vote off?")}
      loses={tr("Nothing is decided, and every ballot is thrown away.")}
      yes={tr("Call it off")}
      class={props.class}
      command={{ type: "vote.drop", vote: props.vote.id }}
    >
      {props.words}
    </Confirm>
  );
}

export function tiedVotes(records: Records): Request[] {
  const tied = records.all("vote", { status: "tied" });
  return requestsFor(tied, (vote) => ({
    at: null,
    urgent: true,
    what: tr("Tie"),
    text: vote.question,
    card: <TieCard vote={vote} />,
  }));
}

function TieCard({ vote }: { vote: Vote }) {
  const most = vote.options[vote.leading[0] ?? 0]?.votes;
  const choose = (option: number) =>
    vote.leading.includes(option) && (
      <CommandButton
        about={vote.options[option]?.label}
        command={{ type: "vote.break_tie", vote: vote.id, option }}
      >
        {tr("Choose")}
      </CommandButton>
    );
  return (
    <RequestCard
      tone="calling"
      kicker={most ? tr("A tie, at {count} each", { count: most }) : tr("Nobody voted")}
    >
      <Options of={vote} under={choose} />
      <CallOff vote={vote} class="plain small" words={tr("Call it off")} />
    </RequestCard>
  );
}
