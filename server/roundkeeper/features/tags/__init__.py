"""A tag, printed for a crew or a character. Scanning it proves that a player has been there."""

from roundkeeper.kernel.audience import GMS
from roundkeeper.kernel.feature import Feature
from roundkeeper.kernel.records import Record
from roundkeeper.kernel.table import Table


class Tag(Record):
    """For GMs. A player gets its `key` in exchange for its printed code. Its id is the sheet's."""

    kind = "tag"

    key: str


def issue_tag(table: Table, sheet: str) -> None:
    if table.find(Tag, sheet) is None:
        table.put(Tag(id=sheet, audience=GMS, key=table.chance.token()))


def is_key_of(table: Table, sheet: str, key: str | None) -> bool:
    tag = table.find(Tag, sheet)
    return tag is not None and tag.key == key


TAGS = Feature(__name__)
