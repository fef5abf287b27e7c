"""A ruleset in another package brings its own translations, made as the manual says."""

import re
import shlex
import subprocess
import sys

from tests.support.packages import ROOT, SCENARIO, add_package

SOURCE = """
from importlib.resources import files
from roundkeeper import kit

{catalogue}
QUIET = marked("Quiet", "of a barn")
NEVER = marked("Never.")


class Hoot(kit.Command):
    type = "owl.hoot"
    times: kit.Count

    def apply(self, table):
        if not self.times:
            raise kit.Refusal("malformed", NEVER)
        table.say(kit.EVERYONE, trn("{{count}} hoot.", "{{count}} hoots.", self.times))
        table.say(kit.EVERYONE, QUIET)


RULESET = kit.Ruleset(id="owls", bundled=files(__name__), commands=(Hoot,), catalogue=CATALOGUE)
"""
GERMAN = {
    'msgid "Quiet"\nmsgstr ""': 'msgid "Quiet"\nmsgstr "Still"',
    'msgid "Never."\nmsgstr ""': 'msgid "Never."\nmsgstr "Niemals."',
    'msgstr[0] ""\nmsgstr[1] ""': 'msgstr[0] "Ein Ruf."\nmsgstr[1] "{count} Rufe."',
}


def from_the_manual(language):
    section = (ROOT / "docs/languages.md").read_text().partition("## A ruleset in")[2]
    return re.search(rf"```{language}\n(.*?)```", section, re.DOTALL)[1]


def test_a_package_is_played_in_the_languages_that_it_has_in_full(tmp_path, start_hub):
    folder = tmp_path / "packages"
    source = SOURCE.format(catalogue=from_the_manual("python"))
    add_package(folder, "owls", source, {"owls": SCENARIO.format(id="owls")})
    locales = folder / "guest_owls/locales"
    locales.mkdir()
    for line in from_the_manual("sh").splitlines():
        command = [sys.executable, "-m", "babel.messages.frontend", *shlex.split(line)[1:]]
        subprocess.run(command, cwd=locales.parent, check=True, capture_output=True)
    text = (locales / "de.po").read_text()
    (locales / "fr.po").write_text(text)
    for blank, translated in GERMAN.items():
        text = text.replace(blank, translated)
    (locales / "de.po").write_text(text)

    hub = start_hub(packages=folder)
    refused = hub.admin.request(
        "POST", "/api/v1/games", json={"scenario": "owls", "language": "fr"}
    )
    assert refused.status_code == 400
    assert re.findall(r"\b(?:en|de)\b", refused.json()["error"]["message"]) == ["en", "de"]

    gm = hub.new_game(toml=f'language = "de"\n{SCENARIO.format(id="owls")}').client("gm")
    assert gm.post("owl.hoot", times=0).json()["error"]["message"] == "Niemals."
    gm.send("owl.hoot", times=1200)
    assert gm.request("GET", "/api/v1/history").json()["story"][0]["lines"] == [
        "1.200 Rufe.",
        "Still",
    ]
