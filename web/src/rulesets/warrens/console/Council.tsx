import { useClient } from "../../../connection";
import { useVoting } from "../../../features/votes/CallVote";
import { Options } from "../../../features/votes/Options";
import { Card, CommandButton, Opener, Section } from "../../../widgets";
import { CommandForm } from "../../../widgets/forms";
import { unvotedDilemma } from "../terms";

export function Council() {
  const dilemma = unvotedDilemma(useClient().records);
  const { voting, fields } = useVoting();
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
      <CommandForm
        command={{ type: "dilemma.vote", dilemma: dilemma.id, ...voting }}
        submit="Open the vote"
      >
        {fields}
      </CommandForm>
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
