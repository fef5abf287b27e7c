import { type Records, useClient } from "../../../connection";
import { type ActionQueue, actionRequests } from "../../../features/actions/queue";
import { isOpen } from "../../../features/actions/stages";
import { type Request, requestsFor } from "../../../features/control/requests";
import { Button, CommandButton, counted, Icon, Opener } from "../../../widgets";
import { kindOf } from "../moves/RollCard";
import { CrisisCard } from "./Crisis";
import { Settling, Staking } from "./Ruling";
import { Waiting } from "./Waiting";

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
  const client = useClient();
  const open = client.records.all("action").filter(isOpen);
  const rolled = open.filter((action) => action.stage === "rolled" && !action.waiting_on);
  const words = `Lapse ${counted(open.length, "open action")}`;
  const settle = () => {
    for (const { id } of rolled) void client.send({ type: "action.settle", action: id });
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
      <Button class="primary" off={client.outbox.size > 0} onClick={settle}>
        Settle the rolled ones as suggested
      </Button>
      <CommandButton class="grave" command={{ type: "action.lapse_all" }}>
        Lapse them all
      </CommandButton>
    </Opener>
  );
}
