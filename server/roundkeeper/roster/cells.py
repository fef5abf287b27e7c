"""What one cell says of a person."""

import html
import re

from roundkeeper.common import limits
from roundkeeper.features.seats.roster import PersonRole
from roundkeeper.roster.grid import tidy
from roundkeeper.roster.vocabulary import heading_of, mentions, says, words_in

_CONTACT = re.compile(
    r"[<(\[]?(?:[^\s<(\[@,;]+@[^\s@]+\.\w+|https?://\S+|\+?\d(?:[ ()./-]{0,2}\d){6,})[>)\]]?"
)
_BULLET = re.compile(r"^(?:[-–*•·]\s+|•|\d{1,5}[.):]\s+|\d{1,5}[.)](?=[^\W\d]))")
# Exports guard text against being taken for a formula, and pasted text brings its markup.
_WRAPPING = re.compile(r"^\'(?=[=+@-])|\*\*|<(b|i|p|span|strong|em)>(.*?)</\1>")
_DATE = re.compile(r"(20\d\d([./-]\d\d?){2}|(\d\d?[./-]){2}(20)?\d\d)([ T]\d\d?(:\d\d)+Z?)?")
_STATUSES = ("settled", "unsettled", "cancelled", "waiting")
_LONGEST_CELL = 500


def without_contacts(cell: str) -> str:
    """People put an e-mail address or a phone number anywhere, and none is to be kept."""
    kept = _CONTACT.sub(" ", cell[:_LONGEST_CELL])
    return cell if kept == cell else " ".join(kept.split()).strip(" ,;:/-–")


def _plain(cell: str) -> str:
    cell = _WRAPPING.sub(r"\2", re.sub(r'^="(.*)"$', r"\1", cell[:_LONGEST_CELL]))
    return without_contacts(tidy(re.sub(r"&#?\w{2,8};", lambda it: html.unescape(it[0]), cell)))


def name_in(cell: str) -> str:
    name = _BULLET.sub("", _plain(cell)).strip(" ,;")
    # There are people called Nan, Na and Null.
    could_be_one = name.istitle() and name.isalpha() and name not in ("None", "Unknown")
    is_blank = says(name, "nothing") and not could_be_one
    return "" if is_blank or (name.startswith("#") and name.endswith(("!", "?"))) else name


def could_be_a_name(cell: str) -> bool:
    name = name_in(cell)
    is_wordy = any(map(str.isalpha, name)) and not any(map(str.isdigit, name.split()[0]))
    return is_wordy and len(name.split()) < 7 and not says(name, "yes", "no", *_STATUSES)


def label_in(cell: str) -> str | None:
    """A faction's or a character's name, if there is one."""
    label = _plain(cell)[: limits.NAME_CHARACTERS].strip()
    return label if words_in(label) and not says(label, "nothing") else None


def choices_in(cell: str) -> list[str]:
    return [_BULLET.sub("", each.strip()) for each in re.split(r"[;,>|/]", cell)]


def ticked(heading: str, cell: str) -> str:
    """The option that a tick or a first place chooses, as under “Moles” or “Rank them [Moles]”."""
    return re.sub(r".*\[(.+)\]$", r"\1", heading) if says(cell, "yes") else ""


def count_in(cell: str) -> int:
    """A number of people, or 0."""
    return int(cell) if re.fullmatch(r"\+?[0-9]", cell) else 0


def guests_in(cell: str) -> int:
    return count_in(cell) or int(answers(cell, "yes"))


def answers(cell: str, *lists: str) -> bool:
    """“No, sorry” and “No I can't” answer no, and “No preference” does not."""
    return says(re.split(r"[,.!(:;–-]| I\b", cell, maxsplit=1)[0], *lists or ("yes", "no"))


def role_in(cell: str) -> PersonRole | None:
    """A GM sees every secret, so the whole cell must say so, but for a word such as “ticket”."""
    said = " ".join(word for word in words_in(cell) if not says(word, "ticket"))
    if says(said.rstrip("0123456789"), "gm"):
        return "gm"
    return "player" if says(said, "person", "player") else None


def makes_a_gm(heading: str, cell: str) -> bool:
    return role_in(cell) == "gm" or (says(cell, "yes") and mentions(heading, "gm"))


def is_a_status(cell: str) -> bool:
    return says(cell, *_STATUSES)


def is_a_date(cell: str) -> bool:
    return len(re.findall(r"\d+", cell)) > 2


def shown(cell: str) -> str:
    return (cell if _DATE.fullmatch(cell) else without_contacts(cell))[:40]


def says_not_coming(cell: str) -> bool:
    """Whatever its heading. A partial refund is no cancellation."""
    is_hedged = mentions(cell, "hedged") or answers(cell, "yes")
    is_waiting = says(cell, "waiting") or heading_of(cell).is_plainly("waiting", beside=("ticket",))
    return not is_hedged and (mentions(cell, "cancelled") or is_waiting)


def is_coming(heading: str, cell: str) -> bool | None:
    """None if it is not clear. Under “Cancelled”, a tick or a date says that they are not,
    and so does a place under “Waiting list”."""
    if heading_of(heading).is_about("cancelled", "waiting"):
        stays, is_queued = answers(cell, "no"), cell.isdigit() and mentions(heading, "waiting")
        goes = answers(cell, "yes") or is_a_date(cell) or (is_queued and not stays)
    else:
        is_doubted = {"not", "nicht", "non", "no", "niet"} & set(words_in(cell))
        goes = answers(cell, "no")
        stays = answers(cell, "yes") or (mentions(cell, "settled") and not is_doubted)
    return False if goes or says_not_coming(cell) else stays or not label_in(cell) or None
