"""Remuneration on paper: the personnel file, the tables, and what a Guide needs with no server."""

from collections.abc import Iterable, Iterator, Sequence

from roundkeeper import kit
from roundkeeper.kit.paper import Blank, Cell, Section, para
from roundkeeper.kit.words import capitalised
from roundkeeper.kit.world import Fuse

from . import terms
from .characters import Account, Character, Health, Item, Manifest
from .house import rulings
from .scenario import Scenario, rules_of
from .setups import Row
from .terms import CONDITION_WORDS, in_credits, title


def personnel_file(table: kit.Table, seat: str) -> Iterator[Section]:
    character, account = table.get(Character, seat), table.get(Account, seat)
    health, rules, sheet = table.get(Health, seat), rules_of(table), character.sheet
    traits: list[list[Cell]] = [
        [noun, name or "", para(trait.name, trait.text)]
        for (noun, name, _), trait in zip(sheet.data, character.traits, strict=True)
    ]
    traits += (["Auxiliary", "Earned", para(each.name, each.text)] for each in character.earned)
    spare = terms.MOST_EARNED_TRAITS - len(character.earned)
    traits += [["Auxiliary", "", Blank()]] * spare
    columns = {"Field": 1.1, "Entry": 1.8, "Trait": 5}
    yield kit.section("1. DATA SHEET", [kit.grid(columns, traits)], wide=True)
    yield kit.section(
        "2. PERSONNEL NOTES",
        [
            para("Features", capitalised("; ".join(sheet.features))),
            para("Qualities", _two_and_one(sheet.qualities, sheet.lacked_quality)),
            para("Motivations", _two_and_one(sheet.motivations, sheet.lacked_motivation)),
            para("Patch", sheet.patch),
        ],
        wide=True,
    )
    yield _manifest(table.get(Manifest, seat))
    empty = rules.hindrance_slots - len(health.hindrances)
    yield kit.section(
        "4. MEDICAL RECORD",
        [
            kit.grid({"Hindrances": 1}, ([each] for each in health.hindrances), empty),
            para("Status", capitalised(CONDITION_WORDS[health.condition])),
            kit.Boxes(filled=account.calm, of=terms.FULL_CALM, label="Calm"),
        ],
    )
    owed = [Blank(now=f"{account.debt:,}", lines=2), Blank(now=str(account.contracts), lines=2)]
    yield kit.section(
        "5. STATEMENT OF DEBT",
        [
            kit.grid({"Owed, in credits": 2, "Contracts": 1}, [owed]),
            f"Insolvent past {in_credits(rules.insolvent)}. This form is the property of the"
            " Company, as is the undersigned.",
            kit.grid({"Signature": 1}, [], spare=1),
        ],
    )


def _two_and_one(held: Sequence[str], lacked: str | None) -> str:
    return f"{capitalised(' and '.join(held))}. Not at all: {lacked}"


def _manifest(manifest: Manifest) -> Section:
    def row(place: str, item: Item | None) -> list[Cell]:
        if item is None:
            return [place, Blank(), ""]
        status = "Useless" if item.useless else item.reach or "Sound" * (item.sort == "suit")
        return [place, para(item.name, item.text), status]

    things = [*manifest.things, *[None] * (terms.MOST_THINGS - len(manifest.things))]
    rows = [row("Tool", manifest.equipped("tool")), row("Suit", manifest.equipped("suit"))]
    rows += (row(f"Thing {number}", item) for number, item in enumerate(things, 1))
    carried = kit.grid({"Place": 1, "Item": 5, "Range or status": 1.8}, rows)
    locker = "In the locker: jumpsuit, vacsuit, radio."
    return kit.section("3. CARRYING MANIFEST", [carried, locker], wide=True)


def _table(name: str, rows: Sequence[Row]) -> Section:
    cells: list[list[Cell]] = [
        [str(each.sum), para(each.name, each.text, *each.effects)] for each in rulings(rows)
    ]
    return kit.section(name, [kit.grid({"Sum": 1, "What happens": 8}, cells)])


def _prompts(name: str, prompts: Iterable[tuple[str, str]]) -> Section:
    return kit.section(name, (para(title(term), text) for term, text in prompts))


def _for_players(table: kit.Table) -> Iterator[Section]:
    yield _table("The Panic Table", Scenario.of(table).panic_table)


def _for_gms(table: kit.Table) -> Iterator[Section]:
    yield kit.section(
        "A roll",
        [
            "Agree on the Goal, and say whether it is Difficult or Advantaged. Every roll comes to"
            " your queue: tap a prompt. On a 4 or 5 they get the Goal, and you add trouble."
        ],
    )
    yield _prompts("On a success", terms.ON_SUCCESS.items())
    yield _prompts("On a failure", terms.ON_FAILURE.items())
    yield _prompts("Ways to Escalate", terms.ESCALATIONS.items())
    yield kit.section(
        "Panic",
        ["Call for it after a bad wound, a death, a horror or a sudden turn for the worse."],
    )
    yield _table("The Death Table", Scenario.of(table).death_table)


def _ledger(table: kit.Table) -> Iterator[Section]:
    rows: list[list[Cell]] = []
    for character in sorted(table.open(Character), key=lambda each: (each.faction, each.name)):
        account, health = table.get(Account, character.id), table.get(Health, character.id)
        crew = table.get(kit.Faction, character.faction).name
        state = capitalised(CONDITION_WORDS[health.condition])
        about = para(character.name, crew, state, *health.hindrances)
        rows.append([about, Blank(now=str(account.calm)), Blank(now=f"{account.debt:,}")])
    note = "Sealed dice are on no paper. With no server, put two under a real cup."
    staff = kit.grid({"Character": 3, "Calm": 1, "Debt": 1.5}, rows)
    yield kit.section("Staff", [staff, note], wide=True)
    running = (para(each.name, capitalised(each.standing(table.now))) for each in table.open(Fuse))
    yield kit.section("Countdowns", running)


def _reference(table: kit.Table) -> Iterator[Section]:
    wares = Scenario.of(table).wares
    yield kit.section(
        "The commissary", (para(w.name, in_credits(w.debt), w.reach, w.text) for w in wares)
    )


HANDOUTS = kit.Handouts(
    for_players=_for_players, for_gms=_for_gms, ledger=_ledger, reference=_reference
)
