import { useClient } from "../../../connection/hooks";
import { Decline, Share } from "../../../features/actions/Decline";
import { EnterDice } from "../../../features/actions/RealDice";
import { CommandButton } from "../../../widgets/buttons";
import { Opener } from "../../../widgets/Dialog";
import { Emblem } from "../../../widgets/Emblem";
import { TimeLeft } from "../../../widgets/Time";
import { counted } from "../../../widgets/words";
import { type Action, canRoll, OUTCOMES } from "../terms";
import { StakesForm } from "./Ruling";

/** An open action that needs no GM just now. */
export function UnderWay({ action }: { action: Action }) {
  const faction = useClient().records.get("faction", action.faction);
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
        <EnterDice
          class="small"
          action={action}
          command={(dice) => ({ type: "action.roll", action: action.id, dice })}
        />
      )}
      {action.settles_at !== null && (
        <CommandButton class="small" command={{ type: "action.take_over", action: action.id }}>
          Take over
        </CommandButton>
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
