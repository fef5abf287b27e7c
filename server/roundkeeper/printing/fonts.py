"""Which fonts a job needs. Searching the computer's own can take seconds, so it is put off."""

from collections.abc import Iterable

import typst

# Characters known to be in the fonts that come with Typst: Latin as Europe writes it.
BUILT_IN = frozenset([*map(chr, range(0x20, 0x7F)), *map(chr, range(0xA0, 0x180)), *"ȘșȚț–—‘’“”„…"])


def fonts_for(characters: Iterable[str]) -> typst.Fonts:
    """Typst's own fonts, and the computer's too if `characters` may need them."""
    return typst.Fonts(include_system_fonts=not BUILT_IN.issuperset(characters))
