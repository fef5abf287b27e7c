import { useClient } from "../../../connection";
import { useVoting } from "../../../features/votes/CallVote";
import { Options } from "../../../features/votes/Options";
import { tr } from "../../../i18n";
import { Card, CommandButton, Opener, Section } from "../../../widgets";
import { CommandForm } from "../../../widgets/forms";
import { unvotedDilemma } from "../terms";

export function Council() {
  const dilemma = unvotedDilemma(useClient().records);
  if (!dilemma) return null;
  const choose = (option: number) => (
    <CommandButton
      about={dilemma.options[option]?.label}
      command={{ type: "dilemma.decide", dilemma: dilemma.id, option }}
    >
      {tr("Choose")}
    </CommandButton>
  );
  const vote = (
    <Opener class="small" title={tr("Put it to the vote")} button={tr("Put it to the vote…")}>
      <VoteForm dilemma={dilemma.id} />
    </Opener>
  );
  return (
    <Section title={tr("Before the council")} aside={vote}>
      <Card title={dilemma.title}>
        <p>{dilemma.text}</p>
        <Options of={dilemma} under={choose} />
      </Card>
    </Section>
  );
}

function VoteForm({ dilemma }: { dilemma: string }) {
  const { voting, fields } = useVoting();
  return (
    <CommandForm
      command={{ type: "dilemma.vote", dilemma, ...voting }}
      submit={tr("Open the vote")}
    >
      {fields}
    </CommandForm>
  );
}
