import { useLink } from "../../connection/hooks";
import { useVoting } from "../../console/CallVote";
import { Options } from "../../talk/Options";
import { Card, Section } from "../../widgets/Card";
import { CommandForm, Do } from "../../widgets/Do";
import { Opener } from "../../widgets/Sheet";
import { unvotedDilemma } from "../terms";

export function Council() {
  const dilemma = unvotedDilemma(useLink().records);
  const { voting, fields } = useVoting();
  if (!dilemma) return null;
  const choose = (option: number) => (
    <Do
      label={`Choose: ${dilemma.options[option]?.label}`}
      command={{ type: "dilemma.decide", dilemma: dilemma.id, option }}
    >
      Choose
    </Do>
  );
  const vote = (
    <Opener class="small" title="Put it to the vote" button="Put it to the vote…">
      {() => (
        <CommandForm
          command={{ type: "dilemma.vote", dilemma: dilemma.id, ...voting }}
          submit="Open the vote"
        >
          {fields}
        </CommandForm>
      )}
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
