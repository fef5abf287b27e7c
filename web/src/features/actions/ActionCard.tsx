/** An action as its players see it, and the moves that it offers in every game. */

import type { ComponentChildren } from "preact";
import { tr, trc } from "../../i18n";
import { Card, CommandButton } from "../../widgets";
import { type Action, isOpen, isUnrolled, rollCommand } from "./stages";

interface Props {
  action: Action;
  kicker: ComponentChildren;
  aside?: ComponentChildren;
  /** True while the next move is the players'. */
  calling: boolean;
  /** The game's drawing of the pool or the dice. */
  children: ComponentChildren;
  /** Whom it waits for. It is shown only while the action is open. */
  waiting?: ComponentChildren;
  /** The game's moves, and what came of the roll. */
  below?: ComponentChildren;
}

export function ActionCard({ action, calling, children, waiting, below, ...head }: Props) {
  return (
    <Card {...head} tone={calling ? "calling" : undefined} title={action.text}>
      {children}
      {waiting && isOpen(action) && <p class="muted">{waiting}</p>}
      {below}
    </Card>
  );
}

interface MoveProps {
  action: Action;
  class?: string;
  label?: string;
  children?: ComponentChildren;
}

export function Share({ action, ...look }: MoveProps) {
  return action.public ? null : (
    <CommandButton
      class="plain small"
      {...look}
      command={{ type: "action.share", action: action.id }}
    >
      {tr("Show room")}
    </CommandButton>
  );
}

export function BackOut({ action, children = tr("Back out"), ...look }: MoveProps) {
  return (
    <CommandButton {...look} command={{ type: "action.withdraw", action: action.id }}>
      {children}
    </CommandButton>
  );
}

export function RollButton({ action, children = trc("verb", "Roll"), ...look }: MoveProps) {
  return (
    <CommandButton {...look} command={rollCommand(action)}>
      {children}
    </CommandButton>
  );
}

/** The usual row of moves before the roll. `roll` has the words for the button that rolls. */
export function BeforeTheRoll({ action, roll, children }: MoveProps & { roll: string }) {
  return isUnrolled(action) ? (
    <div class="row fill">
      <Share action={action} />
      <BackOut action={action} />
      {children}
      {action.stage === "staked" && (
        <RollButton class="primary" action={action}>
          {roll}
        </RollButton>
      )}
    </div>
  ) : null;
}
