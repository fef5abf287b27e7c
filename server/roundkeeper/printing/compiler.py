"""Runs Typst. What people wrote reaches a template only as JSON, so it is never read as markup."""

import json
from pathlib import Path
from typing import Any

import typst

from roundkeeper.printing.names import BUILT_IN

_TEMPLATES = Path(__file__).parent / "templates"


def compiled(template: str, data: object, **options: Any) -> Any:
    """The template reads `json(bytes(sys.inputs.data))`. `options` are Typst's own."""
    text = json.dumps(data, ensure_ascii=False)
    # Searching the computer's fonts can take seconds, so it is done only if they may be needed.
    fonts = typst.Fonts(include_system_fonts=not BUILT_IN.issuperset(text))
    source = _TEMPLATES / f"{template}.typ"
    return typst.Compiler(source, font_paths=fonts, sys_inputs={"data": text}).compile(**options)
