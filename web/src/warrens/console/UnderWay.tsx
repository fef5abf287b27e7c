import { useState } from "preact/hooks";
import { useLink } from "../../connection/hooks";
import type { Command } from "../../connection/protocol";
import { Die } from "../../widgets/Dice";
import { CommandForm, Do } from "../../widgets/Do";
import { Emblem } from "../../widgets/Emblem";
import { Choice } from "../../widgets/fields";
import { Opener } from "../../widgets/Sheet";
import { TimeLeft } from "../../widgets/Time";
import { counted } from "../../widgets/words";
import { type Action, canRoll, OUTCOMES } from "../terms";
import { Decline, Share, StakesForm } from "./Ruling";

/** An open action that needs no GM just now. */
export function UnderWay({ action }: { action: Action }) {
  const faction = useLink().records.get("faction", action.faction);
  return (
    <li class="under-way">
      {faction && <Emblem of={faction} />}
      <span class="grow">
        {action.text}
        <small>
          {faction?.name} · <Standing action={action} />
        </small>
      </span>
      {canRoll(action) && (
        <Opener class="small" title="Enter real dice" button="Real dice">
          {(close) => (
            <RealDice
              action={action}
              submit="Roll these"
              command={(dice) => ({ type: "action.roll", action: action.id, dice })}
              onDone={close}
            />
          )}
        </Opener>
      )}
      {action.settles_at !== null && (
        <Do class="small" command={{ type: "action.take_over", action: action.id }}>
          Take over
        </Do>
      )}
      {action.stage !== "rolled" && (
        <Opener wide class="plain small" title="Change the stakes" button="Change">
          {(close) => (
            <>
              <p>“{action.text}”</p>
              <StakesForm overrule action={action} onDone={close}>
                <Share action={action} />
                <Decline overrule action={action} />
              </StakesForm>
            </>
          )}
        </Opener>
      )}
    </li>
  );
}

function Standing({ action }: { action: Action }) {
  if (action.waiting_on) return <>waiting for its flashback</>;
  if (!action.accepted) return <>weighing a price of {action.price} Contempt</>;
  if (action.outcome && action.settles_at !== null) {
    return (
      <>
        {OUTCOMES[action.outcome]}, settles in <TimeLeft of={{ ends_at: action.settles_at }} />
      </>
    );
  }
  return (
    <>
      {action.position}, {counted(action.pool, "die", "dice")} so far{action.routine && ", routine"}
    </>
  );
}

interface DiceProps {
  action: Action;
  submit: string;
  command: (dice: number[]) => Command;
  onDone: () => void;
}

export function RealDice({ action, submit, command, onDone }: DiceProps) {
  const [chosen, setChosen] = useState<Record<number, number>>({ ...action.dice });
  const dice = Array.from({ length: action.pool }, (_, index) => chosen[index] ?? 0);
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
