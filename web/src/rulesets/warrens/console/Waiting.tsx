import { useClient } from "../../../connection";
import { Share } from "../../../features/actions/ActionCard";
import { Decline } from "../../../features/actions/queue";
import { RealRoll } from "../../../features/actions/RealDice";
import { CommandButton, diceCount, Emblem, Opener, TimeLeft } from "../../../widgets";
import { type Action, OUTCOMES } from "../terms";
import { StakesForm } from "./Ruling";

/** An open action that needs no GM just now. */
export function Waiting({ action }: { action: Action }) {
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
