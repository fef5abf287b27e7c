"""After the dice: the Guide's prompt, and all that goes with it in one step."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from roundkeeper import kit
from roundkeeper.kit.paper import sentences
from roundkeeper.kit.words import labelled, no_stop, signed, translated
from roundkeeper.kit.world import Fuse, burn, lengthen

from .actions import Action
from .calm import shift_calm
from .characters import Character, character_of, is_up, require_up
from .hindrances import strike
from .house import Settlement, usual_settlement
from .i18n import marked, tr
from .panic import call_panic
from .scenario import rules_of
from .setups import Calm
from .terms import ESCALATIONS, ON_FAILURE, ON_SUCCESS, PROMPT_NAMES, Escalation, Move, Outcome

_RULED: dict[Outcome, str] = {
    "failure": marked("The Guide rules {goal} a failure, with a complication."),
    "partial": marked("The Guide rules {goal} a success, with a complication."),
    "success": marked("The Guide rules {goal} a success."),
}


class Settle(kit.actions.Settle):
    """Closes a roll. With nothing more, a failure costs its Calm.

    The Guide's `move`, with its `escalation` and `text`, can move a `clock` or a `fuse` on `by`
    segments or minutes, or start a `countdown`. Left out, `by` is 1, or −1 for a success's move. A
    `hindrance` falls on the Tool's target if the Goal was won, and otherwise on the one who
    rolled, who can also be made to `panic`. `outcome` overrules the dice, and `calm` the loss.
    """

    outcome: Outcome | None = None
    move: Move | None = None
    escalation: Escalation | None = None
    text: kit.Remark = ""
    clock: kit.Id | None = None
    fuse: kit.Id | None = None
    by: Annotated[int, Field(strict=True, ge=-20, le=20)] | None = None
    countdown: kit.Name | None = None
    calm: Calm | None = None
    hindrance: kit.Name | None = None
    panic: kit.Flag = False

    def act(self, table: kit.Table, action: Action) -> None:
        outcome = self.outcome or action.outcome or "failure"
        usual = usual_settlement(rules_of(table), outcome)
        self._require_a_fitting_move(outcome, usual)
        if outcome != action.outcome:
            table.say(action.audience, translated(_RULED[outcome], goal=action.quoted))
        told = self._prompt()
        table.say(action.audience, sentences(tr("{goal} is settled", goal=action.quoted), told))
        action = table.change(action, stage="settled", settled_at=table.now, outcome=outcome)
        threats = self._on_threats(table, action, usual)
        upshot = (told, *threats, *self._on_characters(table, action, usual))
        table.change(action, upshot=tuple(filter(None, upshot)))

    def _require_a_fitting_move(self, outcome: Outcome, usual: Settlement) -> None:
        if self.move and self.move not in usual.moves:
            raise kit.Refusal(
                "conflict",
                tr("On a success the Guide Advances, Disrupts or Resolves.")
                if outcome == "success"
                else tr("On a failure the Guide Threatens, Escalates or Executes."),
            )
        if self.escalation and self.move != "escalate":
            raise kit.Refusal(
                "conflict", tr("{way} is a way to Escalate.", way=PROMPT_NAMES[self.escalation])
            )

    def _prompt(self) -> str:
        if self.move is None:
            return no_stop(self.text)
        usual = (
            ESCALATIONS[self.escalation]
            if self.escalation
            else (ON_SUCCESS | ON_FAILURE)[self.move]
        )
        return labelled(PROMPT_NAMES[self.escalation or self.move], no_stop(self.text) or usual)

    def _on_threats(self, table: kit.Table, action: Action, usual: Settlement) -> Iterator[str]:
        """Moves clocks and countdowns. Neither they nor the roll give each other away."""
        by = self.by or (usual.moves[self.move] if self.move else usual.by)
        if self.clock:
            clock = table.named(kit.Clock, self.clock)
            tried = tr("{character} tried {goal}", character=action.name, goal=action.quoted)
            kit.tick(table, clock.id, by, tried if action.public else "")
            if not clock.hidden and (moved := table.get(kit.Clock, clock.id).filled - clock.filled):
                yield f"{clock.name} {signed(moved)}"
        if self.fuse:
            fuse = table.named(Fuse, self.fuse)
            if fuse.segments:
                burn(table, fuse, by)
            else:
                lengthen(table, fuse, kit.milliseconds(minutes=-by))
            if fuse.faction is None or (fuse.faction == action.faction and not action.public):
                yield (
                    tr("{countdown} draws nearer", countdown=fuse.name)
                    if by > 0
                    else tr("{countdown} is put off", countdown=fuse.name)
                )
        if self.countdown:
            kit.light_fuse(table, self.countdown, kit.FuseLength(), action.faction, action.audience)
            yield tr("A countdown starts: {countdown}", countdown=self.countdown)

    def _on_characters(self, table: kit.Table, action: Action, usual: Settlement) -> Iterator[str]:
        character = table.get(Character, action.seat)
        loss = usual.calm if self.calm is None else self.calm
        if is_up(table, character.id) and (lost := shift_calm(table, character, -loss)):
            yield tr("Calm {change}", change=signed(lost))
        if self.hindrance:
            hit = action.target if action.target and usual.hits_target else action.seat
            victim = require_up(table, character_of(table, hit))
            hurt = (
                marked("A Hindrance for {character}, unless a Suit stops it: {hindrance}")
                if strike(table, victim, self.hindrance)
                else marked("A Hindrance for {character}: {hindrance}")
            )
            yield translated(hurt, character=victim.name, hindrance=self.hindrance)
        if self.panic:
            call_panic(table, [require_up(table, character)], self.text)
            yield tr("Roll for Panic")
