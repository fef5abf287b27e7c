"""Which fonts a job needs. Searching the computer's own can take seconds, so it is put off."""

from collections.abc import Iterable

import typst

from roundkeeper.printing.names import BUILT_IN


def fonts_for(characters: Iterable[str]) -> typst.Fonts:
    """Typst's own fonts, and the computer's too if `characters` may need them."""
    return typst.Fonts(include_system_fonts=not BUILT_IN.issuperset(characters))
