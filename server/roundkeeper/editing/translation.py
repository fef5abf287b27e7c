"""Puts a form into the current language, and lists the words that a translator needs for that."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from pydantic import BaseModel

from roundkeeper.common.words import capitalised
from roundkeeper.editing import shapes
from roundkeeper.editing.form import Form, form_of
from roundkeeper.i18n import ENGLISH, InLanguage, tr, translated
from roundkeeper.i18n.language import own_name
from roundkeeper.kit.ruleset import Ruleset

_WORDS = {"label", "help", "under", "unset", "noun", "add", "title", "gist", "folded", "swatches"}
"""The attributes of shapes and sections that hold words for the organiser."""
_STARTERS = {"starts", "brings"}
"""Those that hold values for the scenario, of which these keys' are words for the players:"""
_STARTER_WORDS = {"name", "title", "text"}
_PLACE = re.compile(r"\{=?\w+\}")


def translated_form(form: Form) -> Form:
    """Whatever it would write into a scenario is in that scenario's language."""
    form = _Translator(form.say, form.written_in).form(form)
    fields = [each.but(shape=_with_own_names(form, each)) for each in form.table.fields]
    return replace(form, table=form.table.but(fields=fields))


def _with_own_names(form: Form, field: shapes.Field) -> shapes.Shape:
    """The names of languages and of phases, which no form.toml holds."""
    if field.key == "language" and form.model.has_the_language_key():
        spoken = form.ruleset.languages()
        options = (shapes.Option(value=each, label=own_name(each)) for each in spoken)
        return shapes.Choice(options=tuple(options))
    if field.key == "phases" and isinstance(field.shape, shapes.Many):
        known = form.model.known_phase_names()
        with InLanguage(form.written_in):
            return field.shape.but(names={key: translated(name) for key, name in known.items()})
    return field.shape


def words_in(ruleset: Ruleset) -> list[str]:
    """Each message of its form, with the labels that are made from keys."""
    found: dict[str, str] = {}
    form = form_of(ruleset)
    with InLanguage(ENGLISH):
        _Translator(lambda words: found.setdefault(words, words), ENGLISH).form(form)
    wanted = dict.fromkeys((*found, *form.wording.figures.values()))
    return [each for each in wanted if any(map(str.isalpha, _PLACE.sub("", each)))]


@dataclass(frozen=True)
class _Translator:
    say: Callable[[str], str]
    written_in: str

    def form(self, form: Form) -> Form:
        sections = {name: self._shape(each) for name, each in form.wording.sections.items()}
        wording = form.wording.model_copy(update={"sections": sections})
        return replace(form, wording=wording, table=self._shape(form.table))

    def _shape(self, shape: Any) -> Any:
        if isinstance(shape, tuple):
            return tuple(map(self._shape, shape))
        if not isinstance(shape, BaseModel):
            return shape
        parts = {name: self._attribute(name, value) for name, value in shape}
        if isinstance(shape, shapes.Many):
            # Translators: For a kind of entry, such as "rumour", whose form.toml gives no phrase.
            parts["add"] = parts["add"] or tr("Add {noun}", noun=parts["noun"])
            with InLanguage(self.written_in):
                # Translators: A new entry's name. The noun, such as "clock", can have any gender.
                parts["new"] = capitalised(tr("New {noun}", noun=self.say(shape.noun)))
        return shape.model_copy(update=parts)

    def _attribute(self, name: str, value: Any) -> Any:
        if name in _STARTERS and value:
            with InLanguage(self.written_in):
                return self._starter(value)
        return self._words(value) if name in _WORDS else self._shape(value)

    def _words(self, words: Any) -> Any:
        if isinstance(words, dict):
            return {key: self.say(each) for key, each in words.items()}
        return (
            tuple(map(self.say, words)) if isinstance(words, tuple) else words and self.say(words)
        )

    def _starter(self, value: Any, key: str = "") -> Any:
        if isinstance(value, dict):
            return {name: self._starter(each, name) for name, each in value.items()}
        if isinstance(value, list):
            return list(map(self._starter, value))
        return self.say(value) if isinstance(value, str) and key in _STARTER_WORDS else value
