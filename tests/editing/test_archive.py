"""Reading a scenario that comes with its uploads."""

import io
import zipfile

import pytest
from click.testing import CliRunner

from roundkeeper.cli import main
from roundkeeper.common import limits
from roundkeeper.common.refusal import Refusal
from roundkeeper.editing import archive
from roundkeeper.editing.documents import read_document
from tests.support.media import SVG, sound
from tests.support.small_game import TOML

SCENARIO = TOML + '\n[uploads]\ntheme = { file = "uploads/thème.mp3" }\n'
WHOLE = {"archive.json": '{"format": 1}', "scenario.toml": SCENARIO, "uploads/thème.mp3": sound()}


def zipped(members, method=zipfile.ZIP_DEFLATED):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", method) as writer:
        for name, content in members.items():
            if content is not None:
                writer.writestr(name, content)
    return file.getvalue()


def declaring(size, content):
    """The same archive, saying that its last member unpacks to this size."""
    at = content.rindex(b"PK\x01\x02") + 24
    return content[:at] + size.to_bytes(4, "little") + content[at + 4 :]


def uploads_in(content):
    with archive.opened(io.BytesIO(content), "ours") as file:
        return {name: each.content for name, each in file.uploads(read_document(file.toml, "ours"))}


def test_it_opens_as_windows_or_macos_zips_it_again():
    windows = {f"Our Game\\{name}".replace("/", "\\").upper(): each for name, each in WHOLE.items()}
    macos = {"ours/": b"", "ours/.DS_Store": b"\0"}
    for name, each in WHOLE.items():
        macos[f"ours/{name}".replace("è", "e\N{COMBINING GRAVE ACCENT}")] = each
        macos[f"__MACOSX/ours/._{name}"] = b"\0\5\26\7"
    assert uploads_in(zipped(windows)) == uploads_in(zipped(macos)) == {"theme": sound()}


def naming(count):
    lines = (f'u{number} = {{ file = "uploads/thème.mp3" }}\n' for number in range(count))
    return {"scenario.toml": f"{TOML}\n[uploads]\n{''.join(lines)}"}


BAD = {
    "its end is missing": lambda: zipped(WHOLE)[:-30],
    "is not a scenario": lambda: zipped({"word/document.xml": "<w/>"}),
    "is a game’s backup": lambda: zipped({"backup.json": "{}"}),
    "more than one scenario": lambda: zipped(WHOLE | {"old/archive.json": "{}"}),
    "newer Roundkeeper": lambda: zipped({"archive.json": '{"format": 2}'}),
    "archive.json cannot be read": lambda: zipped(WHOLE | {"archive.json": '{"format": "1"}'}),
    "thème.mp3 is missing": lambda: zipped(WHOLE | {"uploads/thème.mp3": None}),
    "thème.mp3: That file’s format is SVG": lambda: zipped(WHOLE | {"uploads/thème.mp3": SVG}),
    "packed in an unusual way": lambda: zipped(WHOLE, zipfile.ZIP_BZIP2),
    "scenario.toml is over 1 MB": lambda: zipped(WHOLE | {"scenario.toml": " " * 2**21}),
    "thème.mp3 is over 30 MB": lambda: declaring(limits.AUDIO_BYTES + 1, zipped(WHOLE)),
    "Unpacked, ours is over 200 MB": lambda: declaring(2**31, zipped(WHOLE)),
    "ours is over 200 MB": lambda: declaring(limits.AUDIO_BYTES, zipped(WHOLE | naming(7))),
    "thème.mp3 cannot be unpacked": lambda: declaring(10, zipped(WHOLE)),
    "over 100 uploads": lambda: zipped(WHOLE | naming(101)),
    "holds over 1,000 files": lambda: zipped(WHOLE | {str(n): "" for n in range(1_000)}),
    "over 1,000 files": lambda: zipped({f"{n:60000}": "" for n in range(10)}),
}


@pytest.mark.parametrize("words", BAD)
def test_a_bad_archive_is_refused_for_what_it_is(words):
    with pytest.raises(Refusal, match=words):
        uploads_in(BAD[words]())


def test_the_command_checks_an_archive_and_warns_of_plain_toml_that_names_files(tmp_path):
    def checked(content):
        (tmp_path / "ours").write_bytes(content)
        result = CliRunner().invoke(main, ["check", str(tmp_path / "ours")])
        assert result.exit_code == 0, result.output
        return result.output

    assert checked(zipped(WHOLE)).endswith(", 1 upload.\n")
    assert "uploads.theme: its file does not come with plain TOML" in checked(SCENARIO.encode())
