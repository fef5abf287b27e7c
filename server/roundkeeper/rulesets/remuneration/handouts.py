"""Remuneration on paper: the personnel file, the tables, and what a Guide needs with no server."""

from collections.abc import Iterable, Iterator, Sequence

from roundkeeper import kit
from roundkeeper.kit.characters import has_left
from roundkeeper.kit.paper import Blank, Cell, Section, para
from roundkeeper.kit.words import alphabetical, capitalised, listed, number, translated
from roundkeeper.kit.world import Fuse

from . import terms
from .characters import Account, Character, Health, Item, Manifest
from .house import GuidePrompt, cues, rulings
from .i18n import marked, tr, trc
from .lists import shown_name
from .scenario import Scenario, rules_of
from .setups import Row
from .terms import Condition, in_credits

_DATA_FIELDS = (marked("Species"), marked("History", "of a person"), marked("Job"))
_CONDITIONS: dict[Condition, str] = {
    "active": marked("On their feet"),
    "dying": marked("In their last moments"),
    "sealed": marked("Down, with the dice sealed"),
    "dead": marked("Dead"),
}


def personnel_file(table: kit.Table, seat: str) -> Iterator[Section]:
    character, account = table.get(Character, seat), table.get(Account, seat)
    health, rules, sheet = table.get(Health, seat), rules_of(table), character.sheet
    traits: list[list[Cell]] = [
        [translated(field), shown_name(name or ""), para(shown_name(trait.name), trait.text)]
        for field, (name, _), trait in zip(_DATA_FIELDS, sheet.data, character.traits, strict=True)
    ]
    traits += (
        [trc("Trait", "Auxiliary"), trc("Trait", "Earned"), para(each.name, each.text)]
        for each in character.earned
    )
    spare = terms.MOST_EARNED_TRAITS - len(character.earned)
    traits += [[trc("Trait", "Auxiliary"), "", Blank()]] * spare
    columns = {trc("on a form", "Field"): 1.1, trc("on a form", "Entry"): 1.8, tr("Trait"): 5}
    yield kit.section(tr("1. DATA SHEET"), [kit.grid(columns, traits)], wide=True)
    yield kit.section(
        tr("2. PERSONNEL NOTES"),
        [
            para(trc("of a person", "Features"), capitalised("; ".join(sheet.features))),
            para(tr("Qualities"), _two_and_one(sheet.qualities, sheet.lacked_quality)),
            para(tr("Motivations"), _two_and_one(sheet.motivations, sheet.lacked_motivation)),
            para(trc("sewn on", "Patch"), sheet.patch),
        ],
        wide=True,
    )
    yield _manifest(table.get(Manifest, seat))
    empty = rules.hindrance_slots - len(health.hindrances)
    yield kit.section(
        tr("4. MEDICAL RECORD"),
        [
            kit.grid({tr("Hindrances"): 1}, ([each] for each in health.hindrances), empty),
            para(tr("Status"), translated(_CONDITIONS[health.condition])),
            kit.Boxes(filled=account.calm, of=terms.FULL_CALM, label=tr("Calm")),
        ],
    )
    owed = [Blank(now=number(account.debt), lines=2), Blank(now=str(account.contracts), lines=2)]
    yield kit.section(
        tr("5. STATEMENT OF DEBT"),
        [
            kit.grid({tr("Owed, in credits"): 2, tr("Contracts"): 1}, [owed]),
            tr(
                "Insolvent past {credits}. This form is the property of the Company, as is"
                " the undersigned.",
                credits=in_credits(rules.insolvent),
            ),
            kit.grid({tr("Signature"): 1}, [], spare=1),
        ],
    )


def _two_and_one(held: Sequence[str], lacked: str | None) -> str:
    # Translators: Two Qualities or Motivations that a character has, and one that they lack.
    return tr("{held}. Not at all: {lacked}", held=capitalised(listed(held)), lacked=lacked)


def _manifest(manifest: Manifest) -> Section:
    def row(place: str, item: Item | None) -> list[Cell]:
        if item is None:
            return [place, Blank(), ""]
        status = (
            tr("Useless")
            if item.useless
            else item.reach or trc("undamaged", "Sound") * (item.sort == "suit")
        )
        return [place, para(item.name, item.text), status]

    things = [*manifest.things, *[None] * (terms.MOST_THINGS - len(manifest.things))]
    rows = [row(tr("Tool"), manifest.equipped("tool")), row(tr("Suit"), manifest.equipped("suit"))]
    rows += (row(tr("Thing {number}", number=place), item) for place, item in enumerate(things, 1))
    carried = kit.grid(
        {trc("in a manifest", "Place"): 1, tr("Item"): 5, tr("Range or status"): 1.8}, rows
    )
    locker = tr("In the locker: jumpsuit, vacsuit, radio.")
    return kit.section(tr("3. CARRYING MANIFEST"), [carried, locker], wide=True)


def _table(name: str, rows: Sequence[Row]) -> Section:
    cells: list[list[Cell]] = [
        [str(each.sum), para(each.name, each.text, *each.effects)] for each in rulings(rows)
    ]
    return kit.section(name, [kit.grid({tr("Sum"): 1, tr("What happens"): 8}, cells)])


def _prompts(name: str, prompts: Iterable[GuidePrompt]) -> Section:
    return kit.section(name, (para(each.name, each.text) for each in prompts))


def _for_players(table: kit.Table) -> Iterator[Section]:
    yield _table(tr("The Panic Table"), Scenario.of(table).panic_table)


def _for_gms(table: kit.Table) -> Iterator[Section]:
    yield kit.section(
        tr("A roll"),
        [
            tr(
                "Agree on the Goal, and say whether it is Difficult or Advantaged. Every roll"
                " comes to your queue: tap a prompt. On a 4 or 5 they get the Goal, and you add"
                " trouble."
            )
        ],
    )
    yield _prompts(tr("On a success"), cues(terms.ON_SUCCESS))
    yield _prompts(tr("On a failure"), cues(terms.ON_FAILURE))
    yield _prompts(tr("Ways to Escalate"), cues(terms.ESCALATIONS))
    yield kit.section(
        tr("Panic"),
        [tr("Call for it after a bad wound, a death, a horror or a sudden turn for the worse.")],
    )
    yield _table(tr("The Death Table"), Scenario.of(table).death_table)


def _ledger(table: kit.Table) -> Iterator[Section]:
    rows: list[list[Cell]] = []
    present = (each for each in table.open(Character) if not has_left(table, each.id))
    for character in sorted(present, key=lambda each: (each.faction, alphabetical(each.name))):
        account, health = table.get(Account, character.id), table.get(Health, character.id)
        crew = table.get(kit.Faction, character.faction).name
        state = translated(_CONDITIONS[health.condition])
        about = para(character.name, crew, state, *health.hindrances)
        rows.append([about, Blank(now=str(account.calm)), Blank(now=number(account.debt))])
    note = tr("Sealed dice are on no paper. With no server, put two under a real cup.")
    staff = kit.grid({tr("Character"): 3, tr("Calm"): 1, tr("Debt"): 1.5}, rows)
    yield kit.section(tr("Staff"), [staff, note], wide=True)
    running = (para(each.name, capitalised(each.standing(table.now))) for each in table.open(Fuse))
    yield kit.section(tr("Countdowns"), running)


def _reference(table: kit.Table) -> Iterator[Section]:
    wares = Scenario.of(table).wares
    yield kit.section(
        tr("The commissary"),
        (para(shown_name(w.name), in_credits(w.debt), w.reach, w.text) for w in wares),
    )


HANDOUTS = kit.Handouts(
    for_players=_for_players, for_gms=_for_gms, ledger=_ledger, reference=_reference
)
