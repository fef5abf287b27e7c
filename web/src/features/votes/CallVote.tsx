import { useClient, useStored } from "../../connection/hooks";
import type { Kinds } from "../../connection/protocol";
import { CommandButton, CommandForm } from "../../widgets/buttons";
import { Section } from "../../widgets/Card";
import { Opener } from "../../widgets/Dialog";
import { Choice, NAME_LENGTH, Stepper, TextField, Toggle } from "../../widgets/fields";
import { factionWord } from "../factions/FactionChoice";
import { KindOfVote } from "./Vote";

type Voting = Pick<Kinds["vote"], "secret" | "each"> & { minutes: number };

/** How this GM last ran a vote, and the fields to change that. */
export function useVoting() {
  const [voting, setVoting] = useStored<Voting>("voting", {
    minutes: 3,
    secret: false,
    each: "player",
  });
  const side = factionWord(useClient().records);
  const change = (fields: Partial<Voting>) => setVoting({ ...voting, ...fields });
  const fields = (
    <>
      <Choice
        bare
        label="Who votes"
        options={["player", "faction"] as const}
        show={(each) => `Each ${each === "faction" ? side : each} votes`}
        value={voting.each}
        onChange={(each) => change({ each })}
      />
      <Stepper
        label="Minutes"
        least={1}
        value={voting.minutes}
        onChange={(minutes) => change({ minutes })}
      />
      <Toggle
        label="Secret ballot"
        value={voting.secret}
        onChange={(secret) => change({ secret })}
      />
    </>
  );
  return { voting, fields };
}

export function CallVote() {
  return (
    <Opener title="Call a vote" button="Vote" label="Call a vote">
      {(close) => (
        <>
          <Planned close={close} />
          <Section title="Your own">
            <Question close={close} />
          </Section>
        </>
      )}
    </Opener>
  );
}

function Planned({ close }: { close: () => void }) {
  const planned = useClient().records.all("planned_vote");
  return planned.length ? (
    <Section title="From the scenario">
      <ul class="list">
        {planned.map(({ id, question, secret, each, called }) => (
          <li key={id}>
            <span class="grow">
              {question}
              <small>
                <KindOfVote vote={{ secret, each }} />
                {called && " · already called"}
              </small>
            </span>
            <CommandButton
              label={`Call: ${question}`}
              command={{ type: "vote.call", planned_vote: id }}
              onDone={close}
            >
              Call
            </CommandButton>
          </li>
        ))}
      </ul>
    </Section>
  ) : null;
}

function Question({ close }: { close: () => void }) {
  const [draft, setDraft] = useStored("vote", { question: "", options: "Yes\nNo" });
  const { voting, fields } = useVoting();
  const { question } = draft;
  const options = draft.options.split("\n").filter((line) => line.trim());
  return (
    <CommandForm
      command={
        question.trim() && options.length > 1
          ? { type: "vote.open", question, options, ...voting }
          : null
      }
      submit="Open the vote"
      draft="vote"
      onDone={close}
    >
      <TextField
        label="The question"
        most={NAME_LENGTH}
        value={question}
        onChange={(typed) => setDraft({ ...draft, question: typed })}
      />
      <TextField
        long
        label="The options, one on each line"
        value={draft.options}
        onChange={(typed) => setDraft({ ...draft, options: typed })}
      />
      {fields}
    </CommandForm>
  );
}
