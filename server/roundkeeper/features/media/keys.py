"""A scenario’s own pictures and music."""

from pydantic import Field

from roundkeeper.common import limits
from roundkeeper.common.values import Count, Id, Input, Name, Slug
from roundkeeper.kernel.scenario import ScenarioKeys


class UploadSetup(Input):
    """`file` is its name on the server or, in an archive, beside the scenario."""

    file: Id
    title: Name | None = None
    width: Count = 0
    height: Count = 0


class MediaKeys(ScenarioKeys):
    uploads: dict[Slug, UploadSetup] = Field(default={}, max_length=limits.UPLOADS)

    def own_uploads(self) -> dict[str, UploadSetup]:
        """None, if a ruleset that is older than the key has another use for it."""
        given = self.uploads if isinstance(self.uploads, dict) else {}
        return {name: each for name, each in given.items() if isinstance(each, UploadSetup)}
