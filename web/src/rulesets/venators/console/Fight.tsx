import { useState } from "preact/hooks";
import { useClient } from "../../../connection";
import { EnterDice } from "../../../features/actions/RealDice";
import { tr } from "../../../i18n";
import { Card, CommandButton, Confirm, Opener, useCloseDialog } from "../../../widgets";
import { NameField, Stepper } from "../../../widgets/fields";
import { CommandForm, useForm } from "../../../widgets/forms";
import { FightMoves, HeldRolls, InitiativeEdge } from "../fight/FightRolls";
import { nameAndRound, Order, statusOf } from "../fight/Order";
import type { Combatant } from "../protocol";
import { type Fight, huntersInPlay } from "../terms";
import { WhichHunters } from "./Hunters";

/** Starts a fight, or brings more into this one. */
export function FightForm({ fight }: { fight?: Fight }) {
  const { records } = useClient();
  const [name, setName] = useState("");
  const [seats, setSeats] = useState(fight ? [] : huntersInPlay(records).map(({ id }) => id));
  const [numbers, field] = useForm<Record<string, number>>({});
  const npcs = Object.entries(numbers).flatMap(([id, count]) => Array<string>(count).fill(id));
  const fighting = fight?.combatants.map(({ id }) => id);
  const command = fight
    ? ({ type: "fight.join", seats, npcs } as const)
    : ({ type: "fight.start", name: name.trim() || undefined, seats, npcs } as const);
  return (
    <CommandForm
      command={seats.length + npcs.length && command}
      submit={fight ? tr("Bring them in") : tr("Call for initiative")}
    >
      {!fight && <NameField label={tr("Its name (optional)")} value={name} onChange={setName} />}
      <WhichHunters label={tr("Hunters")} without={fighting} value={seats} onChange={setSeats} />
      <div class="two-columns">
        {records.all("npc").map(({ id, name }) => (
          <Stepper key={id} label={name} most={60} {...field(id)} />
        ))}
      </div>
    </CommandForm>
  );
}

export function FightControls({ fight }: { fight: Fight }) {
  const unrolled = fight.combatants.filter(({ total }) => total === null);
  const npcsToRoll = unrolled.some(({ seat }) => !seat);
  const more = (who: Combatant) => (
    <Opener class="plain small" title={who.name} verb={tr("Act…")}>
      <ActFor fight={fight} who={who} />
    </Opener>
  );
  return (
    <Card kicker={nameAndRound(fight)} title={statusOf(fight)}>
      <div class="row fill">
        {unrolled.length > 0 && (
          <CommandButton
            key={npcsToRoll}
            command={{ type: "initiative.roll", hunters_too: !npcsToRoll }}
          >
            {npcsToRoll ? tr("Roll for the NPCs") : tr("Roll for the rest")}
          </CommandButton>
        )}
        <CommandButton
          class="primary"
          hotkey="T"
          off={unrolled.length === fight.combatants.length}
          command={{ type: "fight.next", turn: fight.turn }}
        >
          {fight.up ? tr("Next turn") : tr("First turn")}
        </CommandButton>
      </div>
      <HeldRolls />
      <Order fight={fight} beside={more} />
      <div class="row fill">
        <Opener wide class="small" title={tr("Bring more in")}>
          <FightForm fight={fight} />
        </Opener>
        <Confirm
          question={tr("Roll initiative again?")}
          loses={tr("Everyone loses their place in the order, and rolls for a new one.")}
          yes={tr("Roll again")}
          class="small"
          command={{ type: "initiative.clear" }}
        >
          {tr("Roll all again")}
        </Confirm>
        <Confirm
          question={tr("End the fight?")}
          loses={tr("The order and everyone’s initiative are lost.")}
          yes={tr("End it")}
          class="small grave"
          command={{ type: "fight.end" }}
        >
          {tr("End the fight")}
        </Confirm>
      </div>
    </Card>
  );
}

function ActFor({ fight, who }: { fight: Fight; who: Combatant }) {
  const [{ total, tie }, field] = useForm({ total: who.total ?? 0, tie: who.roll_off[0] ?? 0 });
  const combatant = who.id;
  const closeDialog = useCloseDialog();
  return (
    <>
      <div class="row fill">
        <FightMoves who={who} />
        <CommandButton class="grave" command={{ type: "fight.leave", combatant }}>
          {tr("Out of the fight")}
        </CommandButton>
      </div>
      <h3>{tr("Initiative")}</h3>
      <div class="row fill">
        <CommandButton closes command={{ type: "initiative.roll", combatant }}>
          {tr("Roll it")}
        </CommandButton>
        <EnterDice
          keypad
          count={who.value}
          command={(dice) => ({ type: "initiative.roll", combatant, dice })}
          onDone={closeDialog}
        />
      </div>
      <InitiativeEdge fight={fight} who={who} />
      <CommandForm
        command={{ type: "initiative.set", combatant, total, roll_off: tie ? [tie] : [] }}
        submit={tr("Set it")}
      >
        <Stepper label={tr("Total")} {...field("total")} />
        {who.roll_off.length > 0 && (
          <Stepper label={tr("Their die in the roll-off")} least={1} most={6} {...field("tie")} />
        )}
      </CommandForm>
    </>
  );
}
