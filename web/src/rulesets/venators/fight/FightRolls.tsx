/** Plain dice in a fight, and Edge spent on them. */

import { useState } from "preact/hooks";
import { useClient } from "../../../connection/hooks";
import type { Kinds } from "../../../connection/protocol";
import { CommandButton, CommandForm } from "../../../widgets/buttons";
import { Opener } from "../../../widgets/Dialog";
import { Die } from "../../../widgets/Dice";
import { Choice, NAME_LENGTH, Stepper, TextField } from "../../../widgets/fields";
import { counted } from "../../../widgets/words";
import { Thrown } from "../marks";
import { RealThrow } from "../moves/SideMoves";
import type { Combatant } from "../protocol";
import { edgeOf, type Fight } from "../terms";

type Roll = Kinds["fight_roll"];

/** This turn's. Whoever rolled one, or a GM, can still spend Edge on it. */
export function HeldRolls() {
  const { records, me } = useClient();
  const rolls = records.all("fight_roll").filter(({ held }) => held);
  const mayTurn = ({ combatant, edge }: Roll) =>
    !edge && (me.role === "gm" || me.id === combatant) && edgeOf(records, combatant) > 0;
  return (
    <>
      {rolls.reverse().map((roll) => (
        <div key={roll.id} class="row fight-roll">
          <div class="stack tight grow">
            <p>
              <b>{roll.name}</b> <span class="muted">{roll.text}</span>
              {roll.edge === "pass" && <b class="luck passed"> Passed with Edge</b>}
            </p>
            <Thrown plain dice={roll.dice} />
          </div>
          {mayTurn(roll) && (
            <Opener class="luck" title="Spend Edge on this roll" button="Spend Edge…">
              {(close) => <Turning roll={roll} onDone={close} />}
            </Opener>
          )}
        </div>
      ))}
    </>
  );
}

function Turning({ roll, onDone }: { roll: Roll; onDone: () => void }) {
  const isGm = useClient().me.role === "gm";
  const faces = roll.dice.map(({ face }) => face);
  const [die, setDie] = useState(faces.indexOf(Math.min(...faces)));
  const edge = { type: "fight.edge", roll: roll.id } as const;
  return (
    <>
      <Choice
        class="faces"
        label="The die to roll again"
        options={faces.map((_, index) => index)}
        show={(index) => (
          <>
            <Die face={faces[index] ?? 0} counts={index === die} />
            <span class="unseen">{faces[index]}</span>
          </>
        )}
        value={die}
        onChange={setDie}
      />
      <div class="row fill">
        <CommandButton command={{ ...edge, use: "reroll", die }} onDone={onDone}>
          Reroll the {faces[die]}
        </CommandButton>
        {isGm && (
          <RealThrow count={1} command={(dice) => ({ ...edge, use: "reroll", die, dice })} />
        )}
        <CommandButton command={{ ...edge, use: "pass" }} onDone={onDone}>
          Pass the roll outright
        </CommandButton>
      </div>
    </>
  );
}

export function InitiativeEdge(props: { fight: Fight; who: Combatant; onDone?: () => void }) {
  const { fight, who, onDone } = props;
  const { records, me } = useClient();
  if (who.held_in !== fight.turn || !who.dice.length || !edgeOf(records, who.seat)) return null;
  const reroll = { type: "initiative.reroll", combatant: who.id } as const;
  return (
    <div class="row fill">
      <CommandButton class="luck" command={reroll} onDone={onDone}>
        Edge: reroll the {Math.min(...who.dice)} in initiative
      </CommandButton>
      {me.role === "gm" && (
        <RealThrow
          count={1}
          button="Edge, real die"
          command={(dice) => ({ ...reroll, dice })}
          onDone={onDone}
        />
      )}
    </div>
  );
}

export function FightMoves({ who, onDone }: { who: Combatant; onDone?: () => void }) {
  const { records } = useClient();
  const pay = { type: "fight.edge", combatant: who.id } as const;
  const andThen = (close: () => void) => () => {
    close();
    onDone?.();
  };
  return (
    <>
      <Opener title={`Dice for ${who.name}`} button="Roll dice…">
        {(close) => <PlainDice who={who} onDone={andThen(close)} />}
      </Opener>
      {edgeOf(records, who.seat) > 0 && (
        <Opener title="Edge, for dice on the table" button="Pay Edge…">
          {(close) => (
            <div class="row fill">
              <CommandButton command={{ ...pay, use: "reroll" }} onDone={andThen(close)}>
                Pay 1 to reroll a die
              </CommandButton>
              <CommandButton command={{ ...pay, use: "pass" }} onDone={andThen(close)}>
                Pay 1 to pass a roll
              </CommandButton>
            </div>
          )}
        </Opener>
      )}
    </>
  );
}

function PlainDice({ who, onDone }: { who: Combatant; onDone: () => void }) {
  const isGm = useClient().me.role === "gm";
  const [count, setCount] = useState(1);
  const [text, setText] = useState("");
  const roll = { type: "fight.roll", combatant: who.id, count, text: text.trim() || null } as const;
  return (
    <>
      <CommandForm command={roll} submit={`Roll ${counted(count, "die", "dice")}`} onDone={onDone}>
        <Stepper label="Dice" least={1} most={60} value={count} onChange={setCount} />
        <TextField
          label="What for (optional)"
          hint="To hit"
          most={NAME_LENGTH}
          value={text}
          onChange={setText}
        />
      </CommandForm>
      {isGm && <RealThrow count={count} command={(dice) => ({ ...roll, dice })} onDone={onDone} />}
    </>
  );
}
