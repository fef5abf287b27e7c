from roundkeeper.printing import Banner, Card, Poster, PrintOrder

ADDRESS = "http://192.168.1.20:8642"
CODE = "ABCD-EFGH-JKMN-P"
DELVERS = Banner(name="Delvers", colour="#b5482f", emblem="pick")


def card(name="Ada Okafor", **changes):
    fields = {"role": "player", "banner": DELVERS, "code": CODE, "url": f"{ADDRESS}/c#{CODE}"}
    return Card(name=name, **fields | changes)


def poster(**changes):
    return Poster(**{"banner": DELVERS, "url": f"{ADDRESS}/join", "code": "WXYZ-2345"} | changes)


def order(*items, **changes):
    return PrintOrder(
        cards=[item for item in items if isinstance(item, Card)],
        posters=[item for item in items if isinstance(item, Poster)],
        **{"title": "Deep Winter", "address": ADDRESS, "paper": "a4"} | changes,
    )


def banner(**changes):
    return Banner(**DELVERS.model_dump() | changes)
