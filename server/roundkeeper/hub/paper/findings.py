"""The sentences that say what is wrong with each kind of paper."""

from roundkeeper.hub.paper.copies import Kind
from roundkeeper.i18n import marked, tr, trn

OF_THE_POSTER = {
    "address": marked(
        "The new-address poster was printed for {old}, but the address is now {address}."
    ),
    "wifi": marked("The new-address poster was printed with a Wi-Fi code that has since changed."),
    "no_wifi": marked(
        "The new-address poster was printed before the Wi-Fi was added, with no code for it."
    ),
    "unknown_wifi": marked(
        "The new-address poster was printed with a Wi-Fi code, but no Wi-Fi is set to check it by."
    ),
}
"""By reason."""
OF_OTHER_PAPER = {
    # Translators: {things} is a list of plurals, such as "cards and posters".
    "address": marked("{things} were printed for {old}, but the address is now {address}."),
    "wifi": marked("{things} were printed with a Wi-Fi code that has since changed."),
    "no_wifi": marked("{things} were printed before the Wi-Fi was added, with no code for it."),
    "unknown_wifi": marked(
        "{things} were printed with a Wi-Fi code, but no Wi-Fi is set to check it by."
    ),
}


def not_printed(kind: Kind, count: int, names: str) -> str:
    if kind == "tags":
        return trn(
            "{count} tag has not been printed: {names}.",
            "{count} tags have not been printed: {names}.",
            count,
            names=names,
        )
    if kind == "badges":
        return trn(
            "{count} badge has not been printed: {names}.",
            "{count} badges have not been printed: {names}.",
            count,
            names=names,
        )
    if kind == "packets":
        return trn(
            "{count} packet has not been printed: {names}.",
            "{count} packets have not been printed: {names}.",
            count,
            names=names,
        )
    return trn(
        "{count} card has not been printed: {names}.",
        "{count} cards have not been printed: {names}.",
        count,
        names=names,
    )


def stopped(kind: Kind, count: int, names: str) -> str:
    if kind == "tags":
        return trn(
            "{count} printed tag no longer works: {names}.",
            "{count} printed tags no longer work: {names}.",
            count,
            names=names,
        )
    if kind == "packets":
        return trn(
            "{count} printed packet no longer works: {names}.",
            "{count} printed packets no longer work: {names}.",
            count,
            names=names,
        )
    if kind == "props":
        return trn(
            "{count} printed prop no longer works: {names}.",
            "{count} printed props no longer work: {names}.",
            count,
            names=names,
        )
    return trn(
        "{count} printed card no longer works: {names}.",
        "{count} printed cards no longer work: {names}.",
        count,
        names=names,
    )


def changed(kind: Kind, count: int, names: str) -> str:
    if kind == "tags":
        return trn(
            "{count} printed tag has the wrong name, faction or part: {names}.",
            "{count} printed tags have the wrong name, faction or part: {names}.",
            count,
            names=names,
        )
    if kind == "badges":
        return trn(
            "{count} printed badge has the wrong name, faction or part: {names}.",
            "{count} printed badges have the wrong name, faction or part: {names}.",
            count,
            names=names,
        )
    if kind == "packets":
        return trn(
            "{count} printed packet has the wrong name, faction or part: {names}.",
            "{count} printed packets have the wrong name, faction or part: {names}.",
            count,
            names=names,
        )
    return trn(
        "{count} printed card has the wrong name, faction or part: {names}.",
        "{count} printed cards have the wrong name, faction or part: {names}.",
        count,
        names=names,
    )


def wrong_people(kind: Kind, count: int, names: str) -> str:
    if kind == "door-list":
        return tr("People have changed since the door list was printed.")
    if kind == "cast-list":
        return tr("People have changed since the cast list was printed.")
    return trn(
        "{count} brief lists the wrong people: {names}.",
        "{count} briefs list the wrong people: {names}.",
        count,
        names=names,
    )
