"""The lists that a crew chooses from, each entry with a line about it."""

from collections.abc import Callable, Mapping
from typing import Literal, NamedTuple, TypeVar

from pydantic import computed_field

from roundkeeper import kit
from roundkeeper.kit.words import alphabetical, translated

from . import terms
from .i18n import marked, tr
from .names import (
    ACTION_NAMES,
    CONTACT_NAMES,
    ENTANGLEMENT_NAMES,
    FEATURE_NAMES,
    MOTIVE_NAMES,
    PLAN_NAMES,
    REPUTATION_NAMES,
    ROLE_NAMES,
    TYPE_NAMES,
    actions_listed,
)
from .terms import (
    ComplicationType,
    Contact,
    CrewAction,
    CrewType,
    EntanglementType,
    Feature,
    Motive,
    Pastime,
    Plan,
    Role,
    Species,
)

K = TypeVar("K", bound=str)

TYPES: dict[CrewType, str] = {
    "toughs": marked("People pay you so that nothing happens to them."),
    "killers": marked("A name and a purse go in, and a funeral comes out."),
    "thieves": marked("Goods or secrets: if it is locked away, it is as good as yours."),
    "traders": marked("You deal in what others dare not stock."),
    "allies": marked("Something old and mighty is fond of you, for now."),
}

ACTIONS: dict[CrewAction, tuple[str, str]] = {
    "smash": (marked("Scary"), marked("Break it, or them")),
    "command": (marked("Scary"), marked("Be obeyed")),
    "invoke": (marked("Scary"), marked("Call on what is not natural")),
    "aim": (marked("Smooth"), marked("Hit it from afar")),
    "run": (marked("Smooth"), marked("Chase, flee, climb and leap")),
    "sneak": (marked("Smooth"), marked("Go unnoticed")),
    "study": (marked("Clever"), marked("Work it out")),
    "tinker": (marked("Clever"), marked("Make, mend or meddle")),
    "sway": (marked("Clever"), marked("Talk them round")),
}

ROLES: dict[Role, str] = {
    "fighting": marked("At home within arm’s reach of a foe."),
    "shooting": marked("Ends fights from the far side of the cavern."),
    "sneaking": marked("Was never there."),
    "charming": marked("Has people agree before they know it."),
    "planning": marked("Thinks three moves ahead, for both sides."),
    "magic": marked("Deals with the uncanny."),
    "gear": marked("Traps, potions, engines and enchanted clockwork."),
}


class Kin(NamedTuple):
    name: str
    known_for: Role
    text: str


SPECIES: dict[Species, Kin] = {
    "hobgoblin": Kin(marked("Hobgoblin"), "fighting", marked("Six feet of orange muscle.")),
    "bullywug": Kin(
        marked("Bullywug"), "shooting", marked("Frog folk, with lungs made for a blowgun.")
    ),
    "goblin": Kin(marked("Goblin"), "sneaking", marked("Green, stooped and hard to spot.")),
    "tiefling": Kin(
        marked("Tiefling"),
        "charming",
        marked("Horned and long-tailed, often purple, with gold eyes."),
    ),
    "duergar": Kin(marked("Duergar"), "planning", marked("The dwarves’ deeper cousins.")),
    "serpentfolk": Kin(
        marked("Serpentfolk"), "magic", marked("Tall and scaled, and all snake from the hips down.")
    ),
    "kobold": Kin(marked("Kobold"), "gear", marked("Knee-high, scaly and fond of traps.")),
    "dwarf": Kin(
        marked("Exiled dwarf"), "fighting", marked("Rare here. No clan will have them back.")
    ),
    "dark_elf_man": Kin(
        marked("Exiled dark elf man"), "fighting", marked("Rare here. Cast up from the Depths.")
    ),
    "dark_elf_woman": Kin(
        marked("Exiled dark elf woman"), "magic", marked("Rare here. Cast up from the Depths.")
    ),
    "svirfneblin": Kin(
        marked("Svirfneblin"), "sneaking", marked("Rare here. A deep gnome, far from home.")
    ),
    "minotaur": Kin(
        marked("Minotaur"), "fighting", marked("Rare here. Horns above and hooves below.")
    ),
}

CONTACTS: dict[Contact, str] = {
    "shaga": marked("Hobgoblin. Won battles by thinking, and has hung up the maps."),
    "rahea": marked("Serpentfolk. Brings in anyone with a price on them."),
    "cervan": marked("Tiefling. Trade has been very kind to Cervan."),
    "busile": marked("Bullywug. A shaman, on speaking terms with the spirits."),
    "lashkar": marked("Goblin. No scout knows more tunnels."),
    "zada": marked("Hobgoblin. Captains the guard in the next hobgoblin town."),
    "amahlia": marked("Tiefling. Teaches a way of fighting that looks like dancing."),
    "hadir": marked("Duergar. In the next duergar town, the law is what Hadir remembers."),
    "ahmurati": marked("Serpentfolk. Lives alone, and comes out to kill."),
    "dajhira": marked("Tiefling. Sells enchanted curiosities, no refunds."),
    "noon": marked("Bullywug. A witch who works in bone."),
    "edoghan": marked("Goblin. Spies for every side, for the joy of the quarrel."),
    "usk": marked("Earth elemental. Was here before the caves were."),
    "gazka": marked("Troll. Wanders wherever the dire goats want to graze."),
    "mirari": marked("Tiefling. Pours the drinks nearby, and so hears everything."),
    "legara": marked("Hobgoblin. Will sell you anything with an edge."),
    "chennoth": marked("Minotaur. Minds a door in the next town."),
    "varg": marked("Dark elf. Another crew’s blade, and a cruel one."),
    "shendrak": marked("Bullywug. Closes wounds and asks no questions."),
    "zhinal": marked("Goblin. Buys what was never yours, and counts it wrong."),
    "grenn": marked("Goblin. Lives out of the next town’s pockets."),
    "haverad": marked("Tiefling. A druid of moss and blind things."),
    "ardwo": marked("Duergar. Holds office, and can be persuaded of anything."),
    "necta": marked("Serpentfolk. Carries terms between the powers."),
    "aara": marked("Tiefling. A bard, who can make or sink a name."),
    "kellen": marked("Tiefling. Gambles, and is seldom the one who is fooled."),
    "ondis": marked("Duergar. Makes things that last."),
    "eiret": marked("Tiefling. A mage."),
    "vayar": marked("Duergar. A psion, whose stare can be felt through a wall."),
    "niva": marked("Goblin. Means to bring the whole order down."),
    "kalsh": marked("Goblin. Sells powders and potions, and trusts no customer."),
}

FEATURES: dict[Feature, str] = {
    "hidden": marked("+1 die to Chill Out, and −1 die to find jobs."),
    "quarters": marked("+1 die to Heal Up."),
    "library": marked("+1 die to Invoke there."),
    "workshop": marked("+1 die to Tinker there."),
    "prison": marked("No captive ever gets out."),
    "trophy_room": marked("+1 die to Command by your reputation."),
    "wards": marked("Magic finds it hard to get in, or to work there. The GM judges how hard."),
}

HEADQUARTERS = (
    # Translators: A crew can take one of these as the name of its headquarters, so keep them short.
    marked("A flooded grotto off the Irongate canals"),
    marked("A forgotten watchtower on the old wall"),
    marked("The rooms behind a merchant’s counter"),
    marked("The last, empty house in an unlit lane"),
    marked("A tin shack, up among the chimneys"),
    marked("A duergar siege engine that rusted where it stood"),
    marked("A stretch of tunnel that only looks sealed"),
)

PASTIMES: dict[Pastime, str] = {
    "art": marked("Art, reading or study"),
    "romance": marked("Romance"),
    "revelry": marked("Feasts and parties"),
    "obligation": marked("A personal duty"),
    "gambling": marked("Gambling"),
    "shopping": marked("Shopping"),
}

MOTIVES: dict[Motive, str] = {
    "fame": marked("In it for fame"),
    "protection": marked("In it for protection"),
    "power": marked("In it for power"),
    "revenge": marked("In it for revenge"),
    "wealth": marked("In it for wealth"),
}

PLANS: dict[Plan, tuple[str, str]] = {
    "assault": (marked("Hit them hard."), marked("When, where and how do you strike?")),
    "deception": (marked("Fool them, or draw them out."), marked("What is the trick?")),
    "stealth": (
        marked("In and out, with nobody the wiser."),
        marked("When, where and how do you get in?"),
    ),
    "occult": (marked("Meet a supernatural power with magic."), marked("What is the magic?")),
    "social": (marked("Talk until you have a deal."), marked("What will bring them round?")),
    "transport": (
        marked("Get goods or people safely through."),
        marked("Which way do you go, and by what?"),
    ),
}

COMPLICATIONS: dict[ComplicationType, str] = {
    "destroyed": marked("Something is destroyed"),
    "bystander": marked("A bystander is hurt"),
    "lost": marked("Something is lost"),
    "countdown": marked("A countdown starts"),
    "annoyed": marked("Someone important is annoyed"),
    "trauma": marked("Trauma"),
    "penalty": marked("−1 die on the next roll"),
    "wound": marked("A wound"),
}

ENTANGLEMENTS: dict[EntanglementType, str] = {
    "dark_bargain": marked("An envoy comes with an offer that is too good to be safe."),
    "rival_trouble": marked(
        "Another band of sellswords has been dragging your name through the mud."
    ),
    "hostile_faction": marked("An enemy moves on you, or on someone who counts on you."),
    "unquiet_dead": marked("Something that should have stayed dead has found your door."),
}


class Option(kit.Value):
    """One entry of a list. `hint` is an action's group, a species' role or a plan's question."""

    id: str
    name: str
    text: str = ""
    hint: str = ""


class Lore(kit.Record):
    """The lists that a crew chooses from, by name."""

    kind = "lore"

    lists: dict[str, tuple[Option, ...]]
    rep_to_trade: int

    @computed_field
    @property
    def most(self) -> dict[Literal["wound", "trauma", "stars", "starting_gear"], int]:
        """The highest `wound` is death, and the highest `trauma` is Unstable."""
        return {
            "wound": terms.DEAD,
            "trauma": terms.MOST_TRAUMA,
            "stars": terms.MOST_STARS,
            "starting_gear": terms.STARTING_GEAR,
        }


def lore() -> Lore:
    lists = {
        "types": _described(TYPE_NAMES, TYPES, lambda each: actions_listed(terms.TYPE_STARS[each])),
        "actions": (
            _option(each, ACTION_NAMES[each], text, group)
            for each, (group, text) in ACTIONS.items()
        ),
        "roles": _described(ROLE_NAMES, ROLES, _needed_for),
        "species": (
            _option(each, kin.name, kin.text, kin.known_for) for each, kin in SPECIES.items()
        ),
        "contacts": sorted(
            _described(CONTACT_NAMES, CONTACTS), key=lambda each: alphabetical(each.name)
        ),
        "features": _described(FEATURE_NAMES, FEATURES),
        "headquarters": (_option(translated(each), each) for each in HEADQUARTERS),
        "reputations": (_option(each, name) for each, name in REPUTATION_NAMES.items()),
        "pastimes": (
            _option(each, name, hint=" ".join(terms.CHILLS_WITH[each]))
            for each, name in PASTIMES.items()
        ),
        "motives": (_option(each, name) for each, name in MOTIVE_NAMES.items()),
        "plans": (
            _option(each, PLAN_NAMES[each], text, question)
            for each, (text, question) in PLANS.items()
        ),
        "complications": (_option(each, name) for each, name in COMPLICATIONS.items()),
        "entanglements": _described(ENTANGLEMENT_NAMES, ENTANGLEMENTS),
        "wounds": (_option(str(level), name, text) for level, (name, text) in terms.WOUNDS.items()),
        "traumas": (
            _option(role, name, hint=action) for role, (name, action) in terms.TRAUMAS.items()
        ),
    }
    options = {name: tuple(each) for name, each in lists.items()}
    return Lore(id="lore", audience=kit.EVERYONE, lists=options, rep_to_trade=terms.REP_TO_TRADE)


def _option(option_id: str, name: str, text: str = "", hint: str = "") -> Option:
    return Option(id=option_id, name=translated(name), text=translated(text), hint=translated(hint))


def _described(
    names: Mapping[K, str], texts: Mapping[K, str], hint: Callable[[K], str] = lambda _: ""
) -> list[Option]:
    return [_option(each, names[each], texts[each], hint(each)) for each in texts]


def _needed_for(role: Role) -> str:
    if role == "planning":
        return tr("Adds a die to plan rolls.")
    actions = (ACTION_NAMES[action] for action, needs in terms.SPECIALISTS.items() if needs == role)
    return next((tr("Without one, {action} loses a die.", action=each) for each in actions), "")
