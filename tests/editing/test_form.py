"""Forms follow the models, and the wording keeps up with both."""

import re
from pathlib import Path
from typing import Literal

import pytest

from roundkeeper.common.values import Input
from roundkeeper.editing import shapes
from roundkeeper.editing.checking import check
from roundkeeper.editing.form import form_of
from roundkeeper.editing.writing import write
from roundkeeper.features.map.keys import SiteSetup
from roundkeeper.features.standard import Scenario
from roundkeeper.kit.ruleset import Ruleset
from roundkeeper.rulesets import installed

each_ruleset = pytest.mark.parametrize("ruleset", installed().values(), ids=installed())


class Rumour(Input):
    about: str
    leads_to: "tuple[Rumour, ...]" = ()


class Port(SiteSetup):
    tide_table: Literal["high", "low"] = "high"


class Voyage(Scenario):
    sites: tuple[Port, ...] = ()
    rumours: tuple[Rumour, ...] = ()


def tables_in(shape):
    if isinstance(shape, shapes.Many):
        yield from tables_in(shape.of)
    elif isinstance(shape, shapes.Amount):
        yield from tables_in(shape.lookup)
    elif isinstance(shape, shapes.Variants):
        for variant in shape.variants:
            yield from tables_in(variant.table)
    elif isinstance(shape, shapes.Table):
        yield shape
        for field in shape.fields:
            yield from tables_in(field.shape)


def field(table, key):
    return next(each for each in table.fields if each.key == key)


def classes_under(base):
    for each in base.__subclasses__():
        yield each
        yield from classes_under(each)


@each_ruleset
def test_every_key_is_in_one_section_and_has_a_control(ruleset):
    form = form_of(ruleset)
    placed = [key for section in form.sections() for key in section["keys"]]
    assert sorted(placed) == sorted(ruleset.scenario.model_fields)
    kinds = {each.shape.kind for table in tables_in(form.table) for each in table.fields}
    assert "other" not in kinds


@each_ruleset
def test_no_id_has_to_be_typed(ruleset):
    """A plain text field that is named after a kind of thing is a reference that was missed."""
    form = form_of(ruleset)
    # A text or a number, or a list of them, has nothing to refer to.
    kinds = {f.key: getattr(f.shape, "of", f.shape).kind for f in form.table.fields}
    things = {key.removesuffix("s") for key in kinds if kinds[key] not in ("text", "number")}
    for table in tables_in(form.table):
        for each in table.fields:
            shape = getattr(each.shape, "of", each.shape)
            assert shape.kind != "text" or not things & set(each.key.split("_")), each
            if each.shape.kind == "named" and shape.kind in ("number", "amount"):
                assert each.shape.keyed_by, each
    for named in {key for each in shapes.references_in(form.table) for key in each.to}:
        within = form.table
        for key in named.split("."):
            many = field(within, key).shape
            assert isinstance(many, shapes.Many)
            within = many.of


@each_ruleset
def test_the_wording_names_only_what_the_models_have(ruleset):
    form = form_of(ruleset)
    for name, words in form.wording.tables.items():
        models = [each for each in classes_under(Input) if each.__name__ == name]
        family = [*models, *(each for model in models for each in classes_under(model))]
        assert family, name
        assert set(words.get("fields", ())) <= {key for m in family for key in m.model_fields}, name
    for table in tables_in(form.table):
        named = {*re.findall(r"\{=?(\w+)\}", table.title + table.gist)}
        named |= {key for way in table.ways for key in way.keys}
        named |= {*table.starts, *(key for each in table.fields for key in each.brings)}
        assert named <= {each.key for each in table.fields}
        assert set(table.folded) <= {each.under for each in table.fields}
        for each in table.fields:
            around = (outer for outer in tables_in(form.table) if table in tables_in(outer))
            assert not each.only_if or set(each.only_if) <= {
                f.key for t in around for f in t.fields
            }


def test_a_result_is_offered_only_where_the_checks_allow_it(form, night):
    def offered(section, key):
        results = field(field(form.table, section).shape.of, key).shape.of
        return {variant.value: variant.offered for variant in results.variants}

    for section, key in (("sites", "bad"), ("projects", "reward")):
        for kind, is_offered in offered(section, key).items():
            night[section][0][key] = [{"type": kind} | ({"minutes": 1} if kind == "hurry" else {})]
            refused = any(each.path[-1] == "type" for each in check(form, night).problems)
            assert refused != is_offered, (section, kind)
        night[section][0][key] = []


def test_a_new_ruleset_gets_a_form_with_no_words_of_its_own():
    form = form_of(Ruleset(id="voyage", bundled=Path(), scenario=Voyage))
    assert form.sections()[-1] == {
        "id": "rumours",
        "label": "Rumours",
        "help": "",
        "keys": ("rumours",),
    }
    port = field(form.table, "sites").shape.of
    assert field(port, "text").label == "What players see there"
    tide = field(port, "tide_table")
    assert (tide.label, tide.default) == ("Tide table", "high")
    assert [option.label for option in tide.shape.options] == ["High", "Low"]

    settings = {
        "format": 1,
        "ruleset": "voyage",
        "title": "Out",
        "factions": [{"id": "crew", "name": "Crew", "colour": "#ffffff", "emblem": "key"}],
        "phases": {"sail": {"minutes": 5}, "anchor": {"minutes": 2}},
        "rumours": [{"about": "gold", "leads_to": [{"about": "a map"}]}],
    }
    assert check(form, settings).problems == []
    assert "[phases]\nsail = { minutes = 5 }\nanchor =" in write(form, settings)
