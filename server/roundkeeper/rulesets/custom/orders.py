"""An order, and what goes with it: the GMs' draft of it, assists, and the turn."""

from typing import ClassVar, Literal

from pydantic import computed_field

from roundkeeper import kit
from roundkeeper.kit.words import quoted
from roundkeeper.rulesets.custom.i18n import marked, tr

from .parties import Party
from .results import Result
from .setups import Target

TURN = "turn"

Stage = Literal["asking", "waiting", "sealed", "running", "settled", "withdrawn"]


class Order(kit.Countdown):
    """A use of an `action`, called `name`, by the player of a `seat`, who is known as `by`.

    It may be `asking` for assists, `waiting` for a GM, `sealed` until the turn is published, or
    `running` until `ends_at`. Meanwhile what it has `paid` is held. A sealed one is `locked` once
    its `phase` is over. Its `revision` counts its changes. A `private` one is for its player's
    eyes alone.

    Once `settled` it has its `dice`, and its `outcome` with that one's `title`, `story` and
    `results` in words, and a GM's `reply`. `total` is null if it would give a secret away.
    """

    kind = "order"
    no_such = marked("There is no such order.")
    derived = frozenset({"locked"})
    refers_to: ClassVar = {"action": "action_rule", "target": "site"}

    ends_at: kit.Tally = 0
    at: int
    round: int
    phase: str | None
    action: str
    name: str
    seat: str
    by: str
    faction: str
    private: bool
    stage: Stage
    locked: bool = False
    revision: int = 0
    target: str | None
    target_kind: Target | None
    target_name: str
    stake: int
    text: str
    paid: dict[str, int]
    asked: tuple[str, ...] = ()
    dice: tuple[int, ...] = ()
    sides: int = 6
    total: int | None = None
    outcome: str | None = None
    title: str = ""
    story: str = ""
    results: tuple[str, ...] = ()
    reply: str = ""
    done: bool = False
    settled_at: int | None = None
    settled_round: int = 0

    @property
    def is_open(self) -> bool:
        return self.stage not in ("settled", "withdrawn")

    @computed_field
    @property
    def awaits_gm(self) -> bool:
        """A running one does if an undo has held it."""
        return self.stage == "waiting" or (self.stage == "running" and self.held_at is not None)

    @property
    def is_request(self) -> bool:
        return self.awaits_gm

    @property
    def deadline(self) -> int | None:
        return super().deadline if self.stage == "running" else None

    @property
    def party(self) -> Party:
        return Party(self.faction, self.seat)

    @property
    def quoted(self) -> str:
        return quoted(self.name) + (f" ({self.target_name})" if self.target_name else "")

    @property
    def is_public(self) -> bool:
        return set(kit.EVERYONE) <= set(self.audience)

    @property
    def told_to(self) -> kit.Audience:
        """A private one stays out of its player's story, which a phone shows without a tap."""
        return kit.GMS if self.private else kit.joined(self.audience)


class Draft(kit.Record):
    """How an open order stands with the GMs. Its id is the order's.

    The first `pool` of its `dice` and its `bonus` make its `total`, and any that are missing are
    rolled as it resolves. In a contest, `score` is its faction's. `suggested` is the outcome that
    follows, and for a contest is null until orders close. It is always null if the action's
    `gm_chooses`. A GM, `ruled_by`, may have chosen another `outcome`, and added `results` (also in
    `words`) and a reply, `text`.
    """

    kind = "order_draft"
    derived = frozenset({"pool", "bonus", "total", "score", "suggested"})

    audience: kit.Audience = kit.GMS
    dice: tuple[int, ...] = ()
    pool: int = 0
    bonus: int = 0
    total: int = 0
    score: int | None = None
    suggested: str | None = None
    outcome: str | None = None
    text: str = ""
    results: tuple[Result, ...] = ()
    words: tuple[str, ...] = ()
    ruled_by: str | None = None
    revision: int = 0
    manner: tuple[str, ...] = ()
    """What must not change in the action's rule while the order is open."""

    @computed_field
    @property
    def settles_as(self) -> str | None:
        """The GM's `outcome`, or else the `suggested` one."""
        return self.outcome or self.suggested


class Assist(kit.Record):
    """The `faction` of an `order` asks a `helper` to pay a `cost`. Once `given`, that is held.

    It says `what` the order is, and what the help `adds`.
    """

    kind = "assist"
    no_such = marked("There is no such assist.")
    refers_to: ClassVar = {"order": "order"}

    at: int
    order: str
    faction: str
    helper: str
    what: str
    cost: dict[str, int]
    adds: str
    given: bool = False

    @property
    def called_off(self) -> str:
        return tr("The assist with {order} is off.", order=self.what)


class Withdrawal(kit.Record):
    """The last `order` of a limited action that was taken back, which freed a use.

    The next order removes it, so the withdrawal cannot be undone without that one.
    """

    kind = "withdrawal"

    audience: kit.Audience = kit.SEALED
    order: str


class Turn(kit.Record):
    """How many turns have been `published`, and the id of any phase whose orders are `closed`.

    An `automatic` one publishes itself. `paid` is the last round whose income is paid.
    """

    kind = "turn"

    id: str = TURN
    audience: kit.Audience = kit.EVERYONE
    automatic: bool
    published: int = 0
    closed: str | None = None
    paid: int = 0


def in_public(faction: str) -> kit.Audience:
    """With the faction's own key, or a big turn would push its results out of its own view."""
    return tuple(dict.fromkeys((*kit.EVERYONE, *kit.for_factions(faction))))


def assist_id(order: Order, helper: str) -> str:
    return f"{order.id} {helper}"


def assists_of(table: kit.Table, order: Order) -> list[Assist]:
    return [table.get(Assist, assist_id(order, each)) for each in order.asked]


def sealed_orders(source: kit.Table | kit.State) -> list[Order]:
    return [each for each in source.open(Order) if each.stage == "sealed"]


def open_phase(table: kit.Table) -> str | None:
    """The id of the phase whose sealed orders can still be sent and changed, if there is one."""
    phase = kit.present_phase(table)
    if phase is None or phase.overdue or table.get(Turn, TURN).closed == phase.id:
        return None
    return phase.id


def own_order(table: kit.Table, order_id: str) -> Order:
    """An open one that the actor may still change, or else a refusal."""
    order = table.named(Order, order_id)
    if order.seat != table.actor.id:
        kit.require_own(table, order.faction)
    if order.stage == "settled":
        raise kit.Refusal("conflict", tr("That order has been settled already."))
    if order.stage == "withdrawn":
        raise kit.Refusal("conflict", tr("That order has been withdrawn already."))
    require_unlocked(table, order)
    return order


def require_unlocked(table: kit.Table, order: Order) -> None:
    if order.locked and not table.actor.is_gm:
        phase = kit.present_phase(table)
        if phase and phase.id == order.phase:
            words = tr("Orders have closed, so that order stands as it is.")
        else:
            words = tr("Its phase is over, so that order stands as it is.")
        raise kit.Refusal("out_of_phase", words)


def close(table: kit.Table, order: Order, **fields: object) -> Order:
    """Settles or withdraws it, and clears away what went with it."""
    for each in (table.get(Draft, order.id), *assists_of(table, order)):
        table.remove(each)
    when = {"settled_at": table.happened_at, "settled_round": kit.present_round(table)}
    return table.change(order, asked=(), locked=False, **when, **fields)
