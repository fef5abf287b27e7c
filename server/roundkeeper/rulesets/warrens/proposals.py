"""Proposing an action, and its stakes."""

from typing import get_args

from roundkeeper import kit
from roundkeeper.kit.actions import Stage, require_first_ruling
from roundkeeper.kit.words import translated

from .actions import Action, PrivateTurn, has_acted_in_private, propose, report, update
from .i18n import marked, tr
from .phases import require_time_for
from .projects import Project, open_project
from .sites import ROUTINE, Routine, Site
from .stocks import drop_pledge, use_slot
from .terms import (
    ACTIVITY_WORDS,
    Activity,
    Effect,
    Position,
    Resource,
)

WITHOUT_A_SITE: dict[Activity, tuple[Position, Resource]] = {
    "build": ("controlled", "tools"),
    "hurry": ("risky", "tools"),
    "strike": ("desperate", "security"),
    "free": ("risky", "supplies"),
}
_UNTITLED = {
    "scavenge": marked("Scavenge at {target}"),
    "hurry": marked("Hurry {target}"),
    "strike": marked("Strike at {target}"),
}


class Propose(kit.Command):
    """Proposes an action, with its stakes pre-filled. A routine one is staked at once.

    Scavenging needs a `site`, hurrying a `project`, and a strike a `clock` (or a site with a
    threat) and, if it names one, a `foe`. A build may aim at a `project`. A `free` action needs
    `text`, and always waits for a GM. A GM adds `faction`. Once a round, a player can propose a
    `private` free action, which takes none of their faction's.
    """

    type = "action.propose"
    senders = kit.PLAYER_OR_GM

    activity: Activity
    text: kit.Remark = ""
    site: kit.Id | None = None
    project: kit.Id | None = None
    clock: kit.Id | None = None
    foe: kit.Name | None = None
    public: kit.Flag = False
    private: kit.Flag = False
    faction: kit.Id | None = None

    def apply(self, table: kit.Table) -> kit.Record:
        faction = kit.acting_faction(table, kit.Faction, self.faction)
        require_time_for(table, "propose")
        site = self._site(table)
        project, clock = self._project(table, faction), self._clock(table, site)
        target = _target(project, clock, site)
        if not self.text and self.activity in ("free", "build"):
            raise kit.Refusal("malformed", tr("Say in a line what you do."), field="text")
        if self.private:
            self._take_the_private_one(table)
        else:
            use_slot(table, faction.id, "actions")
        position, resource = (
            (site.position, site.resource) if site else WITHOUT_A_SITE[self.activity]
        )
        threat = table.find(kit.Clock, site.threat) if site else None
        if threat and threat.is_full and not threat.hidden:
            position = "desperate"
        action = propose(
            table,
            public=self.public,
            private=self.private,
            faction=faction.id,
            untitled=not self.text,
            activity=self.activity,
            text=self.text or translated(_UNTITLED[self.activity], target=target),
            site=self.site,
            project=self.project,
            clock=clock.id if clock else None,
            foe=self.foe,
            target=target,
            position=position,
            effect=site.effect if site else "standard",
            resource=resource,
        )
        proposes = tr(
            "{who} proposes {action}.", who=kit.mover(table, faction.id), action=action.quoted
        )
        table.confide(action.audience, proposes, self.text if self.private else "")
        if _is_routine(table, action, site):
            return update(table, action, stage="staked", routine=True)
        return action

    def _take_the_private_one(self, table: kit.Table) -> None:
        seat, now = table.actor.id, kit.present_round(table)
        if table.actor.is_gm or self.public or self.activity != "free":
            raise kit.Refusal(
                "malformed",
                tr("A private action is a player’s own, free-form one."),
                field="private",
            )
        if has_acted_in_private(table):
            raise kit.Refusal(
                "unaffordable", tr("You have had your private action for this round.")
            )
        table.put(PrivateTurn(id=seat, audience=kit.for_seat(seat), round=now))

    def _site(self, table: kit.Table) -> Site | None:
        if self.site is None:
            if self.activity == "scavenge":
                raise kit.Refusal("malformed", tr("Say which “site” you scavenge."), field="site")
            return None
        site = table.named(Site, self.site)
        if site.hidden:
            raise kit.Refusal(
                "conflict", tr("Reveal {site} before anyone goes there.", site=site.name)
            )
        site.require_open_for(self.activity)
        return site

    def _project(self, table: kit.Table, faction: kit.Faction) -> Project | None:
        if self.project is None:
            if self.activity == "hurry":
                raise kit.Refusal(
                    "malformed", tr("Say which “project” you hurry."), field="project"
                )
            return None
        if self.activity not in ("hurry", "build"):
            raise kit.Refusal(
                "malformed",
                tr("There is no project in {activity}.", activity=ACTIVITY_WORDS[self.activity]),
                field="project",
            )
        project = open_project(table, self.project)
        if not project.is_open_to(faction):
            raise kit.Refusal(
                "conflict", tr("{project} is another faction's secret.", project=project.name)
            )
        return project

    def _clock(self, table: kit.Table, site: Site | None) -> kit.Clock | None:
        if self.activity != "strike":
            if self.clock or self.foe:
                raise kit.Refusal(
                    "malformed",
                    tr("Only a strike has a threat or a foe."),
                    field="clock" if self.clock else "foe",
                )
            return None
        clock_id = self.clock or (site.threat if site else None)
        if clock_id is None:
            raise kit.Refusal(
                "malformed", tr("Say which threat's “clock” you strike at."), field="clock"
            )
        clock = table.named(kit.Clock, clock_id)
        if clock.hidden:
            raise kit.Refusal(
                "conflict", tr("Show {clock} before anyone strikes at it.", clock=clock.name)
            )
        return clock


def _target(project: Project | None, clock: kit.Clock | None, site: Site | None) -> str:
    if clock and site:
        return tr("{threat} from {site}", threat=clock.name, site=site.name)
    if project and site:
        return tr("{project}, at {site}", project=project.name, site=site.name)
    return next((each.name for each in (project, clock, site) if each), "")


def _is_routine(table: kit.Table, action: Action, site: Site | None) -> bool:
    if action.activity == "free" or action.position == "desperate":
        return False
    return bool(site and site.routine) or action.activity in table.get(Routine, ROUTINE).activities


class SetStakes(kit.actions.SetStakes):
    """Sets or changes the stakes before the roll. What is left out stays as pre-filled.

    Changing another GM's ruling needs `overrule`.
    """

    position: Position | None = None
    effect: Effect | None = None
    resource: Resource | None = None

    def act(self, table: kit.Table, action: Action) -> None:
        if action.stage == "staked":
            require_first_ruling(table, action.ruled_by, overrule=self.overrule)
        resource = self.resource or action.resource
        if action.spend and action.spend.pay != resource:
            action = drop_pledge(table, action, action.spend)
            report(table, action, marked("{action} takes another resource: spend again."))
        position = self.position or action.position
        action = update(
            table,
            action,
            stage="staked",
            ruled_by=table.actor.id,
            position=position,
            effect=self.effect or action.effect,
            resource=resource,
            routine=action.routine and position != "desperate",
        )
        stakes = marked("The stakes of {action}: {position}, {effect}, {resource} for a die.")
        report(table, action, stakes)


class Share(kit.actions.Share):
    """Shows an action and its dice to the room."""

    stages = get_args(Stage)

    def act(self, table: kit.Table, action: Action) -> None:
        name = table.get(kit.Faction, action.faction).name
        news = marked("Word gets out: {action} is a move by {faction}.")
        report(table, action, news, faction=name)
