"""Long-term projects: a crew names one, a GM sizes its clock, and downtime fills it."""

from typing import Annotated, Literal

from pydantic import Field

from roundkeeper import kit
from roundkeeper.kit.words import counted, with_remark
from roundkeeper.kit.world import Segmented
from roundkeeper.rulesets.underworld.crews import tell_move

from .crews import Crew, ForCrew, OfCrew, name_of, new, of_crew, own, tell
from .terms import Feature, title

MOST_PROJECTS = 12

Segments = Annotated[int, Field(strict=True, ge=1, le=20)]


class Project(OfCrew, Segmented):
    """A project. It has no `segments` until it is sized. Done, it may add a `feature`."""

    kind = "project"

    at: int
    name: str
    feature: Feature | None
    segments: int
    filled: kit.Tally = 0
    status: Literal["unsized", "running", "done", "dropped"]

    @property
    def is_open(self) -> bool:
        return self.status in ("unsized", "running")

    @property
    def is_request(self) -> bool:
        return self.status == "unsized"


def open_project(table: kit.Table, project_id: str) -> Project:
    project = own(table, Project, project_id)
    if not project.is_open:
        raise kit.Refusal("conflict", f"“{project.name}” is {project.status}.")
    return project


def running_project(table: kit.Table, project_id: str) -> Project:
    project = open_project(table, project_id)
    if project.status == "unsized":
        raise kit.Refusal("conflict", "A GM has not sized that project’s clock yet.")
    return project


def advance(table: kit.Table, project: Project, by: int) -> str:
    """Returns how it stands."""
    project = table.change(project, filled=max(0, min(project.segments, project.filled + by)))
    if project.filled < project.segments:
        return f"“{project.name}” is at {project.filled} of {project.segments}"
    table.change(project, status="done")
    if project.feature is None:
        advice = "Tell them what comes of it."
        kit.prompt(
            table, project.faction, "project", f"They have finished “{project.name}”", advice
        )
        return f"“{project.name}” is done"
    crew = table.get(Crew, project.faction)
    table.change(crew, features=tuple(dict.fromkeys((*crew.features, project.feature))))
    return f"“{project.name}” is done, and the headquarters gains {title(project.feature)}"


class StartProject(ForCrew):
    """Names a project, which may add a `feature` to the headquarters. A GM gives `segments`."""

    type = "project.start"

    name: kit.Name
    feature: Feature | None = None
    segments: Segments | None = None

    def apply(self, table: kit.Table) -> kit.Record:
        crew = self.made_crew(table)
        if self.segments and not table.actor.is_gm:
            raise kit.Refusal("forbidden", "A GM sizes a project’s clock.")
        if self.feature and self.feature in crew.features:
            raise kit.Refusal("conflict", f"The headquarters has {title(self.feature)} already.")
        if len(of_crew(table, Project, crew.id)) >= MOST_PROJECTS:
            raise kit.Refusal(
                "limit", f"A crew has {MOST_PROJECTS} projects at most. Drop one first."
            )
        sized = f", of {counted(self.segments, 'segment')}" if self.segments else ""
        tell_move(table, crew.id, f"starts the project “{self.name}”{sized}.")
        return new(
            table,
            Project,
            crew.id,
            name=self.name,
            feature=self.feature,
            segments=self.segments or 0,
            status="running" if self.segments else "unsized",
        )


class SizeProject(kit.Command):
    """Sets how many `segments` a project's clock has."""

    type = "project.size"

    project: kit.Id
    segments: Segments

    def apply(self, table: kit.Table) -> None:
        project = open_project(table, self.project)
        if self.segments == project.segments:
            raise kit.Refusal("conflict", "Its clock has that many segments already.")
        if self.segments <= project.filled:
            raise kit.Refusal("conflict", f"{project.filled} are filled already. Give it more.")
        table.change(project, segments=self.segments, status="running")
        takes = f"takes {counted(self.segments, 'segment')}"
        tell(
            table, project.faction, f"“{project.name}” ({name_of(table, project.faction)}) {takes}."
        )


class TickProject(kit.Command):
    """Moves a project's clock by `by` segments, with no roll."""

    type = "project.tick"

    project: kit.Id
    by: kit.Difference
    reason: kit.Remark = ""

    def apply(self, table: kit.Table) -> None:
        project = running_project(table, self.project)
        if max(0, project.filled + self.by) == project.filled:
            raise kit.Refusal("conflict", f"That would leave “{project.name}” as it is.")
        stands = f"{name_of(table, project.faction)}: {advance(table, project, self.by)}"
        tell(table, project.faction, with_remark(stands, self.reason))


class DropProject(kit.Command):
    """Gives a project up."""

    type = "project.drop"
    senders = kit.PLAYER_OR_GM

    project: kit.Id

    def apply(self, table: kit.Table) -> None:
        project = table.change(open_project(table, self.project), status="dropped")
        tell_move(table, project.faction, f"gives up “{project.name}”.")
