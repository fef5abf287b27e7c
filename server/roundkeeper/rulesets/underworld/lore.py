"""The lists that a crew chooses from, each entry with a line about it."""

from collections.abc import Callable, Mapping
from typing import NamedTuple, TypeVar, get_args

from roundkeeper import kit

from . import terms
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
    title,
)

K = TypeVar("K", bound=str)

TYPES: dict[CrewType, str] = {
    "toughs": "People pay you so that nothing happens to them.",
    "killers": "A name and a purse go in, and a funeral comes out.",
    "thieves": "Goods or secrets: if it is locked away, it is as good as yours.",
    "traders": "You deal in what others dare not stock.",
    "allies": "Something old and mighty is fond of you, for now.",
}

ACTIONS: dict[CrewAction, tuple[str, str]] = {
    "smash": ("Scary", "Break it, or them"),
    "command": ("Scary", "Be obeyed"),
    "invoke": ("Scary", "Call on what is not natural"),
    "aim": ("Smooth", "Hit it from afar"),
    "run": ("Smooth", "Chase, flee, climb and leap"),
    "sneak": ("Smooth", "Go unnoticed"),
    "study": ("Clever", "Work it out"),
    "tinker": ("Clever", "Make, mend or meddle"),
    "sway": ("Clever", "Talk them round"),
}

ROLES: dict[Role, str] = {
    "fighting": "At home within arm’s reach of a foe.",
    "shooting": "Ends fights from the far side of the cavern.",
    "sneaking": "Was never there.",
    "charming": "Has people agree before they know it.",
    "planning": "Thinks three moves ahead, for both sides.",
    "magic": "Deals with the uncanny.",
    "gear": "Traps, potions, engines and enchanted clockwork.",
}


class Kin(NamedTuple):
    name: str
    known_for: Role
    text: str


SPECIES: dict[Species, Kin] = {
    "hobgoblin": Kin("Hobgoblin", "fighting", "Six feet of orange muscle."),
    "bullywug": Kin("Bullywug", "shooting", "Frog folk, with lungs made for a blowgun."),
    "goblin": Kin("Goblin", "sneaking", "Green, stooped and hard to spot."),
    "tiefling": Kin(
        "Tiefling", "charming", "Horned and long-tailed, often purple, with gold eyes."
    ),
    "duergar": Kin("Duergar", "planning", "The dwarves’ deeper cousins."),
    "serpentfolk": Kin(
        "Serpentfolk", "magic", "Tall and scaled, and all snake from the hips down."
    ),
    "kobold": Kin("Kobold", "gear", "Knee-high, scaly and fond of traps."),
    "dwarf": Kin("Exiled dwarf", "fighting", "Rare here. No clan will have them back."),
    "dark_elf_man": Kin("Exiled dark elf man", "fighting", "Rare here. Cast up from the Depths."),
    "dark_elf_woman": Kin("Exiled dark elf woman", "magic", "Rare here. Cast up from the Depths."),
    "svirfneblin": Kin("Svirfneblin", "sneaking", "Rare here. A deep gnome, far from home."),
    "minotaur": Kin("Minotaur", "fighting", "Rare here. Horns above and hooves below."),
}

CONTACTS: dict[Contact, str] = {
    "shaga": "Hobgoblin. Won battles by thinking, and has hung up the maps.",
    "rahea": "Serpentfolk. Brings in anyone with a price on them.",
    "cervan": "Tiefling. Trade has been very kind to Cervan.",
    "busile": "Bullywug. A shaman, on speaking terms with the spirits.",
    "lashkar": "Goblin. No scout knows more tunnels.",
    "zada": "Hobgoblin. Captains the guard in the next hobgoblin town.",
    "amahlia": "Tiefling. Teaches a way of fighting that looks like dancing.",
    "hadir": "Duergar. In the next duergar town, the law is what Hadir remembers.",
    "ahmurati": "Serpentfolk. Lives alone, and comes out to kill.",
    "dajhira": "Tiefling. Sells enchanted curiosities, no refunds.",
    "noon": "Bullywug. A witch who works in bone.",
    "edoghan": "Goblin. Spies for every side, for the joy of the quarrel.",
    "usk": "Earth elemental. Was here before the caves were.",
    "gazka": "Troll. Wanders wherever the dire goats want to graze.",
    "mirari": "Tiefling. Pours the drinks nearby, and so hears everything.",
    "legara": "Hobgoblin. Will sell you anything with an edge.",
    "chennoth": "Minotaur. Minds a door in the next town.",
    "varg": "Dark elf. Another crew’s blade, and a cruel one.",
    "shendrak": "Bullywug. Closes wounds and asks no questions.",
    "zhinal": "Goblin. Buys what was never yours, and counts it wrong.",
    "grenn": "Goblin. Lives out of the next town’s pockets.",
    "haverad": "Tiefling. A druid of moss and blind things.",
    "ardwo": "Duergar. Holds office, and can be persuaded of anything.",
    "necta": "Serpentfolk. Carries terms between the powers.",
    "aara": "Tiefling. A bard, who can make or sink a name.",
    "kellen": "Tiefling. Gambles, and is seldom the one who is fooled.",
    "ondis": "Duergar. Makes things that last.",
    "eiret": "Tiefling. A mage.",
    "vayar": "Duergar. A psion, whose stare can be felt through a wall.",
    "niva": "Goblin. Means to bring the whole order down.",
    "kalsh": "Goblin. Sells powders and potions, and trusts no customer.",
}

FEATURES: dict[Feature, str] = {
    "hidden": "+1 die to Chill Out, and −1 die to find jobs.",
    "quarters": "+1 die to Heal Up.",
    "library": "+1 die to Invoke there.",
    "workshop": "+1 die to Tinker there.",
    "prison": "No captive ever gets out.",
    "trophy_room": "+1 die to Command by your reputation.",
    "wards": "Magic finds it hard to get in, or to work there. The GM judges how hard.",
}

HEADQUARTERS = (
    "A flooded grotto off the Irongate canals",
    "A forgotten watchtower on the old wall",
    "The rooms behind a merchant’s counter",
    "The last, empty house in an unlit lane",
    "A tin shack, up among the chimneys",
    "A duergar siege engine that rusted where it stood",
    "A stretch of tunnel that only looks sealed",
)

PASTIMES: dict[Pastime, str] = {
    "art": "Art, reading or study",
    "romance": "Romance",
    "revelry": "Feasts and parties",
    "obligation": "A personal duty",
    "gambling": "Gambling",
    "shopping": "Shopping",
}

MOTIVES: tuple[Motive, ...] = get_args(Motive)

PLANS: dict[Plan, tuple[str, str]] = {
    "assault": ("Hit them hard.", "When, where and how do you strike?"),
    "deception": ("Fool them, or draw them out.", "What is the trick?"),
    "stealth": ("In and out, with nobody the wiser.", "When, where and how do you get in?"),
    "occult": ("Meet a supernatural power with magic.", "What is the magic?"),
    "social": ("Talk until you have a deal.", "What will bring them round?"),
    "transport": ("Get goods or people safely through.", "Which way do you go, and by what?"),
}

COMPLICATIONS: dict[ComplicationType, str] = {
    "destroyed": "Something is destroyed",
    "bystander": "A bystander is hurt",
    "lost": "Something is lost",
    "countdown": "A countdown starts",
    "annoyed": "Someone important is annoyed",
    "trauma": "Trauma",
    "penalty": "−1 die on the next roll",
    "wound": "A wound",
}

ENTANGLEMENTS: dict[EntanglementType, str] = {
    "dark_bargain": "An envoy comes with an offer that is too good to be safe.",
    "rival_trouble": "Another band of sellswords has been dragging your name through the mud.",
    "hostile_faction": "An enemy moves on you, or on someone who counts on you.",
    "unquiet_dead": "Something that should have stayed dead has found your door.",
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


def lore() -> Lore:
    lists = {
        "types": _described(TYPES, lambda each: " and ".join(map(title, terms.TYPE_STARS[each]))),
        "actions": (
            Option(id=each, name=title(each), text=text, hint=group)
            for each, (group, text) in ACTIONS.items()
        ),
        "roles": _described(ROLES, _needed_for),
        "species": (
            Option(id=each, name=kin.name, text=kin.text, hint=kin.known_for)
            for each, kin in SPECIES.items()
        ),
        "contacts": sorted(_described(CONTACTS), key=lambda each: each.name),
        "features": _described(FEATURES),
        "headquarters": (Option(id=each, name=each) for each in HEADQUARTERS),
        "reputations": (Option(id=each, name=title(each)) for each in get_args(terms.Reputation)),
        "pastimes": (
            Option(id=each, name=name, hint=" ".join(terms.CHILLS_WITH[each]))
            for each, name in PASTIMES.items()
        ),
        "motives": (Option(id=each, name=title(each)) for each in MOTIVES),
        "plans": (
            Option(id=each, name=title(each), text=text, hint=question)
            for each, (text, question) in PLANS.items()
        ),
        "complications": (Option(id=each, name=name) for each, name in COMPLICATIONS.items()),
        "entanglements": _described(ENTANGLEMENTS),
        "wounds": (
            Option(id=str(level), name=name, text=text)
            for level, (name, text) in terms.WOUNDS.items()
        ),
        "traumas": (
            Option(id=role, name=name, hint=action)
            for role, (name, action) in terms.TRAUMAS.items()
        ),
    }
    options = {name: tuple(each) for name, each in lists.items()}
    return Lore(id="lore", audience=kit.EVERYONE, lists=options, rep_to_trade=terms.REP_TO_TRADE)


def _described(texts: Mapping[K, str], hint: Callable[[K], str] = lambda _: "") -> list[Option]:
    return [Option(id=each, name=title(each), text=texts[each], hint=hint(each)) for each in texts]


def _needed_for(role: Role) -> str:
    if role == "planning":
        return "Adds a die to plan rolls."
    actions = (title(action) for action, needs in terms.SPECIALISTS.items() if needs == role)
    return next((f"Without one, {action} loses a die." for action in actions), "")
