from contextlib import closing

import pypdfium2

from roundkeeper.printing.orders import (
    Badge,
    Banner,
    Card,
    Handout,
    ItemCard,
    Packet,
    Poster,
    PrintOrder,
    Slip,
    Tag,
)
from roundkeeper.reports.handouts import grid, section

ADDRESS = "http://192.168.1.20:8642"
CODE = "ABCD-EFGH-JKMN-P"
DELVERS = Banner(name="Delvers", colour="#b5482f", emblem="pick")


def card(name="Ada Okafor", **changes):
    fields = {"role": "player", "banner": DELVERS, "code": CODE, "url": f"{ADDRESS}/c#{CODE}"}
    return Card(name=name, **fields | changes)


def poster(**changes):
    return Poster(**{"banner": DELVERS, "url": f"{ADDRESS}/join", "code": "WXYZ-2345"} | changes)


def slip(name="A rusted tin", **changes):
    fields = {"teaser": "Something rattles.", "where": "Under the stairs", "use": "once"}
    return Slip(name=name, **fields | {"code": CODE, "url": f"{ADDRESS}/c/{CODE}"} | changes)


def order(*items, **changes):
    return PrintOrder(
        cards=[item for item in items if isinstance(item, Card)],
        posters=[item for item in items if isinstance(item, Poster)],
        slips=[item for item in items if isinstance(item, Slip)],
        **{"title": "Deep Winter", "address": ADDRESS, "paper": "a4"} | changes,
    )


def every_kind(**changes):
    """An order that uses each template. Whatever a person wrote in it is a run of Qs."""
    side = banner(name="Qq", crew="Qqq")
    who = Badge(name="Qq", part="Qqq", public="Qq", groups=("Qq",), banner=side)
    own = card("Qq", part="Qqq", banner=side, place=(1, 2))
    sections = (section("Qq", [grid({"Qq": 1}, [["Qq"]])], secret=True),)
    kinds = ("brief", "players", "gms", "state", "door")
    return order(
        own,
        *(card("Qq", role=role, banner=None) for role in ("gm", "screen")),
        poster(banner=side, url=own.url, code=CODE),
        *(poster(banner=None, url=own.url, code=None, news=news) for news in ("address", "wifi")),
        *(slip("Qq", teaser="Qq", where="", use=use) for use in ("once", "faction", "always")),
        title="Qq",
        cover=True,
        spares=[card("", role="spare", banner=side)],
        tags=[Tag(name="Qq", side="Qq", words="Qq", code=CODE, url=own.url)],
        badges=[who],
        cast=[who],
        packets=[Packet(who=who, card=own, opening=sections, sections=sections)],
        items=[ItemCard(name="Qq", uses=uses) for uses in (10, 1_000)],
        handouts=[Handout(kind=kind, title="Qq", sections=sections) for kind in kinds],
        **changes,
    )


def banner(**changes):
    return Banner(**DELVERS.model_dump() | changes)


def boxes_of(letter, pdf, page=0):
    """Where `letter` is drawn: (left, top, right, bottom) in mm from the page's centre."""
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        sheet = document[page % len(document)]
        x, y = (side / 2 for side in sheet.get_size())
        text = sheet.get_textpage()
        boxes = [
            text.get_charbox(index)
            for index in range(text.count_chars())
            if pypdfium2.raw.FPDFText_GetUnicode(text, index) == ord(letter)
        ]
    return [
        [points * 25.4 / 72 for points in (left - x, y - top, right - x, y - bottom)]
        for left, bottom, right, top in boxes
    ]
