"""A project's countdown running out, and a GM's hand on it."""

from roundkeeper.engine.commands import GM, Command
from roundkeeper.engine.refusal import Refusal
from roundkeeper.engine.table import Table
from roundkeeper.engine.values import Id, Remark, SecondsMoreOrLess, milliseconds
from roundkeeper.rulesets.warrens.fallout import Fallout
from roundkeeper.rulesets.warrens.projects import Project, open_project


def project_runs_out(table: Table, project: Project) -> None:
    with Fallout(table) as fallout:
        fallout.finish(project)


class _OnProject(Command):
    senders = GM

    project: Id


class HoldProject(_OnProject):
    """Stops one project's countdown."""

    type = "project.hold"

    def apply(self, table: Table) -> None:
        project = open_project(table, self.project)
        if project.status == "held":
            raise Refusal("conflict", f"{project.name} is already on hold.")
        table.put(project.held(table.now))
        table.say(project.audience, f"{project.name} is on hold.")


class ReleaseProject(_OnProject):
    """Lets a held project's countdown run."""

    type = "project.release"

    def apply(self, table: Table) -> None:
        project = open_project(table, self.project)
        if project.status == "running":
            raise Refusal("conflict", f"{project.name} is already running.")
        table.put(project.released(table.now))
        table.say(project.audience, f"Work on {project.name} goes on.")


class ExtendProject(_OnProject):
    """Adds `seconds` to a project, or takes them off. Past zero, it finishes."""

    type = "project.extend"

    seconds: SecondsMoreOrLess
    reason: Remark = ""

    def apply(self, table: Table) -> None:
        project = open_project(table, self.project)
        with Fallout(table) as fallout:
            fallout.extend(project, milliseconds(seconds=self.seconds), self.reason)


class SkipProject(_OnProject):
    """Finishes a project now, with its reward."""

    type = "project.finish"

    def apply(self, table: Table) -> None:
        project_runs_out(table, open_project(table, self.project))
