import { type Kinds, useClient } from "../../connection";
import { CommandButton, ListSection, Opener, Section } from "../../widgets";
import { Choice, NameField, Select, Stepper, TextField, Toggle } from "../../widgets/fields";
import { CommandForm, useForm, useStoredForm } from "../../widgets/forms";
import { factionWord } from "../factions/FactionChoice";
import { groupNamed, KindOfVote } from "./Vote";

type Group = Kinds["player_group"];
type Voting = Pick<Kinds["vote"], "secret" | "each"> & { minutes: number };

/** How this GM last ran a vote, and the fields to change that. */
export function useVoting() {
  const { records } = useClient();
  const [draft, field] = useStoredForm<Voting>("voting", {
    minutes: 3,
    secret: false,
    each: "player",
  });
  // Not remembered, or the next question could go to the last one's group unnoticed.
  const [chosen, groupField] = useForm({ voters: "", veto: "" });
  const side = factionWord(records);
  const groups = draft.each === "player" ? records.all("player_group") : [];
  const voters = groups.find(({ id }) => id === chosen.voters);
  // Naming any other secret group would give it away.
  const vetoes = groups.filter((group) => !group.secret || group === voters);
  const veto = vetoes.find(({ id }) => id === chosen.veto);
  const voting = { ...draft, voters: voters?.id, veto: veto?.id };
  const fields = (
    <>
      <Choice
        bare
        label="Who votes"
        options={["player", "faction"]}
        show={(each) => `Each ${each === "faction" ? side : each} votes`}
        {...field("each")}
      />
      {groups.length > 0 && (
        <div class="pairs">
          <Select
            label="Ballots go to"
            none="Every player"
            options={groups.map(({ id, name, secret }) => [id, secret ? `${name} (secret)` : name])}
            {...groupField("voters")}
          />
          <Select
            label="Veto"
            none="Nobody"
            options={vetoes}
            {...groupField("veto")}
            value={veto?.id}
          />
        </div>
      )}
      {veto && <VetoNote veto={veto} voters={voters} />}
      <Stepper label="Minutes" least={1} {...field("minutes")} />
      <Toggle label="Secret ballot" {...field("secret")} />
    </>
  );
  return { voting, fields };
}

function VetoNote({ veto, voters }: { veto: Group; voters?: Group }) {
  const votes = (seat: string) => !voters || voters.members.some((each) => each.seat === seat);
  return veto.members.some(({ seat }) => votes(seat)) ? (
    <p class="muted small">
      One ballot from {veto.name} for the last option makes that option win.
    </p>
  ) : (
    <p class="danger small">Nobody in {veto.name} has a ballot, so nobody can veto.</p>
  );
}

export function CallVote() {
  return (
    <Opener title="Call a vote" button="Vote" label="Call a vote">
      <Planned />
      <Section title="Your own">
        <Question />
      </Section>
    </Opener>
  );
}

function Planned() {
  const { records } = useClient();
  const planned = records.all("planned_vote");
  return (
    <ListSection title="From the scenario">
      {planned.map(({ id, question, called, veto, ...kind }) => (
        <li key={id}>
          <span class="grow">
            {question}
            <small>
              <KindOfVote vote={kind} />
              {veto && ` · ${groupNamed(records, veto)?.name} can veto`}
              {called && " · already called"}
            </small>
          </span>
          <CommandButton closes about={question} command={{ type: "vote.call", planned_vote: id }}>
            Call
          </CommandButton>
        </li>
      ))}
    </ListSection>
  );
}

function Question() {
  const [draft, field] = useStoredForm("vote", { question: "", options: "Yes\nNo" });
  const { voting, fields } = useVoting();
  const { question } = draft;
  const options = draft.options.split("\n").filter((line) => line.trim());
  return (
    <CommandForm
      command={
        question.trim() && options.length > 1 && { type: "vote.open", question, options, ...voting }
      }
      submit="Open the vote"
      draft="vote"
    >
      <NameField label="The question" {...field("question")} />
      <TextField long label="The options, one on each line" {...field("options")} />
      {fields}
    </CommandForm>
  );
}
