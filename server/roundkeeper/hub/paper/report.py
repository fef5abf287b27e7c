"""Compares what has been printed with what would be printed now, and says what to do."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple, get_args

from typing_extensions import TypedDict

from roundkeeper.common.words import capitalised, counted, listed, one_stop
from roundkeeper.hub.paper.copies import KINDS, WITH_A_SEATS_CODE, Kind, PrintedCopy

Reason = Literal["address", "wifi", "stopped", "changed", "new", "no_wifi", "unknown_wifi"]
_REASONS: tuple[Reason, ...] = get_args(Reason)
"""Worst first."""

MOST_NAMES = 12
"""In a list that is only for information. Whatever must be pulled is always named in full."""
MOST_IN_A_LINK = 120
"""More keys than this would make an address too long for a proxy."""

_NOUNS: dict[Kind, str] = {
    "cards": "cards",
    "spares": "spare cards",
    "tags": "tags",
    "badges": "badges",
    "packets": "packets",
    "posters": "posters",
    "props": "props",
    "briefs": "briefs",
    "door-list": "the door list",
    "cast-list": "the cast list",
    "address": "the new-address poster",
}


class Mismatch(NamedTuple):
    reason: Reason
    was: PrintedCopy | None
    """None if it has not been printed."""
    now: PrintedCopy | None
    """None if there is nothing to print in its place."""

    @property
    def copy(self) -> PrintedCopy:
        copy = self.was or self.now
        assert copy
        return copy


@dataclass(frozen=True)
class Problem:
    reason: Reason
    kinds: list[Kind]
    verdict: Literal["doubtful", "bad"]
    found: str
    mend: str
    discard: list[str]
    """The keys of the copies, if throwing them away mends it."""


class PaperStatus(TypedDict):
    problems: list[Problem]
    reprint: list[str]
    poster: Literal["address", "wifi"] | None


class PaperReport:
    def __init__(
        self, printed: Mapping[str, PrintedCopy], present: Mapping[str, PrintedCopy]
    ) -> None:
        self._printed, self._present = printed, present
        self._kinds_printed = {copy.kind for copy in printed.values() if not copy.assumed}
        self._poster = present["address"]
        self._poster_is_up = "address" in printed and not _reasons(printed["address"], self._poster)
        self._mismatches = list(filter(None, map(self._mismatch, {**printed, **present})))

    def unprinted(self) -> list[str]:
        """The seats that need a card: it is new, or its printed one will no longer do."""
        return [item.now.id for item in self._mismatches if item.now and item.now.kind == "cards"]

    def problems(self) -> list[Problem]:
        """One for each reason and way of mending it."""
        groups = defaultdict(list)
        for item in self._mismatches:
            kind = item.copy.kind
            together = item.reason not in ("stopped", "changed", "new")
            place = KINDS.index("spares" if together and kind not in ("cards", "address") else kind)
            groups[_REASONS.index(item.reason), place, item.now is None].append(item)
        return [self._problem(groups[key]) for key in sorted(groups)]

    def moved(self) -> str | None:
        """A warning, if anything was printed for another address."""
        moved = (each for each in self.problems() if each.reason == "address")
        return " ".join(f"{each.found} {each.mend}" for each in moved) or None

    def poster_news(self) -> Literal["address", "wifi"] | None:
        """What the new-address poster must tell those who hold a card, if anything."""
        cards = (copy for key, copy in self._printed.items() if key in self._present)
        reasons = {
            r for copy in cards if copy.kind == "cards" for r in _reasons(copy, self._poster)
        }
        if "address" in reasons:
            return "address"
        return "wifi" if reasons & {"wifi", "no_wifi"} else None

    def all_is_well(self) -> str:
        """What to say when there are no problems."""
        if news := self.poster_news():
            old = "an old address" if news == "address" else "no Wi-Fi code, or an old one"
            return f"Some cards have {old}, so keep the poster up at the door."
        words = listed(_NOUNS[kind] for kind in KINDS if kind in self._kinds_printed)
        return f"What you printed is up to date, and leads to {self._poster.address}: {words}."

    def status(self) -> PaperStatus:
        return PaperStatus(
            problems=self.problems(), reprint=self._to_reprint(), poster=self.poster_news()
        )

    def _mismatch(self, key: str) -> Mismatch | None:
        was, now = self._printed.get(key), self._present.get(key)
        if now is None:
            # A badge opens nothing, so one that is left over does no harm.
            return None if was and was.kind == "badges" else Mismatch("stopped", was, None)
        if was is None:
            return Mismatch("new", None, now) if self._is_required(now) else None
        reasons = _reasons(was, now)
        if now.kind in WITH_A_SEATS_CODE and was.reissued != now.reissued:
            return Mismatch("stopped", was, now)
        if _reads_otherwise(was, now):
            # A card is named by what it says. The rest are replaced whole, whatever the reason.
            reasons.insert(0 if now.kind == "cards" else len(reasons), "changed")
        if now.kind in WITH_A_SEATS_CODE and self._poster_is_up:
            reasons = [each for each in reasons if each in ("changed", "unknown_wifi")]
        return (
            Mismatch(reasons[0], was, None if now.kind == "address" else now) if reasons else None
        )

    def _is_required(self, copy: PrintedCopy) -> bool:
        """Everyone needs a card, and a tag, a badge or a packet if the others have them."""
        if copy.kind in ("tags", "badges", "packets"):
            return copy.kind in self._kinds_printed
        return copy.kind == "cards" and not copy.waiting

    def _to_reprint(self) -> list[str]:
        """Keys, or a kind's name for all of it."""
        keys: list[str] = []
        for kind in KINDS:
            some = [item.now.key for item in self._mismatches if item.now and item.now.kind == kind]
            every = sum(copy.kind == kind for copy in self._present.values())
            keys += [kind] if (some and len(some) == every) or len(some) > MOST_IN_A_LINK else some
        return keys

    def _problem(self, mismatches: Sequence[Mismatch]) -> Problem:
        reason, kind = mismatches[0].reason, mismatches[0].copy.kind
        kinds = [each for each in KINDS if any(item.copy.kind == each for item in mismatches)]
        if reason == "new":
            found, mend = self._not_printed(mismatches)
        elif reason in ("stopped", "changed"):
            found, mend = _outdated(mismatches)
        else:
            found, mend = self._wrong_address_or_wifi(mismatches, kinds)
        # A seat cannot do without its card, so that is only ever replaced.
        can_go = reason != "new" and (kind != "cards" or mismatches[0].now is None)
        return Problem(
            reason,
            kinds,
            "bad" if reason in ("address", "wifi") else "doubtful",
            found,
            mend,
            [item.copy.key for item in mismatches if can_go],
        )

    def _valid_cards(self) -> list[str]:
        stale = {item.copy.key for item in self._mismatches}
        cards = (copy for copy in self._printed.values() if copy.kind == "cards")
        return [copy.name for copy in cards if copy.key not in stale]

    def _not_printed(self, mismatches: Sequence[Mismatch]) -> tuple[str, str]:
        kind = mismatches[0].copy.kind
        if not any(copy.kind == kind for copy in self._printed.values()):
            return "No cards have been printed.", f"Print them for {self._poster.address}."
        some = counted(len(mismatches), f"{kind[:-1]} has", f"{kind} have")
        found = one_stop(
            f"{some} not been printed: {_some(item.copy.name for item in mismatches)}."
        )
        return found, f"Print {_them(mismatches)}."

    def _wrong_address_or_wifi(
        self, mismatches: Sequence[Mismatch], kinds: Sequence[Kind]
    ) -> tuple[str, str]:
        reason = mismatches[0].reason
        assumed = {item.copy.kind for item in mismatches if item.copy.assumed}
        things = listed(f"any {_NOUNS[k]}" if k in assumed else _NOUNS[k] for k in kinds)
        printed = f"{capitalised(things)} {'was' if kinds == ['address'] else 'were'} printed"
        old = listed(sorted({item.copy.address or "" for item in mismatches}))
        found = {
            "address": f"{printed} for {old}, but the address is now {self._poster.address}.",
            "wifi": f"{printed} with a Wi-Fi code that has since changed.",
            "no_wifi": f"{printed} before the Wi-Fi was added, with no code for it.",
            "unknown_wifi": f"{printed} with a Wi-Fi code, but no Wi-Fi is set to check it by.",
        }[reason]
        if kinds == ["address"]:
            return found, "Take it down and throw it away."
        if kinds == ["cards"] and (sound := self._valid_cards()):
            which = f"all but those of {listed(sound)}" if len(sound) < len(mismatches) else None
            found += one_stop(f" They are {which or f'those of {_all(mismatches)}'}.")
        if reason == "unknown_wifi":
            return found, "Add the Wi-Fi again under Print, or print them again without it."
        if kinds != ["cards"]:
            return found, "Print them again, and throw the old ones away."
        poster = "new-address" if self.poster_news() == "address" else "Wi-Fi"
        return found, (
            f"Print them again, or put up the {poster} poster: with it, the codes on the old cards"
            " still work."
        )


def _reasons(was: PrintedCopy, now: PrintedCopy) -> list[Reason]:
    """Why its address or its Wi-Fi code will not do."""
    reasons: list[Reason] = ["address"] if was.address != now.address else []
    if was.wifi != now.wifi:
        reasons.append("unknown_wifi" if not now.wifi else "wifi" if was.wifi else "no_wifi")
    return reasons


def _reads_otherwise(was: PrintedCopy, now: PrintedCopy) -> bool:
    if was.details is None:
        return False
    return was.details != now.details or (was.name != now.name and not now.any_name)


def _outdated(mismatches: Sequence[Mismatch]) -> tuple[str, str]:
    reason, kind, them = mismatches[0].reason, mismatches[0].copy.kind, _them(mismatches)
    again = f"Print {them} again, or throw {them} away and do without."
    if kind in ("door-list", "cast-list"):
        return f"People have changed since {_NOUNS[kind]} was printed.", again
    if kind == "briefs":
        some = counted(len(mismatches), "brief lists", "briefs list")
        return one_stop(f"{some} the wrong people: {_all(mismatches)}."), again
    noun = _NOUNS[kind]
    some = counted(len(mismatches), f"printed {noun[:-1]}", f"printed {noun}")
    one = len(mismatches) == 1
    if reason == "stopped":
        found = f"{some} no longer work{'s' * one}: {_all(mismatches)}."
    else:
        have = "has" if one else "have"
        found = f"{some} {have} the wrong name, faction or part: {_all(mismatches)}."
    then = f", and print the new one{'s' * (not one)}" if mismatches[0].now else ""
    return one_stop(found), f"Pull {them} from the pile{then}."


def _them(mismatches: Sequence[Mismatch]) -> str:
    return "it" if len(mismatches) == 1 else "them"


def _all(mismatches: Sequence[Mismatch]) -> str:
    """By the names that are on the paper, and by any that have taken their place."""

    def known_as(item: Mismatch) -> str:
        name = item.copy.name or "one with no name on record"
        is_renamed = item.now and item.copy.name and item.now.name != name
        return f"{name} (now {item.now.name})" if item.now and is_renamed else name

    return listed(map(known_as, mismatches))


def _some(names: Iterable[str]) -> str:
    every = list(names)
    more = len(every) - MOST_NAMES
    return listed([*every[:MOST_NAMES], f"{more} more"] if more > 1 else every)
