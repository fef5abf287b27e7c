import type { ComponentChildren } from "preact";
import { type Records, useClient } from "../../../connection";
import { Share } from "../../../features/actions/ActionCard";
import { type ActionQueue, actionRequests, Decline } from "../../../features/actions/queue";
import { RealRoll } from "../../../features/actions/RealDice";
import { isOpen } from "../../../features/actions/stages";
import { type Request, requestsFor } from "../../../features/control/requests";
import { rich, tr, trn } from "../../../i18n";
import { Button, CommandButton, Emblem, Icon, ListItem, Opener, TimeLeft } from "../../../widgets";
import { diceCount, quoted } from "../../../widgets/words";
import { kindOf } from "../moves/RollCard";
import { type Action, amountOf, OUTCOMES, POSITION_WORDS } from "../terms";
import { CrisisCard } from "./Crisis";
import { Settling, StakesForm, Staking } from "./Ruling";

export const QUEUE: ActionQueue = {
  what: (action) => (action.accepted ? tr("Stakes") : tr("Price")),
  text: (action) =>
    action.private ? tr("In private: {text}", { text: action.text }) : action.text,
  kicker: (action) => (
    <>
      {action.by} · {kindOf(action)}
      {action.public && <Icon name="eye" />}
      {action.private && !action.public && (
        <span class="chip lamp">{tr("Hidden from teammates")}</span>
      )}
    </>
  ),
  Staking,
  Settling,
  Waiting,
};

export function requestsIn(records: Records): Request[] {
  const crises = requestsFor(records.all("crisis"), (crisis) => ({
    at: null,
    urgent: true,
    what: tr("Crisis"),
    text: crisis.name,
    card: <CrisisCard crisis={crisis} />,
  }));
  return [...crises, ...actionRequests(records, QUEUE)];
}

/** Offered only in the reckoning, which cannot end while an action is open. */
export function Lapse() {
  const { outbox, records, send } = useClient();
  const open = records.all("action").filter(isOpen);
  const rolled = open.filter(({ moves }) => moves.includes("settle"));
  const count = open.filter(({ moves }) => moves.includes("lapse")).length;
  const words = trn("Lapse {count} open action", "Lapse {count} open actions", count);
  const settle = () => {
    for (const { id } of rolled) void send({ type: "action.settle", action: id });
  };
  if (!open.length) return null;
  if (!rolled.length)
    return <CommandButton command={{ type: "action.lapse_all" }}>{words}</CommandButton>;
  return (
    <Opener title={words} button={`${words}…`}>
      <p>
        {trn("{count} action has been rolled.", "{count} actions have been rolled.", rolled.length)}{" "}
        {tr("Lapsing wipes the dice, with whatever they won or cost.")}
      </p>
      <Button class="primary" off={outbox.size > 0} onClick={settle}>
        {tr("Settle the rolled ones as suggested")}
      </Button>
      <CommandButton class="grave" command={{ type: "action.lapse_all" }}>
        {tr("Lapse them all")}
      </CommandButton>
    </Opener>
  );
}

/** An open action that needs no GM just now. */
function Waiting({ action }: { action: Action }) {
  const faction = useClient().records.get("faction", action.faction);
  const whose = action.private ? tr("{player}, in private", { player: action.by }) : faction?.name;
  return (
    <ListItem
      lead={faction && <Emblem of={faction} />}
      title={action.text}
      note={[whose, " · ", statusOf(action)]}
    >
      {action.can_roll && <RealRoll class="small" action={action} />}
      {action.settles_at !== null && (
        <CommandButton class="small" command={{ type: "action.take_over", action: action.id }}>
          {tr("Take over")}
        </CommandButton>
      )}
      {action.stage !== "rolled" && (
        <Opener wide class="plain small" title={tr("Change the stakes")} button={tr("Change")}>
          <p>{quoted(action.text)}</p>
          <StakesForm overrule action={action}>
            <Share action={action} />
            <Decline overrule action={action} />
          </StakesForm>
        </Opener>
      )}
    </ListItem>
  );
}

function statusOf(action: Action): ComponentChildren {
  if (action.waiting_on) return tr("waiting for its flashback");
  if (!action.accepted)
    return tr("weighing a price of {contempt}", {
      contempt: amountOf(action.price ?? 0, "contempt"),
    });
  if (action.outcome && action.settles_at !== null) {
    const time = <TimeLeft of={{ ends_at: action.settles_at }} />;
    return rich("{outcome}, settles in {time}", { outcome: OUTCOMES[action.outcome], time });
  }
  const stakes = { position: POSITION_WORDS[action.position], dice: diceCount(action.pool) };
  return action.routine
    ? tr("{position}, {dice} so far, routine", stakes)
    : tr("{position}, {dice} so far", stakes);
}
