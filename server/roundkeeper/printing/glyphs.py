"""Finds the names that would print as boxes, of which Typst gives no warning."""

import re
from collections.abc import Iterator

from roundkeeper.printing.compiler import compiled
from roundkeeper.printing.names import BUILT_IN, one_line, passage
from roundkeeper.printing.orders import Handout, PrintOrder
from roundkeeper.printing.prose import LONGEST, words_of

_OUTLINE = re.compile(rb'<path[^>]* d="([^"]+)"')
_MOST_LISTED = 6


def missing_glyphs(order: PrintOrder) -> tuple[str, ...]:
    """One warning for each name in `order` with characters that no font on this computer has.

    Handouts repeat those names and each other, so they are warned of only for new characters.
    """
    texts = {whose: text for whose, text in _texts(order) if not BUILT_IN.issuperset(text)}
    handouts = [(_known_as(handout), _words(handout)) for handout in order.handouts]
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


def _known_as(handout: Handout) -> str:
    return {
        "brief": f"The brief of “{one_line(handout.title)}”",
        "players": "The players’ rules",
        "gms": "The GMs’ rules",
        "sheet": f"The sheet of “{one_line(handout.title)}”",
        "state": "The state sheets",
        "door": "The door list",
    }[handout.kind]


def _words(handout: Handout) -> str:
    blocks = (block for section in handout.sections for block in section.blocks)
    texts = (handout.title, handout.subtitle, *(text for each in blocks for text in words_of(each)))
    return " ".join(one_line(text, LONGEST) for text in texts)


def _texts(order: PrintOrder) -> Iterator[tuple[str, str]]:
    """Each name on the paper, after the words by which the organiser would know it."""
    title, address = one_line(order.title), one_line(order.address)
    yield f"The game’s name “{title}”", title
    yield f"The address “{address}”", address
    if order.wifi:
        yield f"The Wi-Fi’s name “{order.wifi.name}”", order.wifi.name
    for card in order.cards:
        name, part = one_line(card.name), one_line(card.part or "")
        yield f"The name “{name}”", name
        if part != name:
            yield f"The part “{part}”, played by {name},", part
    cards = (*order.cards, *order.spares)
    for banner in [card.banner for card in cards] + [each.banner for each in order.posters]:
        if banner:
            faction = one_line(banner.name)
            yield f"The faction “{faction}”", faction
            if crew := one_line(banner.crew or ""):
                yield f"The crew “{crew}”", crew
    for tag in order.tags:
        yield f"The name “{one_line(tag.name)}”", one_line(tag.name)
    for slip in order.slips:
        name = one_line(slip.name)
        yield f"The prop “{name}”", name
        yield f"The teaser of “{name}”", passage(slip.teaser).replace("\n", " ")
        yield f"The hiding place of “{name}”", passage(slip.where).replace("\n", " ")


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
    listed = ", ".join(f"{each} (U+{ord(each):04X})" for each in lacking[:_MOST_LISTED])
    if len(lacking) > _MOST_LISTED:
        listed += f" and {len(lacking) - _MOST_LISTED} more"
    return (
        f"{whose} will print with boxes in it: no font on this computer has {listed}. "
        "Install a font that does, or change the spelling."
    )
