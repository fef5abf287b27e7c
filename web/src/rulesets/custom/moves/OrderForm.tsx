import { useState } from "preact/hooks";
import { type Command, useClient, useEdits } from "../../../connection";
import { listed, tr, trn } from "../../../i18n";
import { ErrorNote, Flag, Prose } from "../../../widgets";
import { Picks, TextField } from "../../../widgets/fields";
import { CommandForm, formOf } from "../../../widgets/forms";
import { diceCount, dotted } from "../../../widgets/words";
import { Outcomes } from "../marks";
import { type ActionType, type Choice, goodsIn, type Order, type Player, soMany } from "../terms";
import { useChoices } from "./choices";
import { Amount, facesIn } from "./fields";
import { TargetField } from "./targets";

const TARGETS = { faction: tr("Which faction?"), player: tr("Who?"), site: tr("Where?") };
const SUBMITS = {
  now: tr("Do it"),
  gm: tr("Send it to a GM"),
  sealed: tr("Seal the order"),
  timed: tr("Start it"),
};
const BLANK = { target: "", targetName: "", stake: 0, text: "", ask: [] as string[], dice: "" };

interface Props {
  action: ActionType;
  player: Player;
  /** How it stood in the list, to show until the server answers. */
  inList?: Choice;
  /** The sealed order to change, in place of making a new one. */
  order?: Order;
  onDone?: (created: string | null) => void;
}

function draftKey(player: Player, id: string): string {
  return `order:${player.id}:${id}`;
}

/** Sets the target of an action's form before it opens. */
export function useAim(player: Player): (action: string, target: string) => void {
  const { store } = useClient();
  return (action, target) => {
    const key = draftKey(player, action);
    store.put(key, { ...store.get(key, BLANK), target });
  };
}

export function OrderForm({ action, player, inList, order, onDone }: Props) {
  const { records, me, game } = useClient();
  const key = draftKey(player, order?.id ?? action.id);
  // Whatever this player has not edited follows a teammate's changes.
  const [draft, field, set] = formOf(useEdits(key, order ? fieldsOf(order) : BLANK));
  const [opened] = useState(order?.revision);
  // A GM may have changed the action since the draft was begun.
  const target = action.target ? draft.target : null;
  const stake = action.stake ? draft.stake : 0;
  const ask = action.assist ? draft.ask : [];
  const question = { action: action.id, stake, assists: ask.length, order: order?.id };
  const { choices, fresh } = useChoices(player, question);
  const choice = choices?.[0] ?? inList;
  const whyNot = order ? null : choice?.why_not;
  const stopped = me.role !== "gm" && (me.status !== "playing" || game.status !== "running");

  const terms = { target, stake, text: action.writing ? draft.text : "" };
  const command: Command = order
    ? { type: "order.change", order: order.id, ...terms, was: order.revision }
    : {
        type: "order.place",
        action: action.id,
        seat: player.id,
        ...terms,
        ask,
        dice: facesIn(draft.dice),
      };
  const overwrites =
    order &&
    order.revision !== opened &&
    (["target", "stake", "text"] as const).some((at) => terms[at] !== order[at]);
  const isFilled = target !== "" && (!action.writing || draft.text.trim() !== "");
  const staked = records.get("counter_type", action.stake);
  const most = staked && choice?.most_stake;
  const cost = [
    ...goodsIn(records, choice?.cost ?? {}),
    ...(staked && stake ? [tr("a stake of {goods}", { goods: soMany(stake, staked) })] : []),
  ];
  const note = stopped ? (
    <p class="muted small">
      {me.status === "playing"
        ? tr("Wait until the game is running.")
        : tr("You are only watching.")}
    </p>
  ) : overwrites ? (
    <ErrorNote text={tr("Someone has changed this order since you opened it.")} />
  ) : (
    <p class={`small ${whyNot ? "danger" : "muted"}`}>
      {whyNot ??
        (cost.length
          ? tr("It costs {cost}.", { cost: listed(cost) })
          : choice && tr("It costs nothing."))}
    </p>
  );
  return (
    <CommandForm
      command={isFilled && !stopped && !(whyNot && fresh) && command}
      submit={order ? tr("Change the order") : submitWords(action, choice, ask.length > 0)}
      note={note}
      draft={key}
      onDone={onDone}
    >
      {action.text && <Prose text={action.text} />}
      {action.target && (
        <TargetField
          label={TARGETS[action.target]}
          kind={action.target}
          player={player}
          value={draft}
          onChange={set}
        />
      )}
      {action.stake && (
        <Amount label={tr("Stake")} most={most} {...field("stake")}>
          {staked ? tr("Stake {counter}", { counter: staked.name }) : tr("Stake")}{" "}
          {most !== undefined && <small class="muted">{tr("of {most}", { most })}</small>}
        </Amount>
      )}
      {action.writing && <TextField long label={tr("What do you do?")} {...field("text")} />}
      {action.roll && <p class="muted small">{tr("The roll: {roll}", { roll: action.roll })}</p>}
      <Outcomes action={action} odds={choice?.odds} />
      {action.assist && !action.private && !order && (
        <details open={ask.length > 0 || undefined}>
          <summary>{tr("Ask for help")}</summary>
          <Picks
            label={`${action.assist}. ${tr("The odds count on all whom you ask.")}`}
            options={records.all("faction").filter(({ id }) => id !== player.faction)}
            show={(faction) => <Flag of={faction} />}
            {...field("ask")}
          />
        </details>
      )}
      {me.role === "gm" && action.roll && !order && (
        <TextField
          label={tr("Real dice, if any: {dice}, with spaces between", {
            dice: diceCount(choice?.pool ?? 0),
          })}
          {...field("dice")}
        />
      )}
      <p class="muted small">{dotted(...action.terms)}</p>
    </CommandForm>
  );
}

function fieldsOf({ target, target_name, stake, text }: Order): typeof BLANK {
  return { ...BLANK, target: target ?? "", targetName: target_name, stake, text };
}

function submitWords(action: ActionType, choice: Choice | undefined, asks: boolean): string {
  if (action.resolve !== "now") return SUBMITS[action.resolve];
  if (asks) return tr("Ask them");
  if (!action.roll) return SUBMITS.now;
  return choice?.pool ? trn("Roll {count} die", "Roll {count} dice", choice.pool) : tr("Roll");
}
