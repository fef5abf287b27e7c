"""The debrief as a booklet to pass around."""

from datetime import datetime

from roundkeeper.common.values import Json
from roundkeeper.features.factions.emblems import path_of
from roundkeeper.printing.inks import inks
from roundkeeper.printing.orders import Booklet, Paper


def booklet(account: Json, paper: Paper) -> Booklet:
    flags = {
        side: {
            "name": flag["name"],
            "emblem": path_of(flag["emblem"]),
            "inks": inks(flag["colour"]),
        }
        for side, flag in account["flags"].items()
    }
    began = account["began"] and datetime.fromtimestamp(account["began"] // 1000)
    date = f"{began.day} {began:%B %Y}" if began else None
    matter = account | {"flags": flags, "date": date}
    return Booklet(template="debrief", title=account["title"], paper=paper, matter=matter)
