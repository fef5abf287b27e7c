"""Finds the names that would print as boxes, of which Typst gives no warning."""

import re
from collections.abc import Iterable, Iterator

from roundkeeper.common.words import some
from roundkeeper.i18n import tr
from roundkeeper.printing.compiler import compiled
from roundkeeper.printing.names import BUILT_IN, one_line, passage
from roundkeeper.printing.orders import Badge, Card, Handout, PrintOrder
from roundkeeper.printing.prose import LONGEST, words_of
from roundkeeper.reports.handouts import Section

_OUTLINE = re.compile(rb'<path[^>]* d="([^"]+)"')
_MOST_LISTED = 6


def missing_glyphs(order: PrintOrder) -> tuple[str, ...]:
    """One warning for each name in `order` with characters that no font on this computer has.

    Handouts repeat those names and each other, so they are warned of only for new characters.
    """
    texts = {whose: text for whose, text in _texts(order) if not BUILT_IN.issuperset(text)}
    handouts = list(_longer_texts(order))
    doubtful = set("".join([*texts.values(), *(text for _, text in handouts)])) - BUILT_IN
    if not doubtful:
        return ()
    missing = _undrawable(sorted(doubtful))
    warnings = [_warning(whose, text, missing) for whose, text in texts.items()]
    missing -= set("".join(texts.values()))
    for whose, text in handouts:
        warnings.append(_warning(whose, text, missing))
        missing -= set(text)
    return tuple(filter(None, warnings))


def _longer_texts(order: PrintOrder) -> Iterator[tuple[str, str]]:
    for each in order.handouts:
        yield _known_as(each), _words(each.sections, each.title, each.subtitle)
    for badge in _people(order):
        words = _words((), badge.public, badge.banner.full_name, *badge.groups)
        yield tr("The badge of “{name}”", name=_name_of(badge)), words
    for item in order.items:
        yield tr("The item “{name}”", name=one_line(item.name)), _words((), item.name, item.text)
    for packet in order.packets:
        whose = tr("The packet of “{name}”", name=_name_of(packet.who))
        yield whose, _words((*packet.opening, *packet.sections))


def _name_of(person: Card | Badge) -> str:
    return one_line(person.name or person.part or "")


def _people(order: PrintOrder) -> list[Badge]:
    return [*order.badges, *order.cast, *(packet.who for packet in order.packets)]


def _known_as(handout: Handout) -> str:
    return {
        "brief": tr("The brief of “{name}”", name=one_line(handout.title)),
        "players": tr("The players’ rules"),
        "gms": tr("The GMs’ rules"),
        "sheet": tr("The sheet of “{name}”", name=one_line(handout.title)),
        "state": tr("The state sheets"),
        "door": tr("The door list"),
    }[handout.kind]


def _words(sections: Iterable[Section], *titles: str) -> str:
    blocks = (block for section in sections for block in section.blocks)
    texts = (*titles, *(text for each in blocks for text in words_of(each)))
    return " ".join(one_line(text, LONGEST) for text in texts)


def _texts(order: PrintOrder) -> Iterator[tuple[str, str]]:
    """Each name on the paper, after the words by which the organiser would know it."""
    title, address = one_line(order.title), one_line(order.address)
    yield tr("The game’s name “{name}”", name=title), title
    yield tr("The address “{address}”", address=address), address
    if order.wifi:
        yield tr("The Wi-Fi’s name “{name}”", name=order.wifi.name), order.wifi.name
    people: list[Card | Badge] = [*order.cards, *_people(order)]
    for person in people:
        name, part = _name_of(person), one_line(person.part or "")
        yield tr("The name “{name}”", name=name), name
        if part != name:
            yield tr("The part “{part}” ({player})", part=part, player=name), part
    cards = (*order.cards, *order.spares)
    for banner in [card.banner for card in cards] + [each.banner for each in order.posters]:
        if banner:
            faction = one_line(banner.name)
            yield tr("The faction “{name}”", name=faction), faction
            if crew := one_line(banner.crew or ""):
                yield tr("The crew “{name}”", name=crew), crew
    for tag in order.tags:
        yield tr("The name “{name}”", name=one_line(tag.name)), one_line(tag.name)
    for slip in order.slips:
        name = one_line(slip.name)
        yield tr("The prop “{name}”", name=name), name
        yield tr("The teaser of “{name}”", name=name), passage(slip.teaser).replace("\n", " ")
        yield tr("The hiding place of “{name}”", name=name), passage(slip.where).replace("\n", " ")


def _undrawable(characters: list[str]) -> set[str]:
    """Set each character on a page of its own, and see which come out as the box.

    Asking Typst is surer than reading font files: its own fonts are not on disk, and it alone
    knows which characters it composes from others or rightly leaves invisible.
    """
    pages = compiled("specimen", characters, format="svg")
    box, *drawn = (set(_OUTLINE.findall(page)) for page in pages)
    return {each for each, outlines in zip(characters, drawn, strict=True) if outlines & box}


def _warning(whose: str, text: str, missing: set[str]) -> str | None:
    lacking = [character for character in dict.fromkeys(text) if character in missing]
    if not lacking:
        return None
    # Translators: {text} is such as: The name “Ada”.
    return tr(
        "{text} will print with boxes in it: no font on this computer has {characters}."
        " Install a font that does, or change the spelling.",
        text=whose,
        characters=some((f"{each} (U+{ord(each):04X})" for each in lacking), _MOST_LISTED),
    )
