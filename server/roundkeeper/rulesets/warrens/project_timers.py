"""A project's countdown running out, and a GM's hand on it."""

from roundkeeper import kit
from roundkeeper.kit.effects import Cause, apply_effects
from roundkeeper.kit.words import because, span

from .contempt import Faction
from .projects import Project, mark_as_built, open_project
from .scenario import Scenario


def extend_project(
    table: kit.Table, project: Project, by: int, reason: str = "", within: Cause | None = None
) -> None:
    if by <= -project.left(table.now):
        finish_project(table, project, within)
        return
    table.put(project.extended(by, table.now))
    change = f"{span(by)} {'less' if by < 0 else 'longer'}"
    table.say(project.audience, because(f"{project.name} will take {change}", reason))


def finish_project(table: kit.Table, project: Project, within: Cause | None = None) -> None:
    faction = table.get(Faction, project.faction)
    table.change(project, status="done", finished_at=table.happened_at)
    table.say(project.audience, f"{project.name} is finished, the work of {faction.name}.")
    table.signal("project.finished", project, project.name, subject=project.blueprint)
    setup = next((s for s in Scenario.of(table).projects if s.id == project.blueprint), None)
    if setup is None:
        return
    if setup.once:
        mark_as_built(table, project.banner or faction.id, setup.id)
    words = f"{project.name} ({faction.name})" if project.public else "a finished project"
    apply_effects(table, setup.reward, Cause(words, faction.id, public=project.public), within)


class _OnProject(kit.Command):
    project: kit.Id


class HoldProject(_OnProject):
    """Stops one project's countdown."""

    type = "project.hold"

    def apply(self, table: kit.Table) -> None:
        project = open_project(table, self.project)
        if project.status == "held":
            raise kit.Refusal("conflict", f"{project.name} is already on hold.")
        table.put(project.held(table.now))
        table.say(project.audience, f"{project.name} is on hold.")


class ReleaseProject(_OnProject):
    """Lets a held project's countdown run."""

    type = "project.release"

    def apply(self, table: kit.Table) -> None:
        project = open_project(table, self.project)
        if project.status == "running":
            raise kit.Refusal("conflict", f"{project.name} is already running.")
        table.put(project.released(table.now))
        table.say(project.audience, f"Work on {project.name} goes on.")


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
