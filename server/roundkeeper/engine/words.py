"""Numbers and lists as a person would say them."""

from collections.abc import Iterable


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number} {one if number == 1 else many or one + 's'}"


def listed(things: Iterable[str]) -> str:
    *most, last = [*things] or ["nothing"]
    return f"{', '.join(most)} and {last}" if most else last


def span(milliseconds: int) -> str:
    minutes, seconds = divmod(round(abs(milliseconds) / 1000), 60)
    if not minutes:
        return f"{seconds} s"
    return f"{minutes} min {seconds} s" if seconds else f"{minutes} min"


def because(sentence: str, reason: str) -> str:
    """Ends a sentence, with its reason if there is one."""
    if not reason:
        return f"{sentence}."
    return f"{sentence}: {reason}" + ("" if reason.endswith((".", "!", "?", "…")) else ".")
