"""Typesets an order or a booklet as a PDF. It can take seconds, so keep it off the event loop."""

from roundkeeper.common.values import Json
from roundkeeper.common.words import some
from roundkeeper.features.factions.emblems import path_of
from roundkeeper.i18n import InLanguage, marked, tr, translated
from roundkeeper.i18n.language import locale_of
from roundkeeper.printing import orders
from roundkeeper.printing.compiler import compiled, each_compiled
from roundkeeper.printing.counting import needs_a_large_card, opens_at_length
from roundkeeper.printing.glyphs import missing_glyphs
from roundkeeper.printing.inks import inks
from roundkeeper.printing.mailing import zipped
from roundkeeper.printing.names import one_line, passage, reads_right_to_left
from roundkeeper.printing.orders import Banner, Printout
from roundkeeper.printing.prose import LONGEST, directed, filled, for_template
from roundkeeper.printing.qr import qr_svg
from roundkeeper.printing.words import PARTS, WORDS

_PAPERS = {"a4": "a4", "letter": "us-letter"}
_TO_READ = ("handouts", "cast")
MOST_GROUPS = 4
"""That a badge or the cast list names for one player."""

# Banners for what belongs to no faction.
_LAMPLIGHT = Banner(name="", colour="#f0b44c", emblem="lantern")
_HOUSE_BANNERS = {
    "player": Banner(name="", colour="#f4efe6", emblem="lantern"),
    "spare": _LAMPLIGHT,
    "gm": Banner(name="", colour="#26211c", emblem="key"),
    "screen": Banner(name="", colour="#26211c", emblem="eye"),
}
_ROLES = {"player": marked("Player"), "gm": marked("Game master"), "screen": marked("Projector")}


def render(order: orders.PrintOrder) -> Printout:
    """Cards eight to a page, a page a poster, and props two to a page after a list.

    The warnings are in the current language, whatever the order's.
    """
    if not any(getattr(order, name) for name in orders.CONTENTS):
        raise ValueError("There is nothing to print: choose at least one card, poster or prop.")
    # PDF tags serve screen readers. On sheets made to be cut up or folded they only add weight.
    tags = not any(getattr(order, name) for name in orders.CONTENTS if name not in _TO_READ)
    with InLanguage(order.language):
        pdf = compiled("order", _data(order), format="pdf", pdf_tags=tags)
    return Printout(pdf=pdf, warnings=missing_glyphs(order))


def render_mailing(mailing: orders.Mailing) -> Printout:
    """Each PDF is set from its own packet alone, so that it can hold nothing of anyone else's."""
    with InLanguage(mailing.order.language):
        packets, empty = mailing.order.packets, _data(mailing.order.but(packets=()))
        data = (empty | {"packets": [_packet(each)], "folded": False} for each in packets)
        pdfs = each_compiled("order", data, format="pdf")
        return Printout(zip=zipped([each.who for each in packets], pdfs, mailing.separator))


def _data(order: orders.PrintOrder) -> Json:
    wifi = order.wifi
    return {
        **_settings(order),
        "words": {key: translated(each) for key, each in WORDS.items()},
        "parts": [(key, *map(translated, each)) for key, each in PARTS.items()],
        "address": one_line(order.address),
        "wifi": wifi and wifi.model_dump() | {"qr": qr_svg(wifi.as_qr_text())},
        "cover": order.cover,
        "cards": [_card(card) for card in order.cards],
        "spares": [_card(card) for card in order.spares],
        "tags": [_scannable(tag, "name", "side", "words") for tag in order.tags],
        "badges": [_badge(badge) for badge in order.badges],
        "packets": [_packet(packet) for packet in order.packets],
        "folded": True,
        "items": [_item(item) for item in order.items],
        "cast": [_badge(badge) for badge in order.cast],
        "handouts": [_handout(handout) for handout in order.handouts],
        "posters": [_poster(poster) for poster in order.posters],
        "slips": [_slip(slip) for slip in order.slips],
    }


def render_booklet(booklet: orders.Booklet) -> Printout:
    data = _settings(booklet) | {"words": booklet.words, "matter": booklet.matter}
    return Printout(pdf=compiled(booklet.template, data, format="pdf"))


def _settings(order: orders.PrintOrder | orders.Booklet) -> Json:
    return {
        "title": one_line(order.title),
        "paper": _PAPERS[order.paper],
        "language": locale_of(order.language).language,
    }


def _scannable(thing: orders.Card | orders.Poster | orders.Slip | orders.Tag, *names: str) -> Json:
    """Its code and its QR code, and each of the named fields as one line."""
    lines = {name: one_line(getattr(thing, name)) for name in names}
    return {**lines, "code": thing.code, "qr": qr_svg(thing.url)}


def _card(card: orders.Card) -> Json:
    part = one_line(card.part or "")
    return _scannable(card, "name", "role") | {
        "part": None if part.casefold() in ("", one_line(card.name).casefold()) else part,
        "banner": _banner(card.banner or _house_banner(card.role)),
        "place": card.place,
    }


def _badge(badge: orders.Badge) -> Json:
    name, part = one_line(badge.name), one_line(badge.part or "")
    return {
        "known_as": part or name,
        "player": name if part and part.casefold() != name.casefold() else "",
        "public": directed(one_line(badge.public, LONGEST)),
        "groups": one_line(some(badge.groups, MOST_GROUPS), LONGEST),
        "side": one_line(badge.banner.full_name),
        "banner": _banner(badge.banner),
    }


def _packet(packet: orders.Packet) -> Json:
    return {
        "who": _badge(packet.who),
        "card": packet.card and _card(packet.card),
        "long": opens_at_length(packet),
        "opening": filled(packet.opening),
        "sections": filled(packet.sections),
    }


def _item(item: orders.ItemCard) -> Json:
    return {
        "name": one_line(item.name),
        "text": directed(item.text),
        "uses": item.uses,
        "uses_left": tr("Uses left: {uses}", uses=item.uses),
        "holder": one_line(item.holder, LONGEST),
        "large": needs_a_large_card(item),
    }


def _poster(poster: orders.Poster) -> Json:
    kind = "walk-in" if poster.banner else poster.news
    return _scannable(poster) | {"kind": kind, "banner": _banner(poster.banner or _LAMPLIGHT)}


def _slip(slip: orders.Slip) -> Json:
    return _scannable(slip, "name", "use") | {
        name: {"words": passage(text), "rtl": reads_right_to_left(text)}
        for name, text in (("teaser", slip.teaser), ("where", slip.where))
    }


def _handout(handout: orders.Handout) -> Json:
    house = _house_banner("gm" if handout.kind == "gms" else "player")
    return for_template(handout) | {"banner": _banner(handout.banner or house)}


def _house_banner(role: str) -> Banner:
    return _HOUSE_BANNERS[role].but(name=translated(_ROLES.get(role, "")))


def _banner(banner: Banner) -> Json:
    return {
        "name": one_line(banner.name),
        "crew": one_line(banner.crew) if banner.crew else None,
        "emblem": path_of(banner.emblem),
        "inks": inks(banner.colour),
    }
