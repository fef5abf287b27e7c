"""From bytes to text. Only UTF says what it is, so any other encoding is a guess, and is told."""

import codecs
import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from itertools import pairwise

from charset_normalizer import from_bytes

from roundkeeper.engine.refusal import Refusal
from roundkeeper.roster.headings import is_heading_word

_UNICODE = {"utf-8": "Unicode (UTF-8)", "utf-16": "Unicode (UTF-16)", "utf-32": "Unicode (UTF-32)"}
_OLDER = {
    "cp1252": "Western European (Windows)",
    "cp1250": "Central European (Windows)",
    "mac_roman": "Western European (Mac)",
    "cp850": "Western European (DOS)",
    "iso8859_2": "Central European (ISO)",
    "cp1254": "Turkish",
    "cp1257": "Baltic",
    "cp1251": "Cyrillic (Windows)",
    "cp1253": "Greek",
    "koi8_r": "Cyrillic (KOI8)",
    "cp1255": "Hebrew",
    "cp1256": "Arabic",
    "cp932": "Japanese",
    "gb18030": "Chinese, simplified",
    "cp950": "Chinese, traditional",
    "cp949": "Korean",
}
"""The likeliest first."""
ENCODINGS = _UNICODE | _OLDER

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_WORD = re.compile(r"[A-Za-z\x80-\U0010ffff]+")
_PUNCTUATION = re.compile(r"^[\s“„«‘¿¡€£–—•]+|[\s”“»’€°–—…]+$")
_SAMPLE_BYTES = 20_000


def decode(content: bytes, given: str | None) -> tuple[str, str, tuple[str, ...]]:
    """The text, its encoding, and any doubt about that."""
    if given and given not in ENCODINGS:
        raise Refusal("malformed", f"No such encoding. Use one of: {', '.join(ENCODINGS)}.")
    encoding = given or _wide(content) or "utf-8"
    if encoding == "utf-16" and not content.startswith(tuple(_MARKS)):
        little = content[1::2].count(0) >= content[::2].count(0)
        content = (codecs.BOM_UTF16_LE if little else codecs.BOM_UTF16_BE) + content
    content = content.removeprefix(codecs.BOM_UTF8)
    if given or encoding != "utf-8" or _is_utf8(content):
        return content.decode(encoding, "replace"), encoding, ()

    # Rows added by another program can differ from the rest, so each line is taken by itself.
    lines = [(line, _is_utf8(line)) for line in content.splitlines(keepends=True)]
    sample = b"".join(line for line, is_utf8 in lines if not is_utf8)[:_SAMPLE_BYTES]
    encoding = _likeliest(sample.rpartition(b"\n")[0] if len(sample) == _SAMPLE_BYTES else sample)
    mixed = 4 * sum(is_utf8 and not line.isascii() for line, is_utf8 in lines) >= sum(
        not is_utf8 for _, is_utf8 in lines
    )
    text = "".join(
        line.decode("utf-8" if is_utf8 and mixed else encoding, "replace")
        for line, is_utf8 in lines
    )
    examples = list(dict.fromkeys(_accented(sample.decode(encoding, "replace"))))[:4]
    doubt = (
        f"The file does not name its encoding, so it was read as {ENCODINGS[encoding]}."
        f" If “{', '.join(word[:30] for word in examples)}” looks wrong, choose another encoding."
    )
    return text, encoding, (doubt,)


def _wide(content: bytes) -> str | None:
    marked = next((name for mark, name in _MARKS.items() if content.startswith(mark)), None)
    head = content[:1024]
    lopsided = abs(head[::2].count(0) - head[1::2].count(0)) > max(1, len(head) // 20)
    return marked or ("utf-16" if lopsided else None)


def _is_utf8(content: bytes) -> bool:
    with suppress(UnicodeDecodeError):
        content.decode()
        return True
    return False


def _likeliest(sample: bytes) -> str:
    """Detectors go by prose, and a short list of names is none. So spelling comes first."""
    oddness = {}
    for encoding in _OLDER:
        with suppress(UnicodeDecodeError):
            oddness[encoding] = sum(map(_oddness, _accented(sample.decode(encoding))))
    least = min(oddness.values())
    plausible = [encoding for encoding in oddness if oddness[encoding] == least]
    if all(map(_is_latin, _accented(sample.decode(plausible[0])))):
        return plausible[0]
    detected = from_bytes(sample, cp_isolation=plausible).best()
    return detected.encoding if detected and detected.encoding in plausible else plausible[0]


def _accented(text: str) -> Iterator[str]:
    return (word for word in _WORD.findall(text) if not word.isascii())


def _script(letter: str) -> str:
    script = unicodedata.name(letter, "").partition(" ")[0]
    return "CJK" if script.startswith(("HIRAGANA", "KATAKANA")) else script


def _is_latin(word: str) -> bool:
    return all(_script(letter) == "LATIN" for letter in word if letter.isalpha())


def _oddness(word: str) -> int:
    """How many things about a word no language would write."""
    if is_heading_word(word):
        return -2
    word = re.sub(r"(?<=\b[ODdLl])’|’(?=s\b)|\s", " ", _PUNCTUATION.sub("", word))
    letters = [each for each in word if each.isalpha()]
    scripts = set(map(_script, letters))
    odd = len(word.replace(" ", "")) - len(letters) + max(0, len(scripts) - 1)
    odd += sum(
        before.islower() and after.isupper() and not (before + after).isascii()
        for before, after in pairwise(word)
    )
    odd += word[1:2].isupper() and word[2:].islower() and not word[1].isascii()
    odd += scripts == {"LATIN"} and len(letters) > 2 and not any(map(str.isascii, letters))
    return odd + ("HALFWIDTH" in scripts)
