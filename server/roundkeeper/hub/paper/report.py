"""Compares what has been printed with what would be printed now, and says what to do."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple, get_args

from typing_extensions import TypedDict

from roundkeeper.common.words import capitalised, listed, one_stop
from roundkeeper.hub.paper import findings
from roundkeeper.hub.paper.copies import KINDS, WITH_A_SEATS_CODE, Kind, PrintedCopy
from roundkeeper.i18n import marked, tr, translated, trn

Reason = Literal["address", "wifi", "stopped", "changed", "new", "no_wifi", "unknown_wifi"]
_REASONS: tuple[Reason, ...] = get_args(Reason)
"""Worst first."""

MOST_NAMES = 12
"""In a list that is only for information. Whatever must be pulled is always named in full."""
MOST_IN_A_LINK = 120
"""More keys than this would make an address too long for a proxy."""

_NOUNS: dict[Kind, str] = {
    "cards": marked("cards", "in a list of paper"),
    "spares": marked("spare cards", "in a list of paper"),
    "tags": marked("tags", "in a list of paper"),
    "badges": marked("badges", "in a list of paper"),
    "packets": marked("packets", "in a list of paper"),
    "posters": marked("posters", "in a list of paper"),
    "props": marked("props", "in a list of paper"),
    "briefs": marked("briefs", "in a list of paper"),
    "door-list": marked("the door list", "in a list of paper"),
    "cast-list": marked("the cast list", "in a list of paper"),
    "address": marked("the new-address poster", "in a list of paper"),
}
_IF_ANY: dict[Kind, str] = {
    "spares": marked("any spare cards"),
    "tags": marked("any tags"),
    "posters": marked("any posters"),
}
"""For the kinds that may never have been printed."""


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
        news = self.poster_news()
        if news == "address":
            return tr("Some cards have an old address, so keep the poster up at the door.")
        if news:
            return tr(
                "Some cards have no Wi-Fi code, or an old one, so keep the poster up at the door."
            )
        words = listed(translated(_NOUNS[kind]) for kind in KINDS if kind in self._kinds_printed)
        return tr(
            "What you printed is up to date, and leads to {address}: {things}.",
            address=self._poster.address,
            things=words,
        )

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
        kind, count = mismatches[0].copy.kind, len(mismatches)
        if not any(copy.kind == kind for copy in self._printed.values()):
            mend = tr("Print them for {address}.", address=self._poster.address)
            return tr("No cards have been printed."), mend
        found = findings.not_printed(kind, count, _some(item.copy.name for item in mismatches))
        return one_stop(found), trn("Print it.", "Print them.", count)

    def _wrong_address_or_wifi(
        self, mismatches: Sequence[Mismatch], kinds: Sequence[Kind]
    ) -> tuple[str, str]:
        reason, address = mismatches[0].reason, self._poster.address
        old = listed(sorted({item.copy.address or "" for item in mismatches}))
        if kinds == ["address"]:
            found = translated(findings.OF_THE_POSTER[reason], old=old, address=address)
            return found, tr("Take it down and throw it away.")
        assumed = {item.copy.kind for item in mismatches if item.copy.assumed}
        nouns = _NOUNS | {kind: words for kind, words in _IF_ANY.items() if kind in assumed}
        things = listed(translated(nouns[kind]) for kind in kinds)
        found = capitalised(
            translated(findings.OF_OTHER_PAPER[reason], things=things, old=old, address=address)
        )
        if kinds == ["cards"] and (sound := self._valid_cards()):
            found += " " + one_stop(
                tr("They are all but those of {names}.", names=listed(sound))
                if len(sound) < len(mismatches)
                else tr("They are those of {names}.", names=_all(mismatches))
            )
        return found, self._remedy(reason, kinds)

    def _remedy(self, reason: Reason, kinds: Sequence[Kind]) -> str:
        if reason == "unknown_wifi":
            return tr("Add the Wi-Fi again under Print, or print them again without it.")
        if kinds != ["cards"]:
            return tr("Print them again, and throw the old ones away.")
        if self.poster_news() == "address":
            return tr(
                "Print them again, or put up the new-address poster: with it, the codes on the old"
                " cards still work."
            )
        return tr(
            "Print them again, or put up the Wi-Fi poster: with it, the codes on the old cards"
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
    first, count, names = mismatches[0], len(mismatches), _all(mismatches)
    kind = first.copy.kind
    if kind in ("door-list", "cast-list", "briefs"):
        return one_stop(findings.wrong_people(kind, count, names)), trn(
            "Print it again, or throw it away and do without.",
            "Print them again, or throw them away and do without.",
            count,
        )
    say = findings.stopped if first.reason == "stopped" else findings.changed
    found = one_stop(say(kind, count, names))
    if not first.now:
        return found, trn("Pull it from the pile.", "Pull them from the pile.", count)
    return found, trn(
        "Pull it from the pile, and print the new one.",
        "Pull them from the pile, and print the new ones.",
        count,
    )


def _all(mismatches: Sequence[Mismatch]) -> str:
    """By the names that are on the paper, and by any that have taken their place."""

    def known_as(item: Mismatch) -> str:
        name = item.copy.name or tr("one with no name on record")
        is_renamed = item.now and item.copy.name and item.now.name != name
        return (
            tr("{old} (now {new})", old=name, new=item.now.name)
            if item.now and is_renamed
            else name
        )

    return listed(map(known_as, mismatches))


def _some(names: Iterable[str]) -> str:
    every = list(names)
    more = len(every) - MOST_NAMES
    rest = trn("{count} more", "{count} more", more)
    return listed([*every[:MOST_NAMES], rest] if more > 1 else every)
