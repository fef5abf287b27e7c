/** Plain dice in a fight, and Edge spent on them. */

import { useState } from "preact/hooks";
import { type Kinds, useClient } from "../../../connection";
import { EnterDice, Face } from "../../../features/actions/RealDice";
import { tr, trn } from "../../../i18n";
import { CommandButton, Opener, useCloseDialog } from "../../../widgets";
import { Choice, NameField, Stepper } from "../../../widgets/fields";
import { CommandForm, useForm } from "../../../widgets/forms";
import { RolledDice } from "../marks";
import type { Combatant } from "../protocol";
import { edgeOf, type Fight } from "../terms";

type Roll = Kinds["fight_roll"];

/** This turn's. Whoever rolled one, or a GM, can still spend Edge on it. */
export function HeldRolls() {
  const { records, me } = useClient();
  const rolls = records.all("fight_roll", { held: true });
  const maySpendEdge = ({ combatant, edge }: Roll) =>
    !edge && (me.role === "gm" || me.id === combatant) && edgeOf(records, combatant) > 0;
  return rolls.reverse().map((roll) => (
    <div key={roll.id} class="row fight-roll">
      <div class="stack tight grow">
        <p>
          <b>{roll.name}</b> <span class="muted">{roll.text}</span>
          {roll.edge === "pass" && <b class="luck passed">{tr("Passed with Edge")}</b>}
        </p>
        <RolledDice plain dice={roll.dice} />
      </div>
      {maySpendEdge(roll) && (
        <Opener class="luck" title={tr("Spend Edge on this roll")} button={tr("Spend Edge…")}>
          <EdgeChoices roll={roll} />
        </Opener>
      )}
    </div>
  ));
}

function EdgeChoices({ roll }: { roll: Roll }) {
  const isGm = useClient().me.role === "gm";
  const faces = roll.dice.map(({ face }) => face);
  const [die, setDie] = useState(faces.indexOf(Math.min(...faces)));
  const edge = { type: "fight.edge", roll: roll.id } as const;
  return (
    <>
      <Choice
        class="faces"
        label={tr("The die to roll again")}
        options={faces.map((_, index) => index)}
        show={(index) => <Face face={faces[index] ?? 0} chosen={index === die} />}
        value={die}
        onChange={setDie}
      />
      <div class="row fill">
        <CommandButton closes command={{ ...edge, use: "reroll", die }}>
          {tr("Reroll the {face}", { face: faces[die] ?? 0 })}
        </CommandButton>
        {isGm && (
          <EnterDice keypad count={1} command={(dice) => ({ ...edge, use: "reroll", die, dice })} />
        )}
        <CommandButton closes command={{ ...edge, use: "pass" }}>
          {tr("Pass the roll outright")}
        </CommandButton>
      </div>
    </>
  );
}

export function InitiativeEdge({ fight, who }: { fight: Fight; who: Combatant }) {
  const closeDialog = useCloseDialog();
  const { records, me } = useClient();
  const face = fight.open_to_edge[who.id];
  if (!face || !edgeOf(records, who.seat)) return null;
  const reroll = { type: "initiative.reroll", combatant: who.id } as const;
  return (
    <div class="row fill">
      <CommandButton closes class="luck" command={reroll}>
        {tr("Edge: reroll the {face} in initiative", { face })}
      </CommandButton>
      {me.role === "gm" && (
        <EnterDice
          keypad
          count={1}
          button={tr("Edge, real die")}
          command={(dice) => ({ ...reroll, dice })}
          onDone={closeDialog}
        />
      )}
    </div>
  );
}

export function FightMoves({ who }: { who: Combatant }) {
  const closeOuter = useCloseDialog();
  const { records } = useClient();
  const pay = { type: "fight.edge", combatant: who.id } as const;
  return (
    <>
      <Opener title={tr("Dice for {name}", { name: who.name })} button={tr("Roll dice…")}>
        <PlainDice who={who} closeOuter={closeOuter} />
      </Opener>
      {edgeOf(records, who.seat) > 0 && (
        <Opener title={tr("Edge, for dice on the table")} button={tr("Pay Edge…")}>
          <div class="row fill">
            <CommandButton command={{ ...pay, use: "reroll" }} closes onDone={closeOuter}>
              {tr("Pay 1 to reroll a die")}
            </CommandButton>
            <CommandButton command={{ ...pay, use: "pass" }} closes onDone={closeOuter}>
              {tr("Pay 1 to pass a roll")}
            </CommandButton>
          </div>
        </Opener>
      )}
    </>
  );
}

function PlainDice({ who, closeOuter }: { who: Combatant; closeOuter: () => void }) {
  const closeDialog = useCloseDialog();
  const isGm = useClient().me.role === "gm";
  const [{ count, text }, field] = useForm({ count: 1, text: "" });
  const closeBoth = () => {
    closeDialog();
    closeOuter();
  };
  const roll = { type: "fight.roll", combatant: who.id, count, text: text.trim() || null } as const;
  return (
    <>
      <CommandForm
        command={roll}
        submit={trn("Roll {count} die", "Roll {count} dice", count)}
        onDone={closeOuter}
      >
        <Stepper label={tr("Dice")} least={1} most={60} {...field("count")} />
        <NameField label={tr("What for (optional)")} hint={tr("To hit")} {...field("text")} />
      </CommandForm>
      {isGm && (
        <EnterDice
          keypad
          count={count}
          command={(dice) => ({ ...roll, dice })}
          onDone={closeBoth}
        />
      )}
    </>
  );
}
