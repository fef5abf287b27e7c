"""Projects: paid for, then built against a real countdown."""

from typing import ClassVar, Literal, Self

from roundkeeper import kit
from roundkeeper.kit.words import span
from roundkeeper.kit.world import Site

from .i18n import marked, tr
from .phases import require_time_for
from .scenario import rules_of
from .stocks import gain, pay
from .terms import Resources

MOST_PROJECTS = 20
"""Under way at once for a faction, since a scenario can make them free. GMs may add more."""


class Blueprint(kit.Record):
    """A project that the scenario offers, to every faction or to one. `length` is in ms."""

    kind = "blueprint"

    order: int
    faction: str | None
    site: str | None
    name: str
    text: str
    cost: Resources
    length: int
    reward: tuple[str, ...]
    once: bool
    public: bool


class Landmark(kit.Record):
    """Marks that a faction has finished a blueprint that it can build only once."""

    kind = "landmark"

    faction: str
    blueprint: str


class Project(kit.Countdown):
    """A faction's project. The time left is `ends_at` less `held_at`, or less now if running.

    One from a banner's own blueprint has that `banner`, whose crews all see it and can hurry it.
    """

    kind = "project"
    no_such = marked("There is no such project.")
    refers_to: ClassVar = {"site": "site"}

    faction: str
    name: str
    by: str
    blueprint: str | None
    banner: str | None = None
    site: str | None = None
    cost: Resources
    public: bool
    status: Literal["running", "held", "done", "cancelled"] = "running"
    started_at: int
    length: int
    cancel_until: int
    finished_at: int | None = None

    @property
    def is_open(self) -> bool:
        return self.status in ("running", "held")

    def belongs_to(self, faction: kit.Faction) -> bool:
        return self.faction == faction.id or bool(self.banner and self.banner == faction.banner)

    def is_open_to(self, faction: kit.Faction) -> bool:
        """Whether the faction can aim an action at it."""
        return self.public or self.belongs_to(faction)

    def held(self, now: int) -> Self:
        return super().held(now).but(status="held")

    def released(self, now: int) -> Self:
        return super().released(now).but(status="running")

    def restored(self, replacing: Self | None, changed_at: int) -> Self:
        reopened = self.is_open and replacing is not None and not replacing.is_open
        return self.held(changed_at) if reopened else self


def landmark_id(faction: str, blueprint: str) -> str:
    return f"{faction}:{blueprint}"


def mark_as_built(table: kit.Table, builder: str, blueprint: str) -> None:
    """The `builder` is a faction or a banner."""
    own, name = kit.for_factions(builder), landmark_id(builder, blueprint)
    table.put(Landmark(id=name, audience=own, faction=builder, blueprint=blueprint))


def blueprints_of(table: kit.Table, faction: kit.Faction) -> list[Blueprint]:
    keys = kit.member_keys(faction.id, faction.banner)
    return [each for each in table.open(Blueprint) if kit.sees(keys, each.audience)]


def has_built(table: kit.Table, faction: kit.Faction, blueprint: Blueprint) -> bool:
    """Whether it is one that can be built only once, and has been. A banner's own is for all."""
    builder = (blueprint.faction and faction.banner) or faction.id
    return table.find(Landmark, landmark_id(builder, blueprint.id)) is not None


def open_project(table: kit.Table, project_id: str) -> Project:
    project = table.named(Project, project_id)
    if project.status == "done":
        raise kit.Refusal("conflict", tr("{project} is already finished.", project=project.name))
    if project.status == "cancelled":
        raise kit.Refusal("conflict", tr("{project} is already cancelled.", project=project.name))
    return project


class StartProject(kit.Command):
    """Starts a `blueprint`, by its id, or with `own` a project of the faction's own by its `name`.

    With neither, `name` is a blueprint's exact id or its name, or else names a project of their
    own. It shows on the map at its `site`. A GM adds `faction`, may set `seconds`, and pays nothing
    unless `pay` is true.
    """

    type = "project.start"
    senders = kit.PLAYER_OR_GM

    name: kit.Name | None = None
    blueprint: kit.Id | None = None
    own: kit.Flag = False
    public: kit.Flag = False
    site: kit.Id | None = None
    faction: kit.Id | None = None
    seconds: kit.Seconds | None = None
    pay: kit.Flag = False

    def spending(self, table: kit.Table) -> str | None:
        blueprint = self._blueprint(table, kit.acting_faction(table, kit.Faction, self.faction))
        cost = blueprint.cost if blueprint else rules_of(table).project_cost
        name = blueprint.name if blueprint else self.name
        return tr("start {project} for {cost}", project=name, cost=cost) if cost else None

    def apply(self, table: kit.Table) -> kit.Record:
        faction = kit.acting_faction(table, kit.Faction, self.faction)
        if self.seconds and not table.actor.is_gm:
            raise kit.Refusal("forbidden", tr("Only a GM can set a project's length."))
        require_time_for(table, "project")
        project = self._project(table, faction)
        if not table.actor.is_gm:
            _require_new(table, project, faction)
        who, time = kit.mover(table, faction.id), span(project.length)
        table.say(
            project.audience,
            tr("{who} starts {project}: {time}.", who=who, project=project.name, time=time),
        )
        paid = tr("paid {goods} for {project}.", goods=project.cost, project=project.name)
        pay(table, faction.id, project.cost, paid)
        return table.put(project)

    def _blueprint(self, table: kit.Table, faction: kit.Faction) -> Blueprint | None:
        offered = blueprints_of(table, faction)
        if self.blueprint and self.own:
            raise kit.Refusal(
                "malformed", tr("A project is a blueprint or your own idea, not both."), field="own"
            )
        if self.blueprint:
            if chosen := next((each for each in offered if each.id == self.blueprint), None):
                return chosen
            raise kit.Refusal("not_found", tr("There is no such blueprint."))
        if self.name is None:
            raise kit.Refusal("malformed", tr("Give the project a name."), field="name")
        if self.own:
            return None
        name = self.name.casefold()
        return next((b for b in offered if b.id == self.name or b.name.casefold() == name), None)

    def _project(self, table: kit.Table, faction: kit.Faction) -> Project:
        rules, blueprint = rules_of(table), self._blueprint(table, faction)
        cost = blueprint.cost if blueprint else rules.project_cost
        length = blueprint.length if blueprint else kit.milliseconds(minutes=rules.project_minutes)
        if self.seconds:
            length = kit.milliseconds(seconds=self.seconds)
        public = bool(blueprint and blueprint.public) or self.public
        banner = faction.banner if blueprint and blueprint.faction else None
        if self.site and table.named(Site, self.site).hidden:
            raise kit.Refusal("conflict", tr("Reveal that site before anything is built there."))
        return Project(
            id=table.chance.token(),
            audience=kit.EVERYONE if public else kit.for_factions(banner or faction.id),
            faction=faction.id,
            banner=banner,
            site=(blueprint.site if blueprint else None) or self.site,
            name=blueprint.name if blueprint else self.name or "",
            by=table.actor.name,
            blueprint=blueprint.id if blueprint else None,
            cost=cost if self.pay or not table.actor.is_gm else Resources(),
            public=public,
            started_at=table.now,
            length=length,
            ends_at=table.now + length,
            cancel_until=table.now + kit.milliseconds(seconds=rules.cancel_seconds),
        )


def _require_new(table: kit.Table, project: Project, faction: kit.Faction) -> None:
    blueprint = table.find(Blueprint, project.blueprint)
    if blueprint and has_built(table, faction, blueprint):
        raise kit.Refusal(
            "conflict", tr("Your faction can build {project} only once.", project=project.name)
        )
    under_way = [other for other in table.open(Project) if other.belongs_to(faction)]
    for other in under_way:
        same_idea = project.blueprint or other.name.casefold() == project.name.casefold()
        if other.blueprint == project.blueprint and same_idea:
            raise kit.Refusal(
                "conflict",
                tr("{player} has already started {project}.", player=other.by, project=other.name),
            )
    if len(under_way) >= MOST_PROJECTS:
        raise kit.Refusal(
            "limit", tr("A faction can have {most} projects under way at once.", most=MOST_PROJECTS)
        )


class CancelProject(kit.Command):
    """Stops a project and returns its cost. Players have until its `cancel_until`."""

    type = "project.cancel"
    senders = kit.PLAYER_OR_GM

    project: kit.Id

    def apply(self, table: kit.Table) -> None:
        project = open_project(table, self.project)
        kit.require_own(table, project.faction)
        if table.now > project.cancel_until and not table.actor.is_gm:
            raise kit.Refusal("conflict", tr("It is too late to cancel that. Ask a GM."))
        table.change(project, status="cancelled")
        who = kit.mover(table, project.faction)
        table.say(project.audience, tr("{who} cancels {project}.", who=who, project=project.name))
        back = tr("gained {goods} back from {project}.", goods=project.cost, project=project.name)
        gain(table, project.faction, project.cost, back)


class ShareProject(kit.Command):
    """Shows a project to everyone, so that other factions can hurry it too."""

    type = "project.share"
    senders = kit.PLAYER_OR_GM

    project: kit.Id

    def apply(self, table: kit.Table) -> None:
        project = table.named(Project, self.project)
        kit.require_own(table, project.faction)
        if project.public:
            raise kit.Refusal("conflict", tr("The room can already see that."))
        table.change(project, public=True, audience=kit.EVERYONE)
        name = table.get(kit.Faction, project.faction).name
        table.say(
            kit.EVERYONE,
            tr(
                "Word gets out: {project} is a project of {faction}.",
                project=project.name,
                faction=name,
            ),
        )
