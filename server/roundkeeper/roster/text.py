"""From a text file to rows and cells."""

import codecs
import csv
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

import chardet

from roundkeeper.common.refusal import Refusal
from roundkeeper.i18n import marked, tr, translated
from roundkeeper.roster import limits
from roundkeeper.roster.encodings import ENCODINGS
from roundkeeper.roster.grid import Grid, rows_of
from roundkeeper.roster.reading import Separator
from roundkeeper.roster.vocabulary import heading_of, is_only_a_heading

_BY_CODEC = {codecs.lookup(name).name: name for name in ENCODINGS}
_BY_CODEC |= {"utf-8-sig": "utf-8", "ascii": "utf-8"}
_CHARACTERS: dict[Separator, str] = {"tab": "\t", "semicolon": ";", "comma": ",", "bar": "|"}
_LINE = re.compile(r"[^\r\n\u2028\x85]*(?:\r*\n|[\r\u2028\x85]|$)")
_SAMPLE_LINES = 200
_SAMPLE_WORDS = 8

csv.field_size_limit(limits.FILE_BYTES)


def decode(content: bytes, given: str | None) -> tuple[str, str, tuple[str, ...]]:
    """The text, its encoding, and any doubt about that. Only Unicode can be told for certain."""
    if given and given not in ENCODINGS:
        raise Refusal(
            "malformed",
            tr("No such encoding. Use one of: {choices}.", choices=", ".join(ENCODINGS)),
        )
    guesses = chardet.detect_all(
        content, max_bytes=limits.FILE_BYTES, include_encodings=_BY_CODEC, compat_names=False
    )
    # A short list gives near ties, which go to the commonest encoding.
    found = max(guesses, key=lambda g: g["confidence"] * (1.1 if g["encoding"] == "cp1252" else 1))
    encoding = given or _BY_CODEC[codecs.lookup(found["encoding"] or "utf-8").name]
    text = content.decode(encoding, "replace")
    if given or encoding.startswith("utf"):
        return text, encoding, ()
    words = dict.fromkeys(word[:30] for word in re.split(r"[\s,;\"]", text) if not word.isascii())
    doubt = tr(
        "The file does not name its encoding, so it was read as {encoding}."
        " If “{words}” looks wrong, choose another encoding.",
        encoding=ENCODINGS[encoding],
        words=", ".join(islice(words, _SAMPLE_WORDS)),
    )
    return text, encoding, (doubt,)


def split(text: str, given: Separator | None) -> Grid:
    text = text.lstrip("\ufeff").replace("\0", "")
    # Excel's own way to name a separator. It shows no row for it.
    if declared := re.match(r'"?sep=(.)"?[;,\t]*(\r\n?|\n)', text, re.IGNORECASE):
        text = text[declared.end() :]
        given = given or next((n for n, c in _CHARACTERS.items() if c == declared[1]), None)
    lines = [line.rstrip("\r\n\u2028\x85") + "\n" for line in _LINE.findall(text.rstrip())]
    separator = given or _likeliest([*islice(filter(str.strip, lines), _SAMPLE_LINES)])
    unclosed: list[int] = []
    rows = rows_of(_records(lines, separator, unclosed))
    doubt = marked("Row {row} has a quotation mark that is never closed. Check how it was read.")
    warnings = tuple(translated(doubt, row=str(row)) for row in unclosed[:5])
    return Grid("", rows, separator=separator, warnings=warnings)


def _likeliest(lines: list[str]) -> Separator:
    """The one that brings out the most headings, or else splits the most rows alike."""

    def score(separator: Separator) -> tuple[int, float]:
        records = list(_records(lines, separator, []))
        top = (each for each in records[: limits.TITLE_ROWS] if len(each) > 1)
        headings = max((sum(bool(heading_of(c).topics) for c in each) for each in top), default=0)
        widths = Counter(len(record) for record in records if len(record) > 1)
        alike = max(widths.values(), default=0) / len(records) if records else 0
        if headings > 1:
            return headings, alike
        # A comma can be part of a name, but a tab never is.
        return 0, alike if 2 * widths.total() > len(records) or separator == "tab" else 0

    if lines and is_only_a_heading(lines[0]) and not set(lines[0]) & {*_CHARACTERS.values()}:
        commas_only = not any(re.search(r"[\t;|]|,.*,", line) for line in lines)
        if commas_only and not score("comma")[0] and not score("spaces")[0]:
            return "none"  # One heading, over names such as “Obi, Ada”.
    scores = {separator: score(separator) for separator in _CHARACTERS}
    best = max(scores, key=scores.__getitem__)
    if any(scores[best]):
        return best
    return "spaces" if score("spaces")[0] else "none"


def _records(lines: list[str], separator: Separator, unclosed: list[int]) -> Iterator[list[str]]:
    if separator == "spaces":
        yield from (re.split(r"\s{2,}", line.strip()) for line in lines)
        return
    character = _CHARACTERS.get(separator, "\0")
    start = number = 0
    while start < len(lines):
        rest = (lines[at] for at in range(start, len(lines)))
        reader = csv.reader(rest, delimiter=character, skipinitialspace=True, strict=True)
        read = 0
        try:
            for record in reader:
                read, number = reader.line_num, number + 1
                yield record
            return
        except csv.Error:
            # A stray quotation mark must cost no more than its own line.
            line, start, number = lines[start + read], start + read + 1, number + 1
            if line.count('"') % 2:
                unclosed.append(number)
                yield [cell.strip().strip('"') for cell in line.split(character)]
            else:
                yield next(csv.reader([line], delimiter=character, skipinitialspace=True))
