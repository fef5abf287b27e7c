"""What one cell says of a person."""

import html
import re

from roundkeeper.engine import limits
from roundkeeper.engine.parts.roster import PersonRole
from roundkeeper.roster import vocabulary as terms
from roundkeeper.roster.grid import tidy
from roundkeeper.roster.vocabulary import words_in

_CONTACT = re.compile(
    r"[<(\[]?(?:[^\s<(\[@,;]+@[^\s@]+\.\w+|https?://\S+|\+?\d(?:[ ()./-]{0,2}\d){6,})[>)\]]?"
)
_BULLET = re.compile(r"^(?:[-–*•·]\s+|•|\d{1,5}[.):]\s+|\d{1,5}[.)](?=[^\W\d]))")
_WRAPPED = re.compile(r'="(.*)"|\*\*(.+)\*\*|\'([=+@-].*)')
_TAG = re.compile(r"<(b|i|p|span|strong|em)>(.*?)</\1>")
_ENTITY = re.compile(r"&#?\w{2,8};")
_LONGEST_CELL = 500


def without_contacts(cell: str) -> str:
    """People put an e-mail address or a phone number anywhere, and none is to be kept."""
    kept = _CONTACT.sub(" ", cell[:_LONGEST_CELL])
    return cell if kept == cell else " ".join(kept.split()).strip(" ,;:/-–")


def name_in(cell: str) -> str:
    name = without_contacts(_BULLET.sub("", _unwrapped(cell))).strip(" ,;")
    # There are people called Nan, Na and Null.
    could_be_one = name.istitle() and name.isalpha() and name not in ("None", "Unknown")
    is_blank = name in terms.NOTHING and not could_be_one
    return "" if is_blank or (name.startswith("#") and name.endswith(("!", "?"))) else name


def label_in(cell: str) -> str | None:
    """A faction's or a character's name, if there is one."""
    label = without_contacts(_unwrapped(cell))[: limits.NAME_CHARACTERS].strip()
    return label if words_in(label) and label not in terms.NOTHING else None


def is_yes_or_no(cell: str) -> bool:
    return cell in terms.YES or cell in terms.NO


def role_in(cell: str) -> PersonRole | None:
    """A GM sees every secret, so the whole cell must say so, but for a word such as “ticket”."""
    said = " ".join(word for word in words_in(cell) if word not in terms.TICKET.words)
    if said in terms.GM or said.rstrip("0123456789") in terms.GM:
        return "gm"
    return "player" if said in terms.PERSON or said in terms.PLAYER else None


def why_not_coming(heading: str, cell: str) -> str | None:
    if not words_in(cell):
        return None
    opening = words_in(cell)[0]
    if terms.CANCELLED.occur_in(heading) or terms.WAITING.occur_in(heading):
        # It is ticked, or has a date.
        is_ticked = opening in terms.YES or len(re.findall(r"\d+", cell)) > 2
        if is_ticked:
            return f"“{heading}” says “{cell}”."
    elif terms.COMING.occur_in(heading) and opening in terms.NO:
        return f"“{heading}” says “{cell}”."
    if {"partially", "partly", "teilweise"} & set(words_in(cell)):
        return None
    is_out = terms.CANCELLED.occur_in(cell) or cell in terms.WAITING
    return f"It is marked “{cell}”." if is_out and opening not in terms.YES else None


def is_settled(heading: str, cell: str) -> bool:
    opening = next(iter(words_in(cell)), "")
    if terms.CANCELLED.occur_in(heading) or terms.WAITING.occur_in(heading):
        return not opening or opening in terms.NO or cell in terms.NOTHING
    doubted = {"not", "nicht", "non", "no", "niet"} & set(words_in(cell))
    return not opening or opening in terms.YES or (terms.SETTLED.occur_in(cell) and not doubted)


def _unwrapped(cell: str) -> str:
    """Exports guard text against being taken for a formula, and pasted text brings its markup."""
    cell = cell[:_LONGEST_CELL]
    if wrapped := _WRAPPED.fullmatch(cell):
        cell = wrapped[wrapped.lastindex or 0]
    cell = _ENTITY.sub(lambda entity: html.unescape(entity[0]), _TAG.sub(r"\2", cell))
    return tidy(cell)
