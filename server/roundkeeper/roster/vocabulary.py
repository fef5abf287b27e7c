"""Finds the words of vocabulary.toml in a heading or a cell."""

import re
import tomllib
import unicodedata
from functools import lru_cache
from importlib.resources import files
from typing import NamedTuple

from roundkeeper.common.words import bare

_UNACCENTED = str.maketrans({"ł": "l", "ø": "o", "\u0131": "i", "đ": "d", "æ": "ae"})
_ARTICLES = ("the", "team", "die", "der", "das", "les", "la", "le", "los", "las", "il", "gli", "de")


@lru_cache(maxsize=4096)
def words_in(text: str) -> tuple[str, ...]:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z][a-z])", " ", unicodedata.normalize("NFKC", text[:300]))
    words = (bare(word).translate(_UNACCENTED) for word in re.split(r"[\W_]+", spaced))
    return tuple(filter(None, words))


_FILE = tomllib.loads(files(__package__).joinpath("vocabulary.toml").read_text("utf-8"))
_LISTS = {
    name: frozenset(map(words_in, text.split()))
    for name, text in (_FILE["headings"] | _FILE["cells"]).items()
}
_TOPICS = {phrase: topic for topic in _FILE["headings"] for phrase in _LISTS[topic]}
_IN_COMPOUNDS = {
    phrase[0]: topic
    for phrase, topic in _TOPICS.items()
    if topic in ("faction", "character", "status", "name") and len(phrase) == 1
    if len(phrase[0]) > 4 or phrase[0] in ("team", "name")
}


def key(name: str | None) -> str:
    """The same for two spellings that differ only in case, accents, spaces or punctuation."""
    return bare(name or "") or name or ""


def stem(name: str) -> str:
    """The same for “The Diggers” and “digger”."""
    return "".join(w for w in words_in(name) if w not in _ARTICLES).removesuffix("s") or name


def says(text: str, *lists: str) -> bool:
    """Whether the whole text is a phrase of one of these lists."""
    return any(words_in(text) in _LISTS[name] for name in lists)


def mentions(text: str, name: str) -> bool:
    words = words_in(text)
    runs = (words[at : at + length] for length in (1, 2, 3, 4) for at in range(len(words)))
    return not _LISTS[name].isdisjoint(runs)


class Heading(NamedTuple):
    """It is plain if each of its words is accounted for. “Which faction would you like?” is,
    and “Which faction would you least like?” only mentions a faction."""

    topics: frozenset[str]
    is_plain: bool

    def is_about(self, *topics: str) -> bool:
        return not self.topics.isdisjoint(topics)

    def is_plainly(self, *topics: str, beside: tuple[str, ...] = ()) -> bool:
        return self.is_plain and self.is_about(*topics) and self.topics <= {*topics, *beside}


@lru_cache(maxsize=4096)
def heading_of(cell: str) -> Heading:
    # A form's question is often followed by advice, which can mention anything. But a few words in
    # brackets belong to the heading, as in “Name (emergency contact)”.
    asked = re.sub(r"\((\W*\w+\b){4}.*", "", cell[:300].partition("?")[0] or cell[:300])
    words = [] if "@" in cell else list(words_in(asked))
    words += ["name"] if words in (["first"], ["last"]) else []
    topics, is_plain = set(), True
    while words:
        runs = (tuple(words[:length]) for length in (4, 3, 2, 1))
        run = next((each for each in runs if each in _TOPICS), (words[0],))
        # An ending of a letter or two is a plural or a case, as in “postaci”.
        forms = (run, *((run[0][:-cut],) for cut in (1, 2) if len(run[0]) - cut > 4))
        if topic := next(filter(None, map(_TOPICS.get, forms)), None):
            topics.add(topic)
        else:
            is_plain = False
            topics |= {topic for word, topic in _IN_COMPOUNDS.items() if word in run[0]}
        del words[: len(run)]
    return Heading(frozenset(topics - {"filler"}), is_plain)


def is_only_a_heading(cell: str) -> bool:
    """True of “Player name”, and not of Gary Player."""
    return bool(heading_of(cell).topics) and (heading_of(cell).is_plain or "?" in cell)
