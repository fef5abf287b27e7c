"""The numbers that move, laid out to be kept up with a pencil."""

from collections.abc import Iterator

from roundkeeper import kit
from roundkeeper.kit.paper import Blank, Block, Cell, Para, Section, one_phrase, para, sentences
from roundkeeper.kit.words import alphabetical, capitalised, listed, number, quoted, span
from roundkeeper.rulesets.custom.i18n import tr, trn

from ..commitments import DONE, Held, uses
from ..counters import Counter, counter_id
from ..keys import Keys
from ..offers import Offer
from ..orders import Assist, Draft, Order, assists_of
from ..rulebook import action_of, rules_in_order
from ..setups import Holder
from ..sites import Site
from ..wording import goods_in_words, told_apart
from .rules import amounts

MOST_COLUMNS = 6
FEW_HOLDERS = 8
"""With no more than this, there is room for two lines of pencil each."""


def sections(table: kit.Table) -> Iterator[Section]:
    yield kit.section(tr("Factions’ counters"), _counters(table, "faction"), wide=True)
    yield kit.section(tr("Players’ counters"), _counters(table, "player"), wide=True)
    yield kit.section(tr("Open orders"), _orders(table), wide=True)
    yield kit.section(tr("Sites"), _sites(table), wide=True)
    yield kit.section(tr("Done so far"), _uses(table, DONE), wide=True)
    yield kit.section(tr("Used this round"), _uses(table, kit.present_round(table)), wide=True)
    offers = (each for each in table.open(Offer) if each.seat)
    yield kit.section(
        tr("Offers between players"),
        (
            para(tr("From {giver} to {taker}", giver=o.by, taker=o.to_name), capitalised(o.terms))
            for o in offers
        ),
        wide=True,
    )


def _holders(table: kit.Table, holder: Holder) -> dict[str, str]:
    """Their names, by id."""
    if holder == "faction":
        return {each.id: each.name for each in table.open(kit.Faction)}
    players = filter(kit.cast.is_in_the_game, table.open(kit.Seat))
    return {each.id: kit.cast.known_as(each) for each in players}


def _counters(table: kit.Table, holder: Holder) -> Iterator[Block]:
    setups = [each for each in Keys.of(table).counters if each.holder == holder]
    names = told_apart(
        {
            s.id: tr("{counter} (GMs only)", counter=s.name) if s.seen_by == "gms" else s.name
            for s in setups
        }
    )
    holders, ids = _holders(table, holder), list(names)
    lines = 2 if len(holders) <= FEW_HOLDERS and len(ids) <= 2 * MOST_COLUMNS else 1

    def cell(counter: str, whose: str) -> Blank:
        own = table.get(Counter, counter_id(counter, whose))
        aside = f" ({number(held.amount)})" if (held := table.find(Held, own.id)) else ""
        return Blank(now=f"{number(own.value)}{aside}", lines=lines)

    for first in range(0, len(ids), MOST_COLUMNS):
        chosen = ids[first : first + MOST_COLUMNS]
        columns = {"": 0.2 * len(chosen) + 0.3} | {names[each]: 1.0 for each in chosen}
        rows: Iterator[list[Cell]] = (
            [Para(lead=name), *(cell(each, whose) for each in chosen)]
            for whose, name in holders.items()
        )
        yield kit.grid(columns, rows)
    if any(each.counter in names for each in table.open(Held)):
        yield tr(
            "A number in brackets is held for orders, assists and offers, and is not yet paid."
        )


def _orders(table: kit.Table) -> Iterator[Block]:
    orders = sorted(
        table.open(Order),
        key=lambda o: (o.stage, alphabetical(o.name), alphabetical(o.target_name), o.faction),
    )
    columns = {
        tr("Who"): 2.0,
        tr("Order"): 3.4,
        tr("Holds"): 1.6,
        tr("Stands"): 3.4,
        tr("Outcome"): 1.6,
    }
    yield kit.grid(columns, (list(_order(table, each)) for each in orders), spare=4)


def _order(table: kit.Table, order: Order) -> Iterator[Cell]:
    keys, draft = Keys.of(table), table.get(Draft, order.id)
    action = action_of(table, order.action)
    yield Para(lead=table.get(kit.Faction, order.faction).name, text=order.by)
    helpers = (_help(table, each) for each in assists_of(table, order) if each.given)
    yield para(
        order.name,
        order.target_name,
        tr("Stake {amount}", amount=order.stake) if action.stake else None,
        order.text and quoted(order.text),
        tr("Secret") if order.private else None,
        *helpers,
    )
    yield goods_in_words(keys, order.paid)
    stages = {
        "asking": tr("Asking for assists"),
        "waiting": tr("Waits for a GM"),
        "sealed": tr("Sealed"),
    }
    dice, outcome = draft.dice[: draft.pool], action.outcome(draft.outcome or draft.suggested)
    yield sentences(
        stages.get(order.stage) or tr("{time} left", time=span(order.left(table.now))),
        tr("Rolled {dice}, total {total}", dice=listed(map(str, dice)), total=draft.total)
        if dice
        else None,
        tr("Its outcome is still to choose") if action.gm_chooses and not outcome else None,
        one_phrase(
            tr("Ruled") if draft.outcome else tr("Suggested"), [outcome.title] if outcome else []
        ),
        one_phrase(tr("Added"), draft.words),
        draft.text and tr("Reply: “{reply}”", reply=draft.text),
    )
    yield Blank()


def _help(table: kit.Table, assist: Assist) -> str:
    who, adds = table.get(kit.Faction, assist.helper).name, assist.adds
    if cost := goods_in_words(Keys.of(table), assist.cost):
        return tr("{faction} adds {bonus}, for {cost}", faction=who, bonus=adds, cost=cost)
    return tr("{faction} adds {bonus}, for nothing", faction=who, bonus=adds)


def _sites(table: kit.Table) -> Iterator[Block]:
    keys, rows = Keys.of(table), list[list[Cell]]()
    for setup in keys.sites:
        site = table.get(Site, setup.id)
        owner = table.find(kit.Faction, site.owner)
        state = tr("(destroyed)") if site.destroyed else tr("(hidden)") * site.hidden
        pays = amounts(keys, setup.income) if setup.income else ""
        rows.append([Para(lead=site.name, text=state), pays, owner.name if owner else "", Blank()])
    if rows:
        yield kit.grid({tr("Site"): 2, tr("Pays"): 2.2, tr("Owner"): 1.8, tr("Passed to"): 3}, rows)


def _uses(table: kit.Table, when: int | str) -> Iterator[Para]:
    """Only those that bear on what can still be done."""
    rules = [each.setup for each in rules_in_order(table)]
    needed = {name for action in rules for name in action.needs.done}
    users = _holders(table, "faction") | _holders(table, "player")
    for action in rules:
        if (action.once or action.id in needed) if when == DONE else action.limit:
            names = [
                trn("{name} (once)", "{name} ({count} times)", n, name=name) if n > 1 else name
                for user, name in users.items()
                if (n := uses(table, action.id, user, when))
            ]
            if names:
                yield para(action.name, listed(names))
