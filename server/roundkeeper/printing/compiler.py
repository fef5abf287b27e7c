"""Runs Typst. What people wrote reaches a template only as JSON, so it is never read as markup."""

import json
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import typst

from roundkeeper.printing.names import BUILT_IN

_TEMPLATES = Path(__file__).parent / "templates"


def compiled(template: str, data: object, **options: Any) -> Any:
    """The template reads `json(bytes(sys.inputs.data))`. `options` are Typst's own."""
    return next(each_compiled(template, [data], **options))


def each_compiled(template: str, data: Iterable[object], **options: Any) -> Iterator[Any]:
    """A document for each of `data`. The fonts and the template are read once for them all."""
    texts = [json.dumps(each, ensure_ascii=False) for each in data]
    # Searching the computer's fonts can take seconds, so it is done only if they may be needed.
    fonts = typst.Fonts(include_system_fonts=not all(map(BUILT_IN.issuperset, texts)))
    compiler = typst.Compiler(_TEMPLATES / f"{template}.typ", font_paths=fonts)
    for text in texts:
        yield compiler.compile(sys_inputs={"data": text}, **options)
