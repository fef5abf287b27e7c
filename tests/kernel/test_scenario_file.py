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

from roundkeeper.common import limits
from roundkeeper.features.factions.emblems import EMBLEMS
from roundkeeper.kernel.effects import Effect
from roundkeeper.kernel.feature import defined_by
from roundkeeper.kit.testing import InMemoryGame
from roundkeeper.rulesets import installed
from roundkeeper.rulesets.warrens import WARRENS
from roundkeeper.rulesets.warrens import scenario as warrens
from roundkeeper.scenario_file import MOST_PROBLEMS, ScenarioError, read_scenario

DOCS = Path(__file__).parents[2] / "docs"
PAGES = ("scenarios.md", "staging.md", "api-scenario-warrens.md")
MANUAL = "".join((DOCS / page).read_text("utf-8") for page in PAGES)
EXAMPLE = "\n".join(re.findall(r"```toml\n(.*?)```", MANUAL, re.S))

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
CAVE = '[[sites]]\nid = "cave"\nname = "Cave"\nresource = "tools"\nhidden = true\n'
WAY = '[[passages]]\nbetween = ["well", "cave"]\n'
PASSAGE = SITE + CAVE + WAY
PROP = '[[props]]\nid = "tin"\nname = "Tin"\n'
PUZZLE = '[[puzzles]]\nid = "lock"\nname = "Lock"\ntext = "?"\nanswers = ["7"]\n'
VOTE = '[[votes]]\nid = "go"\nquestion = "Go?"\noptions = [{label="A"}, {label="B"}]\n'
NEWS, TICK = '{type = "news", text = "Hark."}', '{type = "tick", clock = "army"}'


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


def scene(name, *results, when=None):
    trigger = f"when = {{{when}}}\n" if when else ""
    return f'[[scenes]]\nid = "{name}"\nname = "S"\n{trigger}results = [{", ".join(results)}]\n'


def naming(noun, name):
    kind = "reveal_passage" if noun == "passage" else noun
    return f'{{type = "{kind}", {noun} = "{name}"}}'


def timed(when):
    return GOOD + scene("a", NEWS, when=when)


def patrolling(route):
    return f'{SITE}{CAVE}{BLIGHT}{ARMY}front = {{style = "patrol", route = {route}}}'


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
        (GOOD + "[[rules]]", "rules", "curly braces"),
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
        (rewarding('{type = "win"}'), "projects[1].reward[1]", "'tick'"),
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
        (GOOD + NOTE + 'round = 1\nscene = "x"', "run_sheet[1].scene", "no scene “x”"),
        (GOOD + '[rules]\nroutine = ["free"]', "rules.routine", "Take it out"),
        (on_top("crew_size = 3"), "crew_size", "4 or more"),
        (GOOD + "extra_seats = 1201", "crew_size", "makes 201 crews. Raise it"),
        (f"{GOOD}extra_seats = 8\n{FACTION.replace('moles', 'moles-2')}", "factions", "Change it"),
        (on_top("balanced_for = 0"), "balanced_for", "1 or more"),
        (on_top("balanced_for = 1") + "extra_seats = 378", "balanced_for", "1,008 segments"),
        (SITE + "x = 50", "sites[1]", "Give both, or neither"),
        (SITE + "x = 50\ny = 101", "sites[1].y", "100 or less"),
        (SITE + "sturdiness = 0", "sites[1].sturdiness", "1 or more"),
        (SITE + f"bad = [{naming('scene', 'a')}]", "sites[1].bad[1].scene", "Add it first"),
        (GOOD + '[[map.regions]]\nname = "R"\ntop = 100', "map.regions[1]", "top under bottom"),
        (GOOD + '[map]\nimage = "My Map.png"', "map.image", "lower-case"),
        (PASSAGE.replace('"cave"]', '"cove"]'), "passages[1].between", "Did you mean “cave”?"),
        (PASSAGE.replace('"cave"]', '"well"]'), "passages[1].between", "Name two"),
        (PASSAGE.replace(', "cave"]', "]"), "passages[1].between", "at least 2"),
        (PASSAGE + WAY, "passages[2]", "Take one out"),
        (PASSAGE + "findable = true", "passages[1]", "hidden = true"),
        (PASSAGE + f"results = [{NEWS}]", "passages[1]", "Add hidden = true"),
        (
            PASSAGE + 'hidden = true\nresults = [{type = "tick"}]',
            "passages[1].results[1].clock",
            "Add it",
        ),
        (CLOCKS + 'front = {style = "wall"}', "clocks[2].front.style", "'border' or 'patrol'"),
        (patrolling(["well"]), "clocks[2].front.route", "two sites or more"),
        (patrolling(["well", "wall"]), "clocks[2].front.route", "Did you mean “well”?"),
        (patrolling(["well", "cave"]), "clocks[2].front.route", "Name a public one"),
        (PROJECT + 'site = "well"', "projects[1].site", "Add it first"),
        (f'{PROJECT}site = "cave"\n{CAVE}', "projects[1].site", "Name a public one"),
        (GOOD + PROP * 2, "props[2].id", "Change one"),
        (GOOD + PROP + 'use = "twice"', "props[1].use", "'once', 'faction' or 'always'"),
        (
            f"{GOOD}{PUZZLE}{PROP}results = [{naming('puzzle', 'lok')}]",
            "props[1].results[1].puzzle",
            "Did you mean “lock”?",
        ),
        (GOOD + PUZZLE * 2, "puzzles[2].id", "Change one"),
        (GOOD + PUZZLE.replace('"7"', '"?!"'), "puzzles[1].answers", "Give each some"),
        (GOOD + PUZZLE.replace('"7"', "7"), "puzzles[1].answers[1]", "in quotation marks"),
        (GOOD + PUZZLE + "tries = 0", "puzzles[1].tries", "1 or more"),
        (GOOD + PUZZLE + 'solved = [{type = "gain"}]', "puzzles[1].solved[1].resource", "Add it"),
        (GOOD + PUZZLE + 'failed = [{type = "build"}]', "puzzles[1].failed[1].type", "Take it out"),
        (GOOD + VOTE * 2, "votes[2].id", "Change one"),
        (GOOD + VOTE.replace(', {label="B"}', ""), "votes[1].options", "at least 2"),
        (
            GOOD + VOTE.replace('"B"', '"B", results=[{type="contempt", faction="mole"}]'),
            "votes[1].options[2].results[1].faction",
            "Did you mean “moles”?",
        ),
        (GOOD + DILEMMA + 'vote = {each = "crew"}', "dilemmas[1].vote.each", "or 'faction'"),
        (GOOD + DILEMMA + "vote = true", "dilemmas[1].vote", "curly braces"),
        (GOOD + scene("a", NEWS) * 2, "scenes[2].id", "Change one"),
        (GOOD + scene("a"), "scenes[1].results", "at least 1"),
        (GOOD + scene("a", naming("vote", "go")), "scenes[1].results[1].vote", "Add it first"),
        (
            PASSAGE + scene("a", naming("passage", "well-cave")),
            "scenes[1].results[1].passage",
            "Did you mean “well/cave”?",
        ),
        (
            GOOD + scene("a", '{type = "music", volume = 101}'),
            "scenes[1].results[1].volume",
            "100 or less",
        ),
        (timed(" "), "scenes[1].when", "needs one of"),
        (timed('clock = "army"'), "scenes[1].when", "clock with at"),
        (timed("round = 1, minute = 5"), "scenes[1].when", "or minute"),
        (timed('clock = "amry", at = 1'), "scenes[1].when.clock", "Did you mean “army”?"),
        (timed('clock = "army", at = 9'), "scenes[1].when.at", "Lower it"),
        (timed("round = 9"), "scenes[1].when.round", "add rounds"),
        (timed('phase = "acton"'), "scenes[1].when.phase", "Did you mean “action”?"),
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


PLAY_A, PLAY_B, AT_SEVEN = naming("scene", "a"), naming("scene", "b"), 'clock = "army", at = 7'
LOOPS = {
    "scene “a” → scene “a”": GOOD + scene("a", PLAY_A),
    "scene “a” → scene “b” → scene “a”": GOOD + scene("a", PLAY_B) + scene("b", PLAY_A),
    "scene “a” → clock “army” → scene “a”": GOOD + scene("a", TICK, when=AT_SEVEN),
    "scene “a” → clock “blight” → clock “army” → scene “a”": (
        f"{GOOD}{BLIGHT}triggers = [{{at = 1, results = [{TICK}]}}]\n"
        f"{ARMY}triggers = [{{at = 1, results = [{PLAY_A}]}}]\n"
        + scene("a", TICK.replace("army", "blight"))
    ),
    "scene “a” → passage “well/cave” → scene “a”": (
        f"{PASSAGE}hidden = true\nresults = [{PLAY_A}]\n"
        + scene("a", naming("passage", "well/cave"))
    ),
}


@pytest.mark.parametrize("way", LOOPS)
def test_a_scene_that_would_trigger_itself_is_refused_with_the_way_round(way):
    line = refusal(LOOPS[way])[0]
    assert line == f"my.toml: scenes[1]: would trigger itself: {way}. Break the circle."


def test_only_the_scenes_in_a_loop_are_blamed():
    [line] = refusal(GOOD + scene("a", PLAY_B) + scene("b", PLAY_B))
    assert line.startswith("my.toml: scenes[2]: ")


NO_LOOPS = {
    "it pushes its own clock back": scene("a", TICK.replace("}", ", by = -1}"), when=AT_SEVEN),
    "two ways lead to one scene": scene("a", PLAY_B, TICK) + scene("b", NEWS, when=AT_SEVEN),
    "a vote comes between": (
        VOTE.replace('"B"', f'"B", results=[{PLAY_A}]') + scene("a", naming("vote", "go"))
    ),
    "a puzzle comes between": (
        f"{PUZZLE}failed = [{PLAY_A}]\n" + scene("a", naming("puzzle", "lock"))
    ),
}


@pytest.mark.parametrize("text", NO_LOOPS.values(), ids=NO_LOOPS)
def test_a_scene_that_cannot_run_away_is_accepted_and_plays_once(text):
    game = InMemoryGame(WARRENS, read(GOOD + text))
    game.send("gm", "game.start")
    game.send("gm", "scene.play", scene="a")
    assert game.record("scene", "a")["played"] == 1


def chain_of_scenes(length, last):
    results = [naming("scene", f"s{number + 1}") for number in range(length - 1)] + [last]
    return GOOD + "".join(scene(f"s{n}", *[each] * 30) for n, each in enumerate(results))


def test_the_longest_loop_is_told_briefly():
    lines = refusal(chain_of_scenes(limits.SCENES, naming("scene", "s0")))
    assert len(lines) == MOST_PROBLEMS
    assert all("would trigger itself" in line and len(line) < 400 for line in lines)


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
        (lambda n: f"{on_top('crew_size = 10')}extra_seats = {n - 2}", 2000, "2,001 seats in all"),
        (lambda length: chain_of_scenes(length, NEWS), 100, "scenes: has too many entries"),
        (
            lambda props: GOOD + "".join(PROP.replace("tin", f"p{n}") for n in range(props)),
            200,
            "props: has too many entries",
        ),
        (lambda length: on_top(f'blurb = "{"é" * length}"'), 2000, "2,000 characters"),
        (
            lambda rounds: on_top(f'seasons = [{{name="A"}}, {{name="B", rounds={rounds - 2}}}]'),
            100,
            "101 rounds",
        ),
    ],
    ids=["bytes", "factions", "seats", "scenes", "props", "characters", "rounds"],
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
    "Windows-1252": GOOD.encode("cp1252"),
    "Windows-1250": GOOD.replace("Zoë’s Café", "Łódź").encode("cp1250"),
    "UTF-16": GOOD.encode("utf-16"),
    "UTF-16 with no mark": "format = 1".encode("utf-16-le"),
    "half UTF-8": GOOD.encode() + "# café".encode("cp1252"),
    "a word processor's file": b"PK\x03\x04\x14\x00\x06\x00",
}


@pytest.mark.parametrize("content", UNREADABLE.values(), ids=UNREADABLE)
def test_what_would_come_out_garbled_is_refused(content):
    (line,) = refusal(content)
    assert line.startswith("my.toml: is not text in UTF-8.")
    assert "Save As" in line


def toml(value):
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key} = {toml(each)}" for key, each in value.items()) + "}"
    return f"[{', '.join(map(toml, value))}]" if isinstance(value, list) else json.dumps(value)


def places(value, path=()):
    for step, inner in value.items() if isinstance(value, dict) else enumerate(value):
        yield (*path, step)
        if isinstance(inner, dict | list):
            yield from places(inner, (*path, step))


FIRST_NIGHT = (installed()["warrens"].bundled / "first-night.toml").read_text("utf-8")
SAMPLES = [tomllib.loads(text) for text in (FIRST_NIGHT, f"balanced_for = 1\n{EXAMPLE}")]
ODD_VALUES = [None, "", "x", "army", 0, -1, 10**30, 0.5, True, [], [[]], ["x"], {}, {"type": []}]


@pytest.mark.parametrize("sample", SAMPLES, ids=["first-night", "the manual's, scaled"])
@settings(max_examples=250, deadline=None, derandomize=True, database=None)
@given(data=st.data(), value=st.sampled_from(ODD_VALUES))
def test_any_one_wrong_value_is_refused_by_key_or_makes_a_game_that_starts(sample, data, value):
    path = data.draw(st.sampled_from(list(places(sample))))
    within = document = copy.deepcopy(sample)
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
        InMemoryGame(WARRENS, scenario).send("gm", "game.start")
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
    "FactionSetup": "`factions`",
    "PartSetup": "`factions.parts`",
    "SeasonSetup": "`seasons`",
    "PhaseSetup": "`phases`",
    "ClockSetup": "`clocks`",
    "TriggerSetup": "`clocks.triggers`",
    "SiteSetup": "`sites`",
    "ProjectSetup": "`projects`",
    "DilemmaSetup": "`dilemmas`",
    "OptionSetup": "`votes.options`",
    "EndingSetup": "`endings`",
    "RunNoteSetup": "`run_sheet`",
    "Rules": "`rules`",
    "MapSetup": "`map`",
    "Region": "`map.regions`",
    "Front": "`clocks.front`",
    "PassageSetup": "`passages`",
    "PropSetup": "`props`",
    "PuzzleSetup": "`puzzles`",
    "VoteSetup": "`votes`",
    "Voting": "`dilemmas.vote`",
    "SceneSetup": "`scenes`",
    "SceneTrigger": "`scenes.when`",
    "UploadSetup": "`uploads`",
}
MODELS = {model.__name__.partition("[")[0]: model for model in models_in(warrens.Scenario)}


def test_the_manuals_example_is_a_game_and_its_complaints_are_real():
    game = InMemoryGame(WARRENS, read(EXAMPLE))
    game.send("gm", "game.start")
    game.send("Marta", "project.start", name="A Stronger Door")
    game.send("Marta", "prop.open", key=game.record("prop", "label")["key"])
    game.send("Marta", "puzzle.answer", puzzle="riddle cooks", answer="Coal!")
    for _ in range(3):
        game.send("gm", "phase.next")
    assert {site["id"] for site in game.view("Piet", "site")} == {"pantry", "coal-hole"}
    assert game.view("Piet", "vote")[0]["question"] == "Put out the candle?"
    for faulty in (EXAMPLE.replace("blight", "blihgt"), GOOD + scene("alarm", TICK, when=AT_SEVEN)):
        [line] = refusal(faulty)
        assert line.removeprefix("my") in MANUAL


def test_the_manuals_crews_are_the_ones_that_are_made():
    players, crews = re.findall(r"^\| (?:Players|Crews) \| (.*) \|$", section("Crews"), re.M)
    for count, sizes in zip(players.split(" | "), crews.split(" | "), strict=True):
        made = read(f"{GOOD}extra_seats = {count}").crews()
        assert ", ".join(str(len(crew.seats)) for crew in made) == sizes


@pytest.mark.parametrize(
    ("settings", "cost", "ticks", "earner"),
    [
        ('faction = "moles"\nonce = true', 3, -3, "moles"),
        ('faction = "voles"\nonce = true', 1, -1, None),
        ('faction = "moles"', 1, -1, None),
        ("once = true", 1, -1, None),
    ],
    ids=["a banner's, once", "a small faction's", "a banner's, again and again", "anyone's"],
)
def test_a_project_is_scaled_only_if_several_crews_build_it_once(settings, cost, ticks, earner):
    scenario = read(
        f"{on_top('balanced_for = 2')}extra_seats = 18\n{FACTION.replace('moles', 'voles')}"
        f"{PROJECT.removeprefix(GOOD)}{settings}\n"
        'reward = [{type = "tick", clock = "army", by = -1}, {type = "gain", resource = "tools"}]'
    )
    [project] = scenario.as_played().projects
    tick, gain = project.reward
    assert scenario.scale == 4
    assert (project.cost or scenario.rules.project_cost).tools == cost
    assert (tick.by, gain.amount, gain.faction) == (ticks, 1, earner)


@pytest.mark.parametrize(("name", "heading"), HEADINGS.items())
def test_the_manual_has_each_sections_keys_and_defaults(name, heading):
    told = dict(re.findall(r"^\| `(\w+)` \| (.*?) \|", section(heading), re.M))
    fields = MODELS[name].model_fields
    assert told.keys() == fields.keys()
    for key, default in told.items():
        assert (default == "required") == fields[key].is_required(), key
        if default.startswith("`"):
            value = tomllib.loads(f"value = {default.strip('`')}")["value"]
            parse = TypeAdapter(fields[key].annotation).validate_python
            assert parse(value) == parse(fields[key].default), key


def test_the_manual_has_every_other_key_result_and_emblem():
    words = set(EMBLEMS)
    for model in (
        m for m in defined_by(installed()["warrens"].features, Effect) if "type" in m.model_fields
    ):
        words |= set(get_args(model.model_fields["type"].annotation))
    # A scenario cannot use a roll's rewards, and so has no need of their keys.
    for name in MODELS.keys() - HEADINGS.keys() - {"Build", "Hurry"}:
        words |= MODELS[name].model_fields.keys()
    assert [word for word in words if not re.search(f'`"?{word}"?`', MANUAL)] == []
