"""Sets a booklet in type. As with cards, what people wrote reaches the template only as JSON."""

import json
from pathlib import Path

import typst

from roundkeeper.printing.fonts import fonts_for
from roundkeeper.printing.names import one_line
from roundkeeper.printing.orders import PAPERS, Booklet, Printout

_TEMPLATES = Path(__file__).parent / "templates"


def render_booklet(booklet: Booklet) -> Printout:
    """The template reads `json(bytes(sys.inputs.booklet))`: `title`, `paper` and `matter`."""
    given = {"title": one_line(booklet.title), "paper": PAPERS[booklet.paper]}
    data = json.dumps(given | {"matter": booklet.matter}, ensure_ascii=False)
    pdf = typst.Compiler(
        _TEMPLATES / f"{booklet.template}.typ",
        font_paths=fonts_for(data),
        sys_inputs={"booklet": data},
    ).compile(format="pdf")
    assert isinstance(pdf, bytes)
    return Printout(pdf=pdf)
