import { type Kinds, useClient } from "../../connection";
import { tr, trc } from "../../i18n";
import { CommandButton, dotted, ListItem, ListSection, Opener, Section } from "../../widgets";
import {
  Choice,
  NameField,
  optionsIn,
  Select,
  Stepper,
  TextField,
  Toggle,
} from "../../widgets/fields";
import { CommandForm, useForm, useStoredForm } from "../../widgets/forms";
import { hasCrews } from "../factions/FactionChoice";
import { groupNamed, kindOf } from "./Vote";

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
  const faction = hasCrews(records) ? tr("Each crew votes") : tr("Each faction votes");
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
        label={tr("Who votes")}
        options={optionsIn({ player: tr("Each player votes"), faction })}
        {...field("each")}
      />
      {groups.length > 0 && (
        <div class="pairs">
          <Select
            label={tr("Ballots go to")}
            none={tr("Every player")}
            options={groups.map(({ id, name, secret }) => [
              id,
              secret ? tr("{group} (secret)", { group: name }) : name,
            ])}
            {...groupField("voters")}
          />
          <Select
            label={tr("Veto")}
            none={tr("Nobody")}
            options={vetoes}
            {...groupField("veto")}
            value={veto?.id}
          />
        </div>
      )}
      {veto && <VetoNote veto={veto} voters={voters} />}
      <Stepper label={tr("Minutes")} least={1} {...field("minutes")} />
      <Toggle label={tr("Secret ballot")} {...field("secret")} />
    </>
  );
  return { voting, fields };
}

function VetoNote({ veto, voters }: { veto: Group; voters?: Group }) {
  const votes = (seat: string) => !voters || voters.members.some((each) => each.seat === seat);
  return veto.members.some(({ seat }) => votes(seat)) ? (
    <p class="muted small">
      {tr("One ballot from {group} for the last option makes that option win.", {
        group: veto.name,
      })}
    </p>
  ) : (
    <p class="danger small">
      {tr("Nobody in {group} has a ballot, so nobody can veto.", { group: veto.name })}
    </p>
  );
}

export function CallVote() {
  return (
    <Opener title={tr("Call a vote")} button={tr("Vote")} label={tr("Call a vote")}>
      <Planned />
      <Section title={trc("vote", "Your own")}>
        <Question />
      </Section>
    </Opener>
  );
}

function Planned() {
  const { records } = useClient();
  const about = (vote: Kinds["planned_vote"]) =>
    dotted(
      kindOf(records, vote),
      vote.veto && tr("{group} can veto", { group: groupNamed(records, vote.veto)?.name ?? "" }),
      vote.called && tr("already called"),
    );
  return (
    <ListSection title={tr("From the scenario")}>
      {records.all("planned_vote").map((vote) => (
        <ListItem key={vote.id} title={vote.question} note={about(vote)}>
          <CommandButton
            closes
            about={vote.question}
            command={{ type: "vote.call", planned_vote: vote.id }}
          >
            {trc("call a vote", "Call")}
          </CommandButton>
        </ListItem>
      ))}
    </ListSection>
  );
}

function Question() {
  const [draft, field] = useStoredForm("vote", {
    question: "",
    options: `${tr("Yes")}\n${tr("No")}`,
  });
  const { voting, fields } = useVoting();
  const { question } = draft;
  const options = draft.options.split("\n").filter((line) => line.trim());
  return (
    <CommandForm
      command={
        question.trim() && options.length > 1 && { type: "vote.open", question, options, ...voting }
      }
      submit={tr("Open the vote")}
      draft="vote"
    >
      <NameField label={tr("The question")} {...field("question")} />
      <TextField long label={tr("The options, one on each line")} {...field("options")} />
      {fields}
    </CommandForm>
  );
}
