"""Reading scenario files: good ones however they were saved, bad ones with a mend."""

import codecs
import copy
import json
import re
import tomllib
import unicodedata
from pathlib import Path
from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import BaseModel, TypeAdapter

from roundkeeper.engine import limits
from roundkeeper.engine.emblems import EMBLEMS
from roundkeeper.engine.scenario_file import MOST_PROBLEMS, ScenarioError, read_scenario
from roundkeeper.rulesets import installed
from roundkeeper.rulesets.warrens import scenario as warrens
from roundkeeper.rulesets.warrens.results import AnyResult
from tests.support.evening import Evening

MANUAL = (Path(__file__).parents[2] / "docs/scenarios.md").read_text(encoding="utf-8")

HEADER = 'format = 1\nruleset = "warrens"\ntitle = "Zoë’s Café"\n'
FACTION = '[[factions]]\nid = "moles"\nname = "Moles"\ncolour = "#e0a030"\nemblem = "pick"\n'
GOOD = HEADER + FACTION + 'brief = """\nDig.\nKeep digging."""\n'
SITE = GOOD + '[[sites]]\nid = "well"\nname = "Well"\nresource = "tools"\n'
PROJECT = GOOD + '[[projects]]\nid = "wall"\nname = "Wall"\n'
BLIGHT = '[[clocks]]\nid = "blight"\nname = "Blight"\n'
ARMY = '[[clocks]]\nid = "army"\nname = "Army"\n'
CLOCKS = GOOD + BLIGHT + ARMY
DILEMMA = '[[dilemmas]]\nround = 1\ntitle = "T"\ntext = "?"\noptions = [{label="A"}, {label="B"}]\n'
NOTE = '[[run_sheet]]\ntext = "Go."\n'


def read(content):
    content = content.encode() if isinstance(content, str) else content
    return read_scenario(content, "my.toml", installed())


def refusal(content):
    with pytest.raises(ScenarioError) as error:
        read(content)
    return error.value.lines


def on_top(line):
    return f"{HEADER}{line}\n{FACTION}"


def rewarding(result):
    return f"{PROJECT}reward = [{result}]"


def factions(count):
    return HEADER + "".join(FACTION.replace("moles", f"f{number}") for number in range(count))


def cases(*rows):
    return [pytest.param(*row, id=" ".join(row[1:])) for row in rows]


@pytest.mark.parametrize(
    ("text", "key", "mend"),
    cases(
        ("", "format", "Start the file with: format = 1"),
        (GOOD.replace("format = 1", "format = 2"), "format", "Upgrade"),
        (GOOD.replace("format = 1", "format = true"), "format", "whole number"),
        ("format = 1", "ruleset", "Name one of: "),
        (GOOD.replace("warrens", "WARRENS"), "ruleset", "Did you mean “warrens”?"),
        (HEADER, "factions", "Add it"),
        (HEADER + "factions = []", "factions", "at least 1"),
        (GOOD.replace("[[factions]]", "[factions]"), "factions", "[[two]]"),
        (GOOD + "[[rules]]", "rules", "{braces}"),
        (on_top("gms = 0"), "gms", "1 or more"),
        (on_top('gms = "2"'), "gms", "without quotation marks"),
        (on_top('nod = "yes"'), "nod", "true or false"),
        (on_top("blurb = 1999-12-31"), "blurb", "in quotation marks"),
        (GOOD.replace("colour", "color"), "factions[1].color", "Did you mean “colour”?"),
        (GOOD.replace("#e0a030", "gold"), "factions[1].colour", '"#e0a030"'),
        (GOOD.replace("pick", "spade"), "factions[1].emblem", "lantern, pick"),
        (GOOD.replace("moles", "The Moles"), "factions[1].id", "lower-case"),
        (GOOD.replace("Moles", " "), "factions[1].name", "Write something"),
        (GOOD + FACTION, "factions[2].id", "already the id of factions[1]"),
        (GOOD + "stock = {tools = -1}", "factions[1].stock.tools", "0 or more"),
        (GOOD + 'parts = [{name = "A"}, {}]', "factions[1].parts[2].name", "Add it"),
        (on_top('seasons = [{name = "A"}, {name = "A"}]'), "seasons", "Tell them apart"),
        (GOOD + "[phases.counsel]\nminutes = 1", "phases", "Did you mean “council”?"),
        (GOOD + "[phases.Council]\nminutes = 1", "phases.Council", "lower-case"),
        (GOOD + "[phases.action]\nminutes = 0", "phases.action.minutes", "more than 0"),
        (GOOD + "[phases.action]\nminutes = nan", "phases.action.minutes", "1,440 or less"),
        (GOOD + BLIGHT, "clocks", 'id = "army"'),
        (CLOCKS + ARMY.replace("army", "scars"), "clocks[3].id", "another id"),
        (CLOCKS + "filled = 9", "clocks[2].filled", "Lower it"),
        (CLOCKS + "drift_every_minutes = 0.001", "clocks[2].drift_every_minutes", "0.01 or more"),
        (
            CLOCKS + 'triggers = [{at = 9, results = [{type = "scar"}]}]',
            "clocks[2].triggers[1].at",
            "Lower it",
        ),
        (
            CLOCKS + 'triggers = [{at = 1, results = [{type = "destroy_site"}]}]',
            "clocks[2].triggers[1].results[1].site",
            "Add it",
        ),
        (SITE + 'position = "safe"', "sites[1].position", "'controlled', 'risky' or"),
        (SITE + 'threat = "blihgt"', "sites[1].threat", "Did you mean “blight”?"),
        (SITE + f'threat = "army"\n{BLIGHT}{ARMY}hidden = true', "sites[1].threat", "public one"),
        (SITE + "findable = true", "sites[1].findable", "hidden = true"),
        (SITE + 'bad = [{type = "finish_project"}]', "sites[1].bad[1].type", "Take it out"),
        (PROJECT + 'faction = "voles"', "projects[1].faction", "Did you mean “moles”?"),
        (rewarding("{}"), "projects[1].reward[1]", "needs a “type”"),
        (rewarding('{type = "win"}'), "projects[1].reward[1]", "Use one of 'gain'"),
        (rewarding('{type = "gain"}'), "projects[1].reward[1].resource", "Add it"),
        (rewarding('{type = "tick", clok = "army"}'), "projects[1].reward[1].clok", "“clock”"),
        (rewarding('{type = "reduced_effect"}'), "projects[1].reward[1].type", "Take it out"),
        (
            rewarding('{type = "reveal_site", site = "well"}'),
            "projects[1].reward[1].site",
            "Add it first",
        ),
        (GOOD + DILEMMA * 2, "dilemmas[2].round", "another round"),
        (GOOD + DILEMMA.replace("= 1", "= 9"), "dilemmas[1].round", "add rounds"),
        (GOOD + DILEMMA.replace(', {label="B"}', ""), "dilemmas[1].options", "at least 2"),
        (GOOD + NOTE + "round = 9", "run_sheet[1].round", "add rounds"),
        (GOOD + NOTE + 'round = 1\nphase = "x"', "run_sheet[1].phase", "council, action"),
        (GOOD + '[rules]\nroutine = ["free"]', "rules.routine", "Take it out"),
        (on_top("blurb = “Dig”"), "line 4", "straight quotation marks"),
        (on_top("blurb = Dig"), "line 4", '"quotation marks"'),
        (on_top('title = "Again"'), "line 4", "each key once"),
        (on_top("\xa0gms = 2"), "line 4", "no-break space"),
        (f"```toml\n{GOOD}```", "line 1", "Markdown fence"),
        ('{"format": 1}', "line 1", "looks like JSON"),
    ),
)
def test_a_fault_is_told_by_file_key_and_mend(text, key, mend):
    [line] = refusal(text)
    assert line.startswith(f"my.toml: {key}: ")
    assert mend in line


def test_several_faults_are_told_at_once_up_to_a_limit():
    assert len(refusal(GOOD.replace("pick", "x").replace("#e0a030", "x"))) == 2
    assert len(refusal(factions(50).replace("pick", "x"))) == MOST_PROBLEMS


@pytest.mark.parametrize(
    "text",
    [
        GOOD + f"[phases.{'a' * 5000}]\nminutes = 1",
        GOOD + '[phases."a\\n\\u001b[2J"]\nminutes = 1',
        GOOD.replace("warrens", "a\\n\\u001b[2J" * 500),
        on_top("\x1b[2J" * 500),
    ],
    ids=["long key", "escape in a key", "escape in a value", "escape in a line"],
)
def test_a_complaint_is_one_short_printable_line(text):
    [line] = refusal(text)
    assert line.isprintable()
    assert len(line) < 400


def padded(size):
    return (GOOD + "#").encode().ljust(size, b"x")


@pytest.mark.parametrize(
    ("make", "limit", "words"),
    [
        (padded, limits.SCENARIO_BYTES, "over 1 MB"),
        (factions, 200, "factions: has too many entries. Keep it to 200."),
        (lambda seats: f"{GOOD}extra_seats = {seats - 2}", 2000, "2,001 seats in all"),
        (lambda length: on_top(f'blurb = "{"é" * length}"'), 2000, "2,000 characters"),
        (
            lambda rounds: on_top(f'seasons = [{{name="A"}}, {{name="B", rounds={rounds - 2}}}]'),
            100,
            "101 rounds",
        ),
    ],
    ids=["bytes", "factions", "seats", "characters", "rounds"],
)
def test_a_limit_can_be_reached_but_not_passed(make, limit, words):
    assert read(make(limit)).title == "Zoë’s Café"
    assert words in refusal(make(limit + 1))[0]


@pytest.mark.parametrize(
    ("text", "words"),
    cases(
        (GOOD + f"parts = [{'{},' * 60_000}]", "factions: brings the file to 60,0"),
        (on_top("seasons = [" + '{name = "A"},' * 101 + "]"), "seasons: has too many"),
        (GOOD + "a." * 5000 + "a = 1", "line 12: has too many dots"),
        (GOOD + "[" + '"a" . ' * 5000 + "a]", "line 12: has too many dots for a key"),
        (on_top(f"gms = {'9' * 5000}"), "line 4: has a number too long"),
        (f"format = 0x{'f' * 5000}", "line 1: has a number too long"),
        (on_top(f"gms = {'[' * 100_000}"), "nests lists too deeply"),
        (on_top('blurb = "a' + "\u0315\u0300" * 250_000 + '"'), "blurb: is too long"),
        (on_top('blurb = """' + '\\"""' * 200_000), "unclosed quote"),
    ),
)
def test_what_would_be_slow_to_read_is_turned_away_first(text, words):
    [line] = refusal(text)
    assert words in line


@pytest.mark.parametrize("quote", ['"', "'", '"""', "'''"])
def test_dots_and_digits_are_welcome_in_text_and_comments(quote):
    words = f"{'No. ' * 20}{'9' * 300}"
    assert read(on_top(f"blurb = {quote}{words}{quote} # it's {words}")).blurb == words


SAVED = {
    "UTF-8 with a BOM": GOOD.encode("utf-8-sig"),
    "two BOMs": codecs.BOM_UTF8 + GOOD.encode("utf-8-sig"),
    "UTF-16 LE with a BOM": codecs.BOM_UTF16_LE + GOOD.encode("utf-16-le"),
    "UTF-16 BE with a BOM": codecs.BOM_UTF16_BE + GOOD.encode("utf-16-be"),
    "UTF-16 LE": GOOD.encode("utf-16-le"),
    "UTF-16 BE": GOOD.encode("utf-16-be"),
    "Windows-1252": GOOD.encode("cp1252"),
    "CRLF": GOOD.replace("\n", "\r\n"),
    "CR": GOOD.replace("\n", "\r"),
    "CRLF converted twice": GOOD.replace("\n", "\r\r\n"),
    "a DOS end-of-file mark": GOOD + "\x1a",
    "decomposed accents": unicodedata.normalize("NFD", GOOD),
    "indented, with no last newline": GOOD.replace("\nname", " \n\tname").rstrip(),
}


@pytest.mark.parametrize("content", SAVED.values(), ids=SAVED)
def test_a_file_reads_the_same_however_it_was_saved(content):
    scenario = read(content)
    assert (scenario.title, scenario.factions[0].brief) == ("Zoë’s Café", "Dig.\nKeep digging.")
    assert scenario == read(GOOD)


def test_accents_are_composed_all_through_a_long_text():
    words = "déjà vu, " * 200 + "é"
    assert read(unicodedata.normalize("NFD", on_top(f'blurb = "{words}"'))).blurb == words


UNREADABLE = {
    "Windows-1251": GOOD.replace("Zoë’s Café", "Подземелье").encode("cp1251"),
    "half UTF-8": GOOD.encode() + "# café".encode("cp1252"),
    "cut-off UTF-16": GOOD.encode("utf-16")[:-1],
    "a word processor's file": b"PK\x03\x04\x14\x00\x06\x00",
}


@pytest.mark.parametrize("content", UNREADABLE.values(), ids=UNREADABLE)
def test_what_would_come_out_garbled_is_refused(content):
    assert refusal(content) == ("my.toml: is not readable text. Save it as plain text in UTF-8.",)


def toml(value):
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key} = {toml(each)}" for key, each in value.items()) + "}"
    return f"[{', '.join(map(toml, value))}]" if isinstance(value, list) else json.dumps(value)


def places(value, path=()):
    for step, inner in value.items() if isinstance(value, dict) else enumerate(value):
        yield (*path, step)
        if isinstance(inner, dict | list):
            yield from places(inner, (*path, step))


SAMPLE = tomllib.loads((installed()["warrens"].bundled / "first-night.toml").read_text("utf-8"))
ODD_VALUES = [None, "", "x", "army", 0, -1, 10**30, 0.5, True, [], [[]], ["x"], {}, {"type": []}]


@settings(max_examples=400, deadline=None, derandomize=True, database=None)
@given(st.sampled_from(list(places(SAMPLE))), st.sampled_from(ODD_VALUES))
def test_any_one_wrong_value_is_refused_by_key_or_makes_a_game_that_starts(path, value):
    within = document = copy.deepcopy(SAMPLE)
    for step in path[:-1]:
        within = within[step]
    if value is None:
        del within[path[-1]]
    else:
        within[path[-1]] = value
    try:
        scenario = read("\n".join(f"{key} = {toml(each)}" for key, each in document.items()))
    except ScenarioError as error:
        lines = error.lines
    else:
        Evening(scenario).send("gm", "game.start")
        return
    assert all(re.fullmatch(r"my\.toml: [\w.\[\]]+: .+[.?1]", line) for line in lines), lines


def section(heading):
    return re.search(rf"^#+ {re.escape(heading)}\n(.*?)^##", MANUAL, re.M | re.S)[1]


def models_in(annotation):
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        yield annotation
        inner = [field.annotation for field in annotation.model_fields.values()]
    else:
        inner = get_args(annotation)
    for each in inner:
        yield from models_in(each)


HEADINGS = {
    "Scenario": "Top level",
    "FactionSetup": "`[[factions]]`",
    "PartSetup": "A part",
    "SeasonSetup": "`[[seasons]]`",
    "PhaseSetup": "`[phases]`",
    "ClockSetup": "`[[clocks]]`",
    "TriggerSetup": "A trigger",
    "SiteSetup": "`[[sites]]`",
    "ProjectSetup": "`[[projects]]`",
    "DilemmaSetup": "`[[dilemmas]]`",
    "OptionSetup": "An option",
    "EndingSetup": "`[[endings]]`",
    "RunNoteSetup": "`[[run_sheet]]`",
    "Rules": "`[rules]`",
}
MODELS = {model.__name__: model for model in models_in(warrens.Scenario)}


def test_the_manuals_example_is_a_game_and_its_complaint_is_real():
    example = re.search(r"```toml\n(.*?)```", MANUAL, re.S)[1]
    evening = Evening(read(example))
    evening.send("gm", "game.start")
    evening.send("Marta", "project.start", name="A Stronger Door")
    [line] = refusal(example.replace("blight", "blihgt"))
    assert line.removeprefix("my") in MANUAL


@pytest.mark.parametrize(("name", "heading"), HEADINGS.items())
def test_the_manual_has_each_sections_keys_and_defaults(name, heading):
    rows = re.findall(r"^\| (`.*?) \| (.*?) \|", section(heading), re.M)
    told = {key: default for keys, default in rows for key in re.findall(r"`(\w+)`", keys)}
    fields = MODELS[name].model_fields
    sections = set(re.findall(r"^## `\[+(\w+)", MANUAL, re.M)) if name == "Scenario" else set()
    assert told.keys() | sections == fields.keys()
    for key, default in told.items():
        assert (default == "required") == fields[key].is_required(), key
        if default.startswith("`") and not default.startswith("`rules."):
            value = tomllib.loads(f"value = {default.strip('`')}")["value"]
            assert TypeAdapter(fields[key].annotation).validate_python(value) == fields[key].default


def test_the_manual_has_every_other_key_result_and_emblem():
    words = set(EMBLEMS)
    for model in get_args(AnyResult):
        words |= set(get_args(model.model_fields["type"].annotation))
    # A scenario cannot use a roll's rewards, and so has no need of their keys.
    for name in MODELS.keys() - HEADINGS.keys() - {"Build", "Hurry"}:
        words |= MODELS[name].model_fields.keys()
    assert [word for word in words if not re.search(f'`"?{word}"?`', MANUAL)] == []
