"""The debrief as a booklet to pass around."""

from collections.abc import Iterator
from datetime import datetime

from roundkeeper.common.values import Json
from roundkeeper.features.factions.emblems import path_of
from roundkeeper.i18n import current_language, marked, tr, translated, trn
from roundkeeper.i18n.language import number
from roundkeeper.printing.dates import long_date
from roundkeeper.printing.inks import inks
from roundkeeper.printing.orders import Booklet, Paper

_WORDS = {
    "title": marked("{title}: the debrief"),
    "round": marked("Round {round}"),
    "before": marked("Before the game"),
    "labelled": marked("{label}: {value}"),
    "tells": marked("This debrief tells what the factions did in secret."),
    "holds-no": marked("It holds no safety calls, private notes, ballots or cards’ codes."),
    # Translators: A clock’s filled segments at the start and the end of a round.
    "moved": marked("{clock}: {before} to {after}."),
    # Translators: After a clock’s name.
    "ends-of": marked("ends on {filled} of {segments}"),
    "healed": marked("It healed in round {round}."),
    # Translators: Over a list of factions.
    "helped": marked("{giver} helped"),
    "plot": marked("{name}, at the start and after each round: {values}"),
    "so-far": marked("The story so far"),
    "story": marked("The story"),
    "nothing": marked("Nothing of note happened."),
    "clocks": marked("The clocks"),
    "clocks-are": marked("How full each clock was, round by round."),
    "none": marked("There were none."),
    "fortunes": marked("Fortunes"),
    "fortunes-are": marked("What each faction had, round by round."),
    "banners": marked("A banner’s plots add up its crews’, which are at the back."),
    "bonds": marked("Who helped whom"),
    "no-bonds": marked("No faction helped another, or traded with one."),
    "own-crews": marked("their own crews"),
    "goals": marked("Secret goals"),
    "met": marked("Met", "a goal"),
    "missed": marked("Missed", "a goal"),
    "crews": marked("The crews’ fortunes"),
}
"""The template fills their places. Whatever counts something is worded below."""


def booklet(account: Json, paper: Paper) -> Booklet:
    """In the current language, which should be the account's."""
    flags = {
        side: {
            "name": flag["name"],
            "emblem": path_of(flag["emblem"]),
            "inks": inks(flag["colour"]),
        }
        for side, flag in account["flags"].items()
    }
    matter = account | {
        "flags": flags,
        "particulars": list(_particulars(account)),
        "goals_told": _goals_told(len(account["goals"]), account["goals_withheld"]),
        "chapters": [_chapter(each) for each in account["chapters"]],
        "stocks": account["stocks"] | {"rows": [_row(each) for each in account["stocks"]["rows"]]},
    }
    return Booklet(
        template="debrief",
        title=account["title"],
        paper=paper,
        language=current_language(),
        words={key: translated(each) for key, each in _WORDS.items()},
        matter=matter,
    )


def _particulars(account: Json) -> Iterator[str]:
    if account["began"]:
        yield long_date(datetime.fromtimestamp(account["began"] // 1000))
    yield trn("{count} player", "{count} players", account["players"])
    yield trn("{count} round", "{count} rounds", account["rounds"])
    minutes = round(account["length"] / 60_000)
    yield trn("{count} minute of play", "{count} minutes of play", minutes)


def _goals_told(told: int, withheld: int) -> str:
    if not told:
        return tr("It holds no secret goals.")
    if not withheld:
        return tr("It holds every faction’s secret goal.")
    return tr(
        "It holds the secret goals of {told} of the {total} factions.",
        told=told,
        total=told + withheld,
    )


def _chapter(chapter: Json) -> Json:
    more = trn("And {count} lesser matter.", "And {count} lesser matters.", chapter["untold"])
    return chapter | {"more": more}


def _row(row: Json) -> Json:
    amounts = (number(each["by_round"][-1]).replace("-", "−") for each in row["series"])
    # Translators: After the name of something that a faction has an amount of.
    ends = (tr("ends on {amount}", amount=each) for each in amounts)
    series = [each | {"ends": end} for each, end in zip(row["series"], ends, strict=True)]
    return row | {"series": series, "crews": [_row(crew) for crew in row["crews"]]}
