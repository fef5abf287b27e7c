"""A package's gettext catalogues, and the functions that look messages up in them."""

import logging
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable

from roundkeeper.i18n.language import ENGLISH, PSEUDO, current_language
from roundkeeper.i18n.places import filled, pseudo
from roundkeeper.i18n.po_files import Translations, read_translations

log = logging.getLogger(__name__)


class Marked(str):
    """English text that remembers its catalogue. As a place's value, it is translated too."""

    catalogue: "Catalogue"
    context: str | None

    def __str__(self) -> str:
        return self.catalogue._look_up(self.context, super().__str__())

    @classmethod
    def __get_pydantic_core_schema__(cls, _: object, schema_of: Callable[[type], object]) -> object:
        """So that one can be a field's default in a JSON schema."""
        return schema_of(str)


@dataclass(frozen=True)
class Catalogue:
    """The translations in a package's `locales` folder, one `.po` file for each language.

    A message is written in English, as one literal, with a name for each place: `{faction}`.
    """

    package: str

    def tr(self, message: str, /, **places: object) -> str:
        """The message in the current language, with its places filled."""
        return filled(self._look_up(None, message), places)

    def trc(self, context: str, message: str, /, **places: object) -> str:
        """Like `tr`, for words that mean one thing here and another elsewhere."""
        return filled(self._look_up(context, message), places)

    def trn(self, one: str, many: str, count: int, /, **places: object) -> str:
        """Like `tr`, in the form that the language has for `count`, which fills `{count}`."""
        return filled(self._look_up(None, one, many, abs(count)), {"count": count, **places})

    def marked(self, message: str, context: str | None = None, /) -> str:
        """For a constant, which is made before any language is known. Show it with `translated`."""
        text = Marked(message)
        text.catalogue, text.context = self, context
        return text

    def languages(self) -> list[str]:
        """Those that it has in full, English first."""
        return [ENGLISH, *filter(self.has_in_full, _files(self.package))]

    def has_in_full(self, language: str) -> bool:
        if language not in _files(self.package):
            return language in (ENGLISH, PSEUDO)
        return not _translations(self.package, language).faults

    def _look_up(self, context: str | None, one: str, many: str = "", count: int = 1) -> str:
        language, english = current_language(), one if count == 1 else many
        if language == ENGLISH or language not in _files(self.package):
            return pseudo(english) if language == PSEUDO else english
        known = _translations(self.package, language)
        forms = known.forms.get((context, one))
        return forms[known.plural_form(count) if many else 0] if forms else english


def translated(text: str, /, **places: object) -> str:
    """What was `marked`, in the current language and with its places filled. Other text stays."""
    return filled(str(text), places)


@cache
def _files(package: str) -> dict[str, Traversable]:
    """By language, so `pt_BR.po` is under "pt-BR"."""
    folder = files(package) / "locales"
    found = sorted(folder.iterdir() if folder.is_dir() else (), key=lambda file: file.name)
    return {file.name[:-3].replace("_", "-"): file for file in found if file.name.endswith(".po")}


@cache
def _translations(package: str, language: str) -> Translations:
    """A file that cannot be read has no translations, so that a stored game goes on in English."""
    file = _files(package)[language]
    try:
        known = read_translations(file)
    except Exception as error:  # noqa: BLE001 - Babel raises many kinds for a broken file
        known = Translations({}, int, [f"It cannot be read: {error}"])
    if known.faults:
        log.warning("%s of %s is not offered. %s.", file.name, package, known.faults[0])
    return known
