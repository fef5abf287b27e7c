import { useState } from "preact/hooks";
import type { Command, Kinds } from "../connection/protocol";
import { Die } from "../widgets/Dice";
import { CommandForm } from "../widgets/Do";
import { Choice } from "../widgets/fields";
import { Opener } from "../widgets/Sheet";
import "./rolls.css";

interface Props {
  count: number;
  /** The faces to start from. */
  faces?: number[];
  submit: string;
  command: (dice: number[]) => Command;
  onDone: () => void;
}

export function RealDice({ count, faces = [], submit, command, onDone }: Props) {
  const [chosen, setChosen] = useState<Record<number, number>>({ ...faces });
  const dice = Array.from({ length: count }, (_, index) => chosen[index] ?? 0);
  return (
    <CommandForm
      command={dice.every(Boolean) ? command(dice) : null}
      submit={submit}
      onDone={onDone}
    >
      {dice.map((face, index) => (
        <Choice
          key={index}
          class="faces"
          label={`Die ${index + 1}`}
          options={[1, 2, 3, 4, 5, 6]}
          show={(each) => (
            <>
              <Die face={each} counts={each === face} />
              <span class="unseen">{each}</span>
            </>
          )}
          value={face}
          onChange={(each) => setChosen({ ...chosen, [index]: each })}
        />
      ))}
    </CommandForm>
  );
}

export function EnterDice(props: {
  action: Pick<Kinds["action"], "pool">;
  /** If it is not the pool. */
  count?: number;
  command: Props["command"];
  class?: string;
}) {
  return (
    <Opener class={props.class} title="Enter real dice" button="Real dice">
      {(close) => (
        <RealDice
          count={props.count ?? props.action.pool}
          submit="Roll these"
          command={props.command}
          onDone={close}
        />
      )}
    </Opener>
  );
}
