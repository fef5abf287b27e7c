/** Open actions on the console: in the queue while they wait for a GM, or else listed under it. */

import type { ComponentChildren, ComponentType } from "preact";
import { useState } from "preact/hooks";
import type { Records } from "../../connection";
import { tr } from "../../i18n";
import { ListSection, Opener, quoted } from "../../widgets";
import { TextField } from "../../widgets/fields";
import { CommandForm } from "../../widgets/forms";
import { RequestCard } from "../control/RequestCard";
import { type Request, requestsFor, useShown } from "../control/requests";
import { type Action, isOpen, isUnrolled, rollTime } from "./stages";

type ActionView = ComponentType<{ action: Action }>;

/** What a game supplies. */
export interface ActionQueue {
  /** One word for what a GM does before the roll. */
  what: (action: Action) => string;
  /** The line on its folded row, if the action's own text is not enough. */
  text?: (action: Action) => string;
  kicker: (action: Action) => ComponentChildren;
  /** The inside of its card before the roll, and after it. */
  Staking: ActionView;
  Settling: ActionView;
  /** Its list item while it waits for the players. */
  Waiting: ActionView;
}

export function actionRequests(records: Records, queue: ActionQueue): Request[] {
  const waiting = records.all("action", { awaits_gm: true });
  return requestsFor(waiting, (action) => {
    const Body = isUnrolled(action) ? queue.Staking : queue.Settling;
    return {
      at: rollTime(action),
      what: isUnrolled(action) ? queue.what(action) : tr("Settle"),
      text: queue.text?.(action) ?? action.text,
      card: (
        <RequestCard kicker={queue.kicker(action)} title={action.text}>
          <Body action={action} />
        </RequestCard>
      ),
    };
  });
}

interface Props {
  queue: ActionQueue;
  aside?: ComponentChildren;
  /** List items for whatever else waits for the players. */
  above?: ComponentChildren;
  below?: ComponentChildren;
}

/** What needs no GM just now. One can step in, as for a player with no phone. */
export function WithThePlayers({ queue, aside, above, below }: Props) {
  const actions = useShown("action").filter((each) => isOpen(each) && !each.awaits_gm);
  return (
    <ListSection title={tr("With the players")} aside={aside}>
      {above}
      {actions.map((action) => (
        <queue.Waiting key={action.id} action={action} />
      ))}
      {below}
    </ListSection>
  );
}

export function Decline({ action, overrule }: { action: Action; overrule?: boolean }) {
  const [reason, setReason] = useState("");
  const command = { type: "action.decline", action: action.id, reason, overrule } as const;
  return (
    <Opener title={tr("Decline this action")} button={tr("Decline…")}>
      <CommandForm command={command} submit={tr("Decline it")}>
        <p>{quoted(action.text)}</p>
        <TextField label={tr("Tell them why")} value={reason} onChange={setReason} />
      </CommandForm>
    </Opener>
  );
}
