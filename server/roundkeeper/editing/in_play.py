"""A running game's scenario, as the editor's forms need it."""

from roundkeeper.common.values import Json
from roundkeeper.editing.documents import plain
from roundkeeper.editing.form import Form
from roundkeeper.editing.shapes import Many, Table, references_in
from roundkeeper.kernel.game import Game

_BRIEF = ("id", "text", "choice", "number")


def as_played(game: Game) -> Json:
    settings: Json = plain(game.scenario.model_dump(mode="json"))
    return settings


def outline(form: Form, game: Game) -> Json:
    """Only the things that a field can name, with enough of each to offer it as a choice."""
    settings = as_played(game)
    named = {key for reference in references_in(form.table) for key in reference.to}
    brief: Json = {}
    for field in (each for each in form.table.fields if each.key in named):
        brief[field.key] = things = settings[field.key]
        many = field.shape
        if isinstance(many, Many) and many.kind == "list" and isinstance(many.of, Table):
            keys = {each.key for each in many.of.fields if each.shape.kind in _BRIEF}
            keys.add(many.of.known_by)
            brief[field.key] = [{key: each[key] for key in keys & each.keys()} for each in things]
    return brief
