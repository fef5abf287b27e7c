"""Sets an order in type.

Everything people wrote reaches the templates as JSON and never as source, so a name that looks
like Typst markup is only ever a name.
"""

import json
from pathlib import Path

import typst

from roundkeeper.features.factions.emblems import EMBLEMS
from roundkeeper.printing.fonts import fonts_for
from roundkeeper.printing.glyphs import missing_glyphs
from roundkeeper.printing.inks import inks
from roundkeeper.printing.names import one_line, passage, reads_right_to_left
from roundkeeper.printing.orders import (
    PAPERS,
    Banner,
    Booklet,
    Card,
    Handout,
    Poster,
    PrintOrder,
    Printout,
    Slip,
    Tag,
)
from roundkeeper.printing.prose import directed, runs_of, set_out
from roundkeeper.printing.qr import qr_svg
from roundkeeper.printing.wifi import Wifi

_TEMPLATE = Path(__file__).parent / "templates" / "order.typ"

# What is flown where there is no faction.
_LAMPLIGHT = Banner(name="", colour="#f0b44c", emblem="lantern")
_HOUSE_BANNERS = {
    "player": Banner(name="Player", colour="#f4efe6", emblem="lantern"),
    "spare": _LAMPLIGHT,
    "gm": Banner(name="Game master", colour="#26211c", emblem="key"),
    "screen": Banner(name="Projector", colour="#26211c", emblem="eye"),
}


def render(order: PrintOrder) -> Printout:
    """Make the PDF: cards eight to a page, a page a poster, and props two to a page after a list.

    A large order keeps the processor busy for seconds, so call this off any event loop.
    Raises ValueError if the order is empty.
    """
    to_scan = order.cards or order.spares or order.tags or order.posters or order.slips
    if not (to_scan or order.handouts):
        raise ValueError("There is nothing to print: choose at least one card, poster or prop.")
    data = json.dumps(
        {
            "title": one_line(order.title),
            "address": one_line(order.address),
            "paper": PAPERS[order.paper],
            "wifi": _wifi(order.wifi) if order.wifi else None,
            "cover": order.cover,
            "cards": [_card(card) for card in order.cards],
            "spares": [_card(card) for card in order.spares],
            "tags": [_tag(tag) for tag in order.tags],
            "handouts": [_handout(handout) for handout in order.handouts],
            "posters": [_poster(poster) for poster in order.posters],
            "slips": [_slip(slip) for slip in order.slips],
        },
        ensure_ascii=False,
    )
    compiler = typst.Compiler(_TEMPLATE, font_paths=fonts_for(data), sys_inputs={"order": data})
    # Tags serve screen readers; on sheets made to be cut up they only add weight.
    pdf = compiler.compile(format="pdf", pdf_tags=not to_scan)
    assert isinstance(pdf, bytes)
    return Printout(pdf=pdf, warnings=missing_glyphs(order))


def _wifi(wifi: Wifi) -> dict[str, object]:
    return {"name": wifi.name, "password": wifi.password, "qr": qr_svg(wifi.as_qr_text())}


def _handout(handout: Handout) -> dict[str, object]:
    return {
        "kind": handout.kind,
        "title": directed(handout.title),
        "subtitle": directed(handout.subtitle),
        "banner": _banner(
            handout.banner or _HOUSE_BANNERS["gm" if handout.kind == "gms" else "player"]
        ),
        "runs": [[set_out(section) for section in run] for run in runs_of(handout)],
        "typewritten": handout.typewritten,
        "copies": handout.copies,
    }


def _card(card: Card) -> dict[str, object]:
    name, part = one_line(card.name), one_line(card.part or "")
    banner = card.banner or _HOUSE_BANNERS[card.role]
    return {
        "name": name,
        "part": None if part.casefold() in ("", name.casefold()) else part,
        "role": card.role,
        "banner": _banner(banner),
        "place": card.place,
        "code": card.code,
        "qr": qr_svg(card.url),
    }


def _tag(tag: Tag) -> dict[str, object]:
    words = {name: one_line(getattr(tag, name)) for name in ("name", "side", "words")}
    return {**words, "code": tag.code, "qr": qr_svg(tag.url)}


def _poster(poster: Poster) -> dict[str, object]:
    return {
        "kind": "walk-in" if poster.banner else poster.news,
        "banner": _banner(poster.banner or _LAMPLIGHT),
        "code": poster.code,
        "qr": qr_svg(poster.url),
    }


def _slip(slip: Slip) -> dict[str, object]:
    return {
        "name": one_line(slip.name),
        "teaser": _passage(slip.teaser),
        "where": _passage(slip.where),
        "use": slip.use,
        "code": slip.code,
        "qr": qr_svg(slip.url),
    }


def _passage(text: str) -> dict[str, object]:
    return {"words": passage(text), "rtl": reads_right_to_left(text)}


def _banner(banner: Banner) -> dict[str, object]:
    return {
        "name": one_line(banner.name),
        "crew": one_line(banner.crew) if banner.crew else None,
        "emblem": EMBLEMS[banner.emblem],
        "inks": inks(banner.colour),
    }


def render_booklet(booklet: Booklet) -> Printout:
    """The template reads `json(bytes(sys.inputs.booklet))`: `title`, `paper` and `matter`."""
    given = {"title": one_line(booklet.title), "paper": PAPERS[booklet.paper]}
    data = json.dumps(given | {"matter": booklet.matter}, ensure_ascii=False)
    pdf = typst.Compiler(
        _TEMPLATE.parent / f"{booklet.template}.typ",
        font_paths=fonts_for(data),
        sys_inputs={"booklet": data},
    ).compile(format="pdf")
    assert isinstance(pdf, bytes)
    return Printout(pdf=pdf)
