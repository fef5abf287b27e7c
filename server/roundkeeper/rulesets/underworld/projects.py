"""Long-term projects: a crew names one, a GM sizes its clock, and downtime fills it."""

from typing import Annotated, Literal

from pydantic import Field, computed_field

from roundkeeper import kit
from roundkeeper.kit.words import labelled, with_remark
from roundkeeper.kit.world import Segmented

from .crews import Crew, ForCrew, OfCrew, name_of, new, of_crew, own, tell, tell_move
from .i18n import marked, tr, trn
from .names import FEATURE_NAMES, segment_count
from .terms import Feature

MOST_PROJECTS = 12

Segments = Annotated[int, Field(strict=True, ge=1, le=20)]


class Project(OfCrew, Segmented):
    """A project. It has no `segments` until it is sized. Done, it may add a `feature`."""

    kind = "project"
    no_such = marked("There is no such project.")

    at: int
    name: str
    feature: Feature | None
    segments: int
    filled: kit.Tally = 0
    status: Literal["unsized", "running", "done", "dropped"]

    @property
    def is_open(self) -> bool:
        return self.status in ("unsized", "running")

    @computed_field
    @property
    def is_request(self) -> bool:
        return self.status == "unsized"


def open_project(table: kit.Table, project_id: str) -> Project:
    project = own(table, Project, project_id)
    if project.status == "done":
        raise kit.Refusal("conflict", tr("“{project}” is done.", project=project.name))
    if project.status == "dropped":
        raise kit.Refusal("conflict", tr("“{project}” is dropped.", project=project.name))
    return project


def running_project(table: kit.Table, project_id: str) -> Project:
    project = open_project(table, project_id)
    if project.status == "unsized":
        raise kit.Refusal("conflict", tr("A GM has not sized that project’s clock yet."))
    return project


def advance(table: kit.Table, project: Project, by: int) -> str:
    """Returns how it stands."""
    project = table.change(project, filled=max(0, min(project.segments, project.filled + by)))
    if project.filled < project.segments:
        return tr(
            "“{project}” is at {filled} of {segments}",
            project=project.name,
            filled=project.filled,
            segments=project.segments,
        )
    table.change(project, status="done")
    if project.feature is None:
        advice = tr("Tell them what comes of it.")
        kit.prompt(
            table,
            project.faction,
            "project",
            tr("They have finished “{project}”", project=project.name),
            advice,
        )
        return tr("“{project}” is done", project=project.name)
    crew = table.get(Crew, project.faction)
    table.change(crew, features=tuple(dict.fromkeys((*crew.features, project.feature))))
    return tr(
        "“{project}” is done, and the headquarters gains {feature}",
        project=project.name,
        feature=FEATURE_NAMES[project.feature],
    )


class StartProject(ForCrew):
    """Names a project, which may add a `feature` to the headquarters. A GM gives `segments`."""

    type = "project.start"

    name: kit.Name
    feature: Feature | None = None
    segments: Segments | None = None

    def apply(self, table: kit.Table) -> kit.Record:
        crew = self.made_crew(table)
        if self.segments and not table.actor.is_gm:
            raise kit.Refusal("forbidden", tr("A GM sizes a project’s clock."))
        if self.feature and self.feature in crew.features:
            raise kit.Refusal(
                "conflict",
                tr("The headquarters has {feature} already.", feature=FEATURE_NAMES[self.feature]),
            )
        if len(of_crew(table, Project, crew.id)) >= MOST_PROJECTS:
            raise kit.Refusal(
                "limit",
                tr("A crew has {most} projects at most. Drop one first.", most=MOST_PROJECTS),
            )
        if self.segments:
            starts = marked("{player} starts the project “{project}”, of {segments}.")
        else:
            starts = marked("{player} starts the project “{project}”.")
        size = segment_count(self.segments or 0)
        tell_move(table, crew.id, starts, project=self.name, segments=size)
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
            raise kit.Refusal("conflict", tr("Its clock has that many segments already."))
        if self.segments <= project.filled:
            raise kit.Refusal(
                "conflict",
                trn(
                    "{count} is filled already. Give it more.",
                    "{count} are filled already. Give it more.",
                    project.filled,
                ),
            )
        table.change(project, segments=self.segments, status="running")
        takes = trn(
            "“{project}” ({crew}) takes {count} segment.",
            "“{project}” ({crew}) takes {count} segments.",
            self.segments,
            project=project.name,
            crew=name_of(table, project.faction),
        )
        tell(table, project.faction, takes)


class TickProject(kit.Command):
    """Moves a project's clock by `by` segments, with no roll."""

    type = "project.tick"

    project: kit.Id
    by: kit.Difference
    reason: kit.Remark = ""

    def apply(self, table: kit.Table) -> None:
        project = running_project(table, self.project)
        if max(0, project.filled + self.by) == project.filled:
            raise kit.Refusal(
                "conflict", tr("That would leave “{project}” as it is.", project=project.name)
            )
        stands = labelled(name_of(table, project.faction), advance(table, project, self.by))
        tell(table, project.faction, with_remark(stands, self.reason))


class DropProject(kit.Command):
    """Gives a project up."""

    type = "project.drop"
    senders = kit.PLAYER_OR_GM

    project: kit.Id

    def apply(self, table: kit.Table) -> None:
        project = table.change(open_project(table, self.project), status="dropped")
        tell_move(
            table, project.faction, marked("{player} gives up “{project}”."), project=project.name
        )
