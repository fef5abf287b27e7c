"""The press: players write articles, a GM approves them, and everyone reads the newspaper."""

from collections.abc import Iterator
from math import inf
from typing import Literal

from roundkeeper.common import limits
from roundkeeper.common.refusal import Refusal
from roundkeeper.common.values import Flag, Id, Json, Name, Remark, Text, Value
from roundkeeper.features.groups.membership import Membership
from roundkeeper.features.phases.rounds import present_round
from roundkeeper.features.seats.belongings import held_by, known_as
from roundkeeper.features.seats.places import Seat
from roundkeeper.i18n import marked, tr
from roundkeeper.kernel.audience import EVERYONE, GMS, Audience, Keys, for_seat
from roundkeeper.kernel.commands import PLAYER_OR_GM, Command
from roundkeeper.kernel.feature import Feature
from roundkeeper.kernel.records import Record
from roundkeeper.kernel.scenario import ScenarioKeys
from roundkeeper.kernel.serials import next_number
from roundkeeper.kernel.state import State
from roundkeeper.kernel.table import Table
from roundkeeper.kernel.views import record_for
from roundkeeper.reports.chronicle import CHRONICLES, Beat, Chronicle
from roundkeeper.reports.past import Past

PAGE = 10


class PressKeys(ScenarioKeys):
    approve_articles: Flag = True


class Article(Record):
    """An article. Until it is `published` it is its writer's, from that `seat`.

    Then it is everyone's, has a `number` that counts from 1, and no longer says who wrote it.
    """

    kind = "press_article"
    no_such = marked("There is no such article.")

    at: int
    seat: str | None
    headline: str
    text: str
    byline: str
    status: Literal["waiting", "published", "declined"] = "waiting"
    reason: str = ""
    number: int = 0
    round: int = 0

    @property
    def is_open(self) -> bool:
        return self.status == "waiting"

    @property
    def is_request(self) -> bool:
        return self.is_open

    @property
    def window(self) -> str:
        return f"{self.kind} {self.status}"


class NewspaperPage(Value):
    articles: tuple[Json, ...]
    next: int | None
    """The `before` of the page after this one."""


def newspaper_page(state: State, keys: Keys, before: int | None) -> NewspaperPage:
    """Newest first. A view holds only the latest articles."""
    older = [each for each in state.derived(_published, Article) if each.number < (before or inf)]
    articles = tuple(filter(None, (record_for(each, keys) for each in older[:PAGE])))
    return NewspaperPage(articles=articles, next=older[PAGE - 1].number if older[PAGE:] else None)


def _published(state: State) -> list[Article]:
    published = (each for each in state.every(Article) if each.status == "published")
    return sorted(published, key=lambda each: -each.number)


def _publish(table: Table, article: Article) -> Article:
    if (number := next_number(table, "articles")) > limits.ARTICLES:
        raise Refusal(
            "limit", tr("The newspaper is full: it holds {most} articles.", most=limits.ARTICLES)
        )
    when = {"at": table.now, "round": present_round(table), "number": number}
    article = table.put(article.but(audience=EVERYONE, seat=None, status="published", **when))
    table.say(EVERYONE, tr("In the newspaper: {headline}.", headline=article.headline))
    table.signal("article.published", article, article.headline, number)
    return article


def _is_known_writer(table: Table, seat: str) -> bool:
    return any(each.press and not each.secret for each in held_by(table, Membership, seat))


def _told_of(table: Table, article: Article) -> Audience:
    """A secret press stays out of its writers' story, which phones show without a tap."""
    return article.audience if _is_known_writer(table, article.seat or "") else GMS


def _waiting(table: Table, article_id: str) -> Article:
    article = table.named(Article, article_id)
    if article.status == "published":
        raise Refusal("conflict", tr("That article has been published already."))
    if article.status == "declined":
        raise Refusal("conflict", tr("That article has been declined already."))
    return article


class SubmitArticle(Command):
    """Sends in an article, for a member of the press or a GM. The `byline` is by default the
    writer's character, and none for a secret press or a GM. A GM can `publish` it at once."""

    type = "article.submit"
    senders = PLAYER_OR_GM
    replaceable = True

    headline: Name
    text: Text
    byline: Name | None = None
    publish: Flag = False

    def apply(self, table: Table) -> Record:
        writer = table.get(Seat, table.actor.id)
        papers = [each for each in held_by(table, Membership, writer.id) if each.press]
        if not (papers or table.actor.is_gm):
            raise Refusal("forbidden", tr("Only the press can write for the newspaper."))
        if self.publish and not table.actor.is_gm:
            raise Refusal("forbidden", tr("Only a GM can publish an article."))
        waiting = [each for each in table.open(Article) if each.seat == writer.id]
        if any((each.headline, each.text) == (self.headline, self.text) for each in waiting):
            raise Refusal("conflict", tr("That article is waiting for a GM already."))
        if len(waiting) >= limits.ARTICLES_WAITING:
            raise Refusal(
                "limit", tr("You have {most} articles waiting for a GM already.", most=len(waiting))
            )
        article = table.new(
            Article,
            for_seat(writer.id),
            seat=writer.id,
            headline=self.headline,
            text=self.text,
            byline=self.byline or (known_as(writer) if _is_known_writer(table, writer.id) else ""),
        )
        if self.publish or PressKeys.of(table).approve_articles is False:
            return _publish(table, article)
        said = tr("{name} sends in an article.", name=known_as(writer))
        table.confide(_told_of(table, article), said, self.headline)
        return article


class _OnArticle(Command):
    replaceable = True

    article: Id


class PublishArticle(_OnArticle):
    """Puts a waiting article in the newspaper. Any other field that is given corrects it."""

    type = "article.publish"

    headline: Name | None = None
    text: Text | None = None
    byline: Name | None = None

    def apply(self, table: Table) -> None:
        corrections = self.model_dump(exclude={"article"}, exclude_none=True)
        _publish(table, _waiting(table, self.article).but(**corrections))


class DeclineArticle(_OnArticle):
    """Sends a waiting article back to its writer, with a `reason`."""

    type = "article.decline"

    reason: Remark = ""

    def apply(self, table: Table) -> None:
        article = table.change(_waiting(table, self.article), status="declined", reason=self.reason)
        table.confide(
            _told_of(table, article), tr("An article is sent back to its writer."), self.reason
        )


def _beats(past: Past) -> Iterator[Beat]:
    for step, article in past.became(Article, status="published"):
        yield Beat(
            step,
            tr("In the press"),
            article.headline,
            article.byline and tr("By {name}", name=article.byline),
        )


PRESS = Feature(
    __name__,
    happenings={"article.published": marked("An article is published")},
    hooks=[CHRONICLES(Chronicle(beats=_beats))],
)
