"""An offer on the table. trade.py makes, accepts and drops them."""

from roundkeeper.engine.records import Record
from roundkeeper.rulesets.warrens.terms import Resources


class Offer(Record):
    """A trade, gift or request put `to` another faction. What it would `give` is pledged."""

    kind = "offer"

    at: int
    faction: str
    to: str
    by: str
    give: Resources
    want: Resources


def terms(give: Resources, want: Resources) -> str:
    if give and want:
        return f"a trade of {give} for {want}"
    return f"a gift of {give}" if give else f"a request for {want}"
