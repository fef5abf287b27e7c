import { useClient } from "../../connection/hooks";
import type { Kinds } from "../../connection/protocol";
import { CommandButton, CommandForm } from "../../widgets/buttons";
import { Section } from "../../widgets/Card";
import { Opener } from "../../widgets/Dialog";
import { Choice, NameField, Stepper, TextField, Toggle } from "../../widgets/fields";
import { useStoredForm } from "../../widgets/forms";
import { ListSection } from "../../widgets/lists";
import { factionWord } from "../factions/FactionChoice";
import { KindOfVote } from "./Vote";

type Voting = Pick<Kinds["vote"], "secret" | "each"> & { minutes: number };

/** How this GM last ran a vote, and the fields to change that. */
export function useVoting() {
  const [voting, field] = useStoredForm<Voting>("voting", {
    minutes: 3,
    secret: false,
    each: "player",
  });
  const side = factionWord(useClient().records);
  const fields = (
    <>
      <Choice
        bare
        label="Who votes"
        options={["player", "faction"]}
        show={(each) => `Each ${each === "faction" ? side : each} votes`}
        {...field("each")}
      />
      <Stepper label="Minutes" least={1} {...field("minutes")} />
      <Toggle label="Secret ballot" {...field("secret")} />
    </>
  );
  return { voting, fields };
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
  const planned = useClient().records.all("planned_vote");
  return (
    <ListSection title="From the scenario">
      {planned.map(({ id, question, secret, each, called }) => (
        <li key={id}>
          <span class="grow">
            {question}
            <small>
              <KindOfVote vote={{ secret, each }} />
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
