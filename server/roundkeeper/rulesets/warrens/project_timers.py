"""A project's countdown running out, and a GM's hand on it."""

from roundkeeper import kit
from roundkeeper.kit.effects import Cause, apply_effects
from roundkeeper.kit.words import because, span

from .contempt import Faction
from .i18n import tr
from .projects import Project, mark_as_built, open_project
from .scenario import Scenario


def extend_project(
    table: kit.Table, project: Project, by: int, reason: str = "", within: Cause | None = None
) -> None:
    if by <= -project.left(table.now):
        finish_project(table, project, within)
        return
    table.put(project.extended(by, table.now))
    if by < 0:
        news = tr("{project} will take {time} less", project=project.name, time=span(by))
    else:
        news = tr("{project} will take {time} longer", project=project.name, time=span(by))
    table.say(project.audience, because(news, reason))


def finish_project(table: kit.Table, project: Project, within: Cause | None = None) -> None:
    faction = table.get(Faction, project.faction)
    table.change(project, status="done", finished_at=table.happened_at)
    table.say(
        project.audience,
        tr(
            "{project} is finished, the work of {faction}.",
            project=project.name,
            faction=faction.name,
        ),
    )
    table.signal("project.finished", project, project.name, subject=project.blueprint)
    setup = next((s for s in Scenario.of(table).projects if s.id == project.blueprint), None)
    if setup is None:
        return
    if setup.once:
        mark_as_built(table, project.banner or faction.id, setup.id)
    words = f"{project.name} ({faction.name})" if project.public else tr("a finished project")
    apply_effects(table, setup.reward, Cause(words, faction.id, public=project.public), within)


class _OnProject(kit.Command):
    project: kit.Id


class HoldProject(_OnProject):
    """Stops one project's countdown."""

    type = "project.hold"

    def apply(self, table: kit.Table) -> None:
        project = open_project(table, self.project)
        if project.status == "held":
            raise kit.Refusal("conflict", tr("{project} is already on hold.", project=project.name))
        table.put(project.held(table.now))
        table.say(project.audience, tr("{project} is on hold.", project=project.name))


class ReleaseProject(_OnProject):
    """Lets a held project's countdown run."""

    type = "project.release"

    def apply(self, table: kit.Table) -> None:
        project = open_project(table, self.project)
        if project.status == "running":
            raise kit.Refusal("conflict", tr("{project} is already running.", project=project.name))
        table.put(project.released(table.now))
        table.say(project.audience, tr("Work on {project} goes on.", project=project.name))


class ExtendProject(_OnProject):
    """Adds `seconds` to a project, or takes them off. Past zero, it finishes."""

    type = "project.extend"

    seconds: kit.SecondsMoreOrLess
    reason: kit.Remark = ""

    def apply(self, table: kit.Table) -> None:
        project = open_project(table, self.project)
        extend_project(table, project, kit.milliseconds(seconds=self.seconds), self.reason)


class SkipProject(_OnProject):
    """Finishes a project now, with its reward."""

    type = "project.finish"

    def apply(self, table: kit.Table) -> None:
        finish_project(table, open_project(table, self.project))
