import { useClient } from "../../../connection";
import { ActionCard, BackOut, Share } from "../../../features/actions/ActionCard";
import { isOpen, isUnrolled } from "../../../features/actions/stages";
import { tr } from "../../../i18n";
import { Card, dotted, Opener } from "../../../widgets";
import { Test, termsOf } from "../marks";
import { SuggestForm } from "../moves/Asking";
import { Preparing, SideMoves } from "../moves/SideMoves";
import { type Action, type Hunter, placeOf } from "../terms";

interface Props {
  action: Action;
  hunter: Hunter;
  /** True if its moves are at the foot of the screen instead. */
  leading?: boolean;
}

/** One of this player's tests, at any stage. */
export function TestCard({ action, hunter, leading }: Props) {
  const { me } = useClient();
  const place = placeOf(action, hunter.id);
  const side = action.sides[place];
  const mine = action.to_move.includes(place);
  const untouched = isUnrolled(action) && action.sides.every(({ dice }) => !dice);
  const heldForAnother = !side?.held && action.sides.some(({ held }) => held);
  const goingOn = (action.effort?.attempt ?? 1) > 1;
  const terms =
    place > 0
      ? tr("You resist {hunter}", { hunter: action.sides[0]?.name ?? "" })
      : termsOf(action);
  if (action.stage === "declined") {
    return (
      <Card kicker={tr("A GM declined it")} title={action.text}>
        <p>{action.reason}</p>
      </Card>
    );
  }
  const moves = (
    <>
      {mine && !leading && (
        <div class="row fill">
          <SideMoves action={action} place={place} />
        </div>
      )}
      {untouched && side && (
        <div class="row fill">
          {action.faction === me.faction && <Share action={action} />}
          <Opener class="plain small" title={tr("Offer another pool")}>
            <SuggestForm action={action.id} hunter={hunter} from={side.using} />
          </Opener>
          {place === 0 && (!action.asked || goingOn) && (
            <BackOut class="plain small" action={action}>
              {goingOn ? tr("Give up") : tr("Back out")}
            </BackOut>
          )}
        </div>
      )}
    </>
  );
  return (
    <ActionCard
      action={action}
      calling={mine}
      kicker={isOpen(action) ? terms : dotted(tr("Last test"), terms)}
      waiting={(!mine || heldForAnother) && waitingFor(action)}
      below={moves}
    >
      <Test action={action} resisting={place > 0} />
      {side?.held && (
        <p class="luck">{tr("The roll is held. Spend 1 Edge to reroll the misses?")}</p>
      )}
      <Preparing action={action} place={place} />
    </ActionCard>
  );
}

function waitingFor({ stage, sides, routine }: Action): string {
  if (stage === "proposed") return tr("Waiting for a GM.");
  const other = sides.find(({ dice, held }) => !dice || held);
  if (other) return tr("Waiting for {name}.", { name: other.name });
  return routine ? tr("That stands.") : tr("A GM will say what comes of it.");
}
