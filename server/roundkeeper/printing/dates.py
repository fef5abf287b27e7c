"""Dates and times as the current language writes them."""

from datetime import datetime

from babel import dates

from roundkeeper.i18n.language import current_language, locale_of


def long_date(moment: datetime) -> str:
    """As in "31 December 2026"."""
    return dates.format_date(moment, "long", locale_of(current_language()))


def time_and_date(moment: datetime) -> str:
    """With its zone, since a hosted server's may not be the hall's."""
    time = dates.format_time(moment.time(), "short", locale=locale_of(current_language()))
    return f"{time} {moment.astimezone():%Z}, {long_date(moment)}"
