import { useClient } from "../../../connection/hooks";
import { useVoting } from "../../../features/votes/CallVote";
import { Options } from "../../../features/votes/Options";
import { CommandButton, CommandForm } from "../../../widgets/buttons";
import { Card, Section } from "../../../widgets/Card";
import { Opener } from "../../../widgets/Dialog";
import { unvotedDilemma } from "../terms";

export function Council() {
  const dilemma = unvotedDilemma(useClient().records);
  if (!dilemma) return null;
  const choose = (option: number) => (
    <CommandButton
      about={dilemma.options[option]?.label}
      command={{ type: "dilemma.decide", dilemma: dilemma.id, option }}
    >
      Choose
    </CommandButton>
  );
  const vote = (
    <Opener class="small" title="Put it to the vote" button="Put it to the vote…">
      <VoteForm dilemma={dilemma.id} />
    </Opener>
  );
  return (
    <Section title="Before the council" aside={vote}>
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
    <CommandForm command={{ type: "dilemma.vote", dilemma, ...voting }} submit="Open the vote">
      {fields}
    </CommandForm>
  );
}
