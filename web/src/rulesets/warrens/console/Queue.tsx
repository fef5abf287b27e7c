import { type Records, useClient } from "../../../connection";
import { Share } from "../../../features/actions/ActionCard";
import { type ActionQueue, actionRequests, Decline } from "../../../features/actions/queue";
import { RealRoll } from "../../../features/actions/RealDice";
import { isOpen } from "../../../features/actions/stages";
import { type Request, requestsFor } from "../../../features/control/requests";
import { Button, CommandButton, Emblem, Icon, Opener, TimeLeft } from "../../../widgets";
import { counted, diceCount } from "../../../widgets/words";
import { kindOf } from "../moves/RollCard";
import { type Action, OUTCOMES } from "../terms";
import { CrisisCard } from "./Crisis";
import { Settling, StakesForm, Staking } from "./Ruling";

export const QUEUE: ActionQueue = {
  what: (action) => (action.accepted ? "Stakes" : "Price"),
  text: (action) => (action.private ? `In private: ${action.text}` : action.text),
  kicker: (action) => (
    <>
      {action.by} · {kindOf(action)}
      {action.public && <Icon name="eye" />}
      {action.private && !action.public && <span class="chip lamp">Hidden from teammates</span>}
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
    what: "Crisis",
    text: crisis.name,
    card: <CrisisCard crisis={crisis} />,
  }));
  return [...crises, ...actionRequests(records, QUEUE)];
}

/** Offered only in the reckoning, which cannot end while an action is open. */
export function Lapse() {
  const { outbox, records, send } = useClient();
  const open = records.all("action").filter(isOpen);
  const rolled = open.filter((action) => action.stage === "rolled" && !action.waiting_on);
  const words = `Lapse ${counted(open.length, "open action")}`;
  const settle = () => {
    for (const { id } of rolled) void send({ type: "action.settle", action: id });
  };
  if (!open.length) return null;
  if (!rolled.length)
    return <CommandButton command={{ type: "action.lapse_all" }}>{words}</CommandButton>;
  return (
    <Opener title={words} button={`${words}…`}>
      <p>
        {counted(rolled.length, "action has", "actions have")} been rolled. Lapsing wipes the dice,
        with whatever they won or cost.
      </p>
      <Button class="primary" off={outbox.size > 0} onClick={settle}>
        Settle the rolled ones as suggested
      </Button>
      <CommandButton class="grave" command={{ type: "action.lapse_all" }}>
        Lapse them all
      </CommandButton>
    </Opener>
  );
}

/** An open action that needs no GM just now. */
function Waiting({ action }: { action: Action }) {
  const faction = useClient().records.get("faction", action.faction);
  return (
    <li>
      {faction && <Emblem of={faction} />}
      <span class="grow">
        {action.text}
        <small>
          {action.private ? `${action.by}, in private` : faction?.name} ·{" "}
          <ActionStatus action={action} />
        </small>
      </span>
      {action.can_roll && <RealRoll class="small" action={action} />}
      {action.settles_at !== null && (
        <CommandButton class="small" command={{ type: "action.take_over", action: action.id }}>
          Take over
        </CommandButton>
      )}
      {action.stage !== "rolled" && (
        <Opener wide class="plain small" title="Change the stakes" button="Change">
          <p>“{action.text}”</p>
          <StakesForm overrule action={action}>
            <Share action={action} />
            <Decline overrule action={action} />
          </StakesForm>
        </Opener>
      )}
    </li>
  );
}

function ActionStatus({ action }: { action: Action }) {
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
      {action.position}, {diceCount(action.pool)} so far{action.routine && ", routine"}
    </>
  );
}
