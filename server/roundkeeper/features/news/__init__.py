"""News for the room, at once or at a planned time."""

from collections.abc import Iterator
from typing import Literal

from roundkeeper.common import limits
from roundkeeper.common.refusal import Refusal
from roundkeeper.common.values import GameTime, Id, Text
from roundkeeper.common.words import span
from roundkeeper.i18n import marked, tr
from roundkeeper.kernel.audience import EVERYONE, GMS, Audience
from roundkeeper.kernel.commands import Command
from roundkeeper.kernel.effects import Cause, Effect, Wording
from roundkeeper.kernel.feature import Feature
from roundkeeper.kernel.records import Countdown, Notice, Record
from roundkeeper.kernel.serials import next_number
from roundkeeper.kernel.table import Table
from roundkeeper.reports.chronicle import CHRONICLES, Beat, Chronicle
from roundkeeper.reports.past import Past


class News(Notice):
    """An announcement. Of those with one `at`, the highest `nth` is the latest.

    `room` is the projector's seat, if it was for that room alone.
    """

    kind = "news"

    at: int
    nth: int
    text: str
    room: str | None = None


class PlannedNews(Countdown):
    """News that waits for its time. If an undo has held it, it waits for a GM."""

    kind = "planned_news"
    no_such = marked("There is no such planned news.")

    by: str
    text: str


def announce(table: Table, text: str, audience: Audience = EVERYONE) -> News:
    table.say(audience, text)
    nth = next_number(table, " ".join(("news", *audience)))
    news = table.new(News, audience, nth=nth, text=text)
    table.signal("news.announced", news, text)
    return news


def break_news(table: Table, planned: PlannedNews) -> None:
    table.remove(planned)
    announce(table, planned.text)


class Announce(Command):
    """Puts a piece of news on every screen."""

    type = "news.announce"

    text: Text

    def apply(self, table: Table) -> Record:
        return announce(table, self.text)


class PlanNews(Command):
    """Announces a piece of news `at` a game time, in milliseconds."""

    type = "news.plan"

    text: Text
    at: GameTime

    def apply(self, table: Table) -> Record:
        if self.at <= table.now:
            raise Refusal("conflict", tr("That time has gone by. Announce it now, or later."))
        if self.at - table.now > limits.COUNTDOWN_SECONDS * 1000:
            raise Refusal("limit", tr("News can be planned a day of play ahead at most."))
        if len(table.open(PlannedNews)) >= limits.PLANNED_NEWS:
            raise Refusal(
                "limit", tr("{most} pieces of news are waiting already.", most=limits.PLANNED_NEWS)
            )
        table.say(GMS, tr("News in {time}: {text}", time=span(self.at - table.now), text=self.text))
        return table.new(PlannedNews, GMS, ends_at=self.at, by=table.actor.name, text=self.text)


class SendPlannedNews(Command):
    """Announces planned news now."""

    type = "news.send"

    planned_news: Id

    def apply(self, table: Table) -> None:
        break_news(table, table.named(PlannedNews, self.planned_news))


class DropPlannedNews(Command):
    """Drops planned news, unannounced."""

    type = "news.drop"

    planned_news: Id

    def apply(self, table: Table) -> None:
        planned = table.named(PlannedNews, self.planned_news)
        table.remove(planned)
        table.say(GMS, tr("Dropped, unannounced: {text}", text=planned.text))


class Headline(Effect):
    type: Literal["news"] = "news"
    text: Text

    def apply(self, table: Table, cause: Cause) -> None:
        announce(table, self.text)

    def describe(self, table: Table, wording: Wording) -> str:
        return tr("news: {text}", text=self.text) if wording.secrets else tr("news for the room")


def _beats(past: Past) -> Iterator[Beat]:
    return (Beat(step, tr("News"), "", news.text) for step, news in past.became(News))


NEWS = Feature(
    __name__,
    deadlines={PlannedNews.kind: break_news},
    happenings={"news.announced": marked("News is announced")},
    hooks=[CHRONICLES(Chronicle(beats=_beats, replayed=(News,)))],
)
