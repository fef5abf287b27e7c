"""The error by which a request is turned down."""

from typing import Literal, get_args

from roundkeeper.common.words import one_stop
from roundkeeper.i18n import translated

RefusalCode = Literal[
    "malformed",
    "unauthorised",
    "forbidden",
    "not_found",
    "out_of_phase",
    "unaffordable",
    "not_met",
    "conflict",
    "depended_on",
    "id_reused",
    "already_here",
    "limit",
    "too_large",
    "too_fast",
    "unavailable",
]


class Refusal(Exception):  # noqa: N818 - a refusal is an answer, not a fault
    """A request that is turned down. Nothing has changed, and `message` is fit to show a player.

    `field` is for scripts: the key of the command that was at fault, such as `options[2]`.
    """

    def __init__(
        self,
        code: RefusalCode,
        message: str,
        details: tuple[str, ...] = (),
        *,
        field: str | None = None,
    ) -> None:
        if code not in get_args(RefusalCode):
            codes = ", ".join(get_args(RefusalCode))
            raise ValueError(f"“{code}” is not a refusal’s code. Use one of: {codes}")
        self.field = field
        self.code = code
        self.message = one_stop(translated(message))
        self.details = details
        super().__init__(self.message)
