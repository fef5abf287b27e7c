"""What a roll wins."""

from roundkeeper import kit

from .actions import Action
from .effects.on_actions import Build, DestroyFoe, FinishProject, Hurry, Prepared
from .effects.on_factions import Gain
from .effects.on_the_warren import Find, Tick
from .projects import Project
from .scenario import rules_of
from .sites import Site
from .terms import Effect


def reward(table: kit.Table, action: Action, effect: Effect) -> tuple[kit.Effect, ...]:
    if action.outcome == "bad":
        return ()
    if action.flashback_of:
        return _preparation(action, table.get(Action, action.flashback_of))
    rules, critical = rules_of(table), action.outcome == "critical"
    project = table.find(Project, action.project)
    unfinished = project is not None and project.is_open
    match action.activity:
        case "scavenge":
            site = table.get(Site, action.site or "")
            amount = site.max_loot if critical else min(rules.loot[effect], site.max_loot)
            return (Gain(resource=site.loot, amount=amount),)
        case "hurry" | "build" if critical and unfinished:
            return (FinishProject(),)
        case "hurry" if unfinished:
            return (Hurry(minutes=rules.hurry_minutes[effect]),)
        case "build" if critical or effect == "great":
            return (Build(), Find())
        case "build":
            return (Build(flimsy=effect == "limited"),)
        case "strike" if table.find(kit.Clock, action.clock):
            back = Tick(
                clock=action.clock, by=-rules.critical_strike if critical else -rules.strike[effect]
            )
            return (back, DestroyFoe()) if critical and action.foe else (back,)
        case _:
            return ()


def _preparation(flashback: Action, interrupted: Action) -> tuple[kit.Effect, ...]:
    position, effect = Prepared(type="better_position"), Prepared(type="better_effect")
    if flashback.outcome == "critical":
        return (position, effect)
    # Whichever helps: Effect is worth nothing to a failed roll, and neither can pass its best.
    in_danger = interrupted.outcome == "bad" or interrupted.position == "desperate"
    if interrupted.position != "controlled" and (in_danger or interrupted.effect == "great"):
        return (position,)
    return (effect,)
