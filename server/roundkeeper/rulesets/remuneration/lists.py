"""What characters are made from, unless the scenario has lists of its own.

A scenario has all this in its own language, but for the names that sheets and commands choose by.
Those stay in English, and are translated where they are shown.
"""

from typing import Any

from roundkeeper.kit.words import ENGLISH, InLanguage, translated

from .i18n import marked

_NAMES: dict[str, str] = {}


def _chosen_by_name(*entries: dict[str, Any]) -> Any:
    """Takes the mark off each one's name, and keeps it for `shown_name`."""
    with InLanguage(ENGLISH):
        named = {translated(each["name"]): each for each in entries}
    _NAMES.update({name: each["name"] for name, each in named.items()})
    return tuple(each | {"name": name} for name, each in named.items())


def _traits(*each: tuple[str, int, str]) -> Any:
    return _chosen_by_name(*({"name": n, "debt": debt, "text": text} for n, debt, text in each))


def shown_name(name: str) -> str:
    """Of a Species, a History, a Job, a Trait or a ware. A name that is not the rules' stays."""
    return translated(_NAMES.get(name, name))


def shown_names() -> dict[str, str]:
    """Those that the current language changes."""
    return {name: shown for name in _NAMES if (shown := shown_name(name)) != name}


SPECIES = _chosen_by_name(
    {
        "name": marked("Earthling"),
        "text": marked(
            "Born under a sky, and built for nowhere else. You keep going out of habit."
        ),
        "debt": 40_000,
        "billed_as": marked("Lift out of the gravity well"),
        "traits": _traits(
            (
                marked("Heavy Bones"),
                4_000,
                marked("Lifting, shoving, and staying upright under thrust."),
            ),
            (
                marked("Old Instincts"),
                6_000,
                marked("Noticing that something is watching, or about to give way."),
            ),
            (
                marked("Too Stupid to Stop"),
                3_000,
                marked("Carrying on through pain, cold and lack of sleep."),
            ),
        ),
    },
    {
        "name": marked("Vat Imp"),
        "text": marked(
            "Grown small and pale to fit the ducts. Your batch had a warranty, which has lapsed."
        ),
        "debt": 60_000,
        "billed_as": marked("Gestation and decanting"),
        "traits": _traits(
            (marked("Duct-Sized"), 3_000, marked("Squeezing through gaps, and hiding in them.")),
            (marked("No Up, No Down"), 5_000, marked("Moving fast and surely without gravity.")),
            (marked("Needle Fingers"), 7_000, marked("Fine work in places that you cannot see.")),
        ),
    },
    {
        "name": marked("Android"),
        "text": marked(
            "Somebody ordered you, and then cancelled. You are paying off your own invoice."
        ),
        "debt": 85_000,
        "billed_as": marked("Parts and assembly"),
        "traits": _traits(
            (marked("Sealed Chassis"), 9_000, marked("Working in vacuum, smoke or poison.")),
            (marked("Service Port"), 8_000, marked("Talking a machine into something, by cable.")),
            (
                marked("Total Recall"),
                5_000,
                marked("Bringing back exactly what you once saw or heard."),
            ),
        ),
    },
)

HISTORIES = _chosen_by_name(
    {
        "name": marked("Ex-Corpo"),
        "text": marked("Your employer was eaten by a bigger one. You were listed under fixtures."),
        "debt": 50_000,
        "billed_as": marked("Buyout of your old contract"),
        "traits": _traits(
            (marked("Small Print"), 6_000, marked("Finding the clause, the form or the loophole.")),
            (
                marked("Lanyard Voice"),
                7_000,
                marked("Being obeyed by people who ought to ask who you are."),
            ),
            (
                marked("Old Passwords"),
                9_000,
                marked("Getting into systems that nobody has updated."),
            ),
        ),
    },
    {
        "name": marked("True Believer"),
        "text": marked("You had a cause and comrades. You still have the cause."),
        "debt": 35_000,
        "billed_as": marked("Fines and re-education"),
        "traits": _traits(
            (
                marked("Soapbox"),
                5_000,
                marked("Putting heart into the frightened, or anger into the tired."),
            ),
            (
                marked("Cell Discipline"),
                6_000,
                marked("Keeping a secret, and passing a message unseen."),
            ),
            (
                marked("Kitchen Chemistry"),
                8_000,
                marked("Wrecking something with what is in the cupboard."),
            ),
        ),
    },
    {
        "name": marked("Forgotten Nobody"),
        "text": marked("No register had you in it, until the Company kindly opened a file."),
        "debt": 15_000,
        "billed_as": marked("Back rent on air"),
        "traits": _traits(
            (marked("Part of the Furniture"), 2_000, marked("Going unnoticed in plain sight.")),
            (
                marked("Scrounger"),
                3_000,
                marked("Turning up something useful where others found rubbish."),
            ),
            (marked("Knows the Exits"), 4_000, marked("Getting out, and getting away.")),
        ),
    },
)

JOBS = _chosen_by_name(
    {
        "name": marked("Scientist"),
        "text": marked("You find out what it is. The Company finds out what it will fetch."),
        "debt": 75_000,
        "billed_as": marked("Tuition"),
        "traits": _traits(
            (marked("Field Medic"), 9_000, marked("Patching up a body, of whatever make.")),
            (
                marked("Xenobiology"),
                8_000,
                marked("Working out what a living thing wants, and what hurts it."),
            ),
            (
                marked("Reads the Numbers"),
                6_000,
                marked("Making sense of instruments, orbits and bad data."),
            ),
        ),
        "tool": {
            "name": marked("Sampling laser"),
            "text": marked("Takes a thin slice of anything, willing or not."),
            "ranges": ("adjacent", "close"),
        },
        "suit": {
            "name": marked("Clean suit"),
            "text": marked("Keeps out spores, acid and splashes."),
        },
        "thing": {
            "name": marked("Pocket assay"),
            "text": marked("Says what a thing is made of, in ten minutes."),
        },
    },
    {
        "name": marked("Teamster"),
        "text": marked("Everything out here is broken. You decide in what order."),
        "debt": 30_000,
        "billed_as": marked("Licences and breakages"),
        "traits": _traits(
            (marked("Jury Rig"), 6_000, marked("Making it work once more, with the wrong parts.")),
            (marked("Heavy Plant"), 5_000, marked("Driving loaders, cranes, tugs and pods.")),
            (
                marked("Ear for a Hull"),
                4_000,
                marked("Telling what ails a ship, and what is behind a wall."),
            ),
        ),
        "tool": {
            "name": marked("Cutting torch"),
            "text": marked("Opens doors, and closes them for good."),
        },
        "suit": {
            "name": marked("Rigger's shell"),
            "text": marked("Takes a crush, a burn or a fall."),
        },
        "thing": {
            "name": marked("Hull tape"),
            "text": marked("One roll. Holds air, limbs and grudges."),
        },
    },
    {
        "name": marked("Soldier"),
        "text": marked(
            "You stand between the cargo and whatever wants it. The crew may stand there too."
        ),
        "debt": 50_000,
        "billed_as": marked("Drill and ammunition"),
        "traits": _traits(
            (
                marked("Steady Aim"),
                8_000,
                marked("Hitting the one thing, and not the hull behind it."),
            ),
            (
                marked("Corridor Work"),
                7_000,
                marked("Fighting at arm's length, and holding a doorway."),
            ),
            (
                marked("Nobody Left Behind"),
                5_000,
                marked("Shielding someone, or dragging them out."),
            ),
        ),
        "tool": {
            "name": marked("Flechette carbine"),
            "text": marked("Rated safe for bulkheads, and for nothing else."),
            "ranges": ("close", "long"),
        },
        "suit": {
            "name": marked("Plate carrier"),
            "text": marked("Stops a bullet, a blade or a bite."),
        },
        "thing": {"name": marked("Flash charge"), "text": marked("Five seconds of noon.")},
    },
)

# Translators: Trinkets, like all names in these lists, must stay within 80 characters.
TRINKETS = (
    marked("A jar of real soil, half gone"),
    marked("The key to a flat that was demolished"),
    marked("Somebody else's long-service medal"),
    marked("A harmonica with one dead note"),
    marked("A child's drawing of you, with four arms"),
    marked("A voucher for one free sunrise"),
    marked("A tooth that is still growing"),
    marked("Fifty-one playing cards"),
    marked("A resignation letter, undated"),
    marked("A tin of peaches, for the last day"),
    marked("A recording of rain on a shed"),
    marked("A wedding ring on a cable tie"),
    marked("A snow globe of head office"),
    marked("A paper map of a sea"),
    marked("Your own death notice, sent in error"),
    marked("A clockwork crab"),
    marked("The last page of a detective novel"),
    marked("A coin, from when there were coins"),
    marked("A watch that keeps the time of home"),
    marked("One knitted mitten"),
)

# Translators: This and what follows are sewn on a sleeve. Capitals are the patch’s own words.
PATCHES = (
    marked("ASK ME ABOUT MY INTEREST RATE"),
    marked("A canary, on its back"),
    marked("THIS SIDE UP"),
    marked("0 DAYS SINCE THE LAST INCIDENT"),
    marked("A snake eating its own payslip"),
    marked("CONTENTS MAY SETTLE"),
    marked("EMPLOYEE OF THE MONTH, crossed out"),
    marked("A cat in a fishbowl helmet"),
    marked("IF I AM RUNNING, KEEP UP"),
    marked("The Earth, marked SOLD"),
    marked("NOT A SPARE PART"),
    marked("Two crossed spanners and a halo"),
    marked("BREATHE LESS"),
    marked("A door, with nothing behind it"),
    marked("ORGANS ALREADY SPOKEN FOR"),
    marked("A sunflower, badly sewn"),
    marked("LOCAL 404: UNION NOT FOUND"),
    marked("An hourglass full of teeth"),
    marked("RETURN TO SENDER"),
    marked("Your blood group, with a question mark"),
)

# Translators: This and what follows are Qualities of a character of any gender.
QUALITIES = (
    marked("ambitious"),
    marked("calculating"),
    marked("cautious"),
    marked("cynical"),
    marked("desperate"),
    marked("efficient"),
    marked("guarded"),
    marked("hardened"),
    marked("impulsive"),
    marked("jaded"),
    marked("opportunistic"),
    marked("paranoid"),
    marked("pragmatic"),
    marked("reckless"),
    marked("ruthless"),
    marked("stubborn"),
    marked("suspicious"),
    marked("territorial"),
    marked("vindictive"),
)

# Translators: This and what follows are Motivations, so they are nouns.
MOTIVATIONS = (
    marked("advancement"),
    marked("comfort"),
    marked("control"),
    marked("escape"),
    marked("information"),
    marked("leverage"),
    marked("profit"),
    marked("recognition"),
    marked("reputation"),
    marked("revenge"),
    marked("safety"),
    marked("secrets"),
    marked("stability"),
    marked("survival"),
    marked("territory"),
    marked("validation"),
)

# Translators: This and what follows are what people notice about a character.
FEATURES = (
    marked("a barcode on the neck"),
    marked("mismatched eyes"),
    marked("a whistling cough"),
    marked("burn-shiny knuckles"),
    marked("a steel front tooth"),
    marked("hums when working"),
    marked("very tall, and stoops"),
    marked("no eyebrows"),
    marked("a borrowed left hand"),
    marked("smells of coolant"),
    marked("a beautiful voice"),
    marked("never blinks"),
    marked("a home-made haircut"),
    marked("frost scars"),
    marked("bitten nails"),
    marked("laughs a beat late"),
)

FIRST_NAMES = ("Ines", "Kojo", "Marit", "Dov", "Yuna", "Teo", "Sana", "Bram", "Oke", "Lio", "Nell")
LAST_NAMES = ("Varga", "Achebe", "Lund", "Quiroga", "Nine", "Sato", "Pell", "Drozd", "Amari", "Roe")

WARES = _chosen_by_name(
    {
        "name": marked("Medical foam"),
        "text": marked("Patches up one Hindrance, if the Guide agrees."),
        "debt": 4_000,
    },
    {
        "name": marked("Motion pinger"),
        "text": marked("Says how many and how near, but not what."),
        "debt": 6_000,
    },
    {
        "name": marked("Fifty metres of line"),
        "text": marked("With a magnet on the end."),
        "debt": 1_000,
    },
    {
        "name": marked("Pry bar"),
        "sort": "tool",
        "ranges": ("adjacent",),
        "text": marked("Needs no battery."),
        "debt": 1_500,
    },
    {
        "name": marked("Survey railgun"),
        "sort": "tool",
        "ranges": ("long", "extreme"),
        "text": marked("For taking samples from a long way off."),
        "debt": 18_000,
    },
    {
        "name": marked("Reconditioned suit"),
        "sort": "suit",
        "text": marked("One careless owner."),
        "debt": 7_000,
    },
    {
        "name": marked("A hot shower"),
        "text": marked("Four minutes."),
        "amenity": True,
        "debt": 500,
    },
    {
        "name": marked("A call home"),
        "text": marked("May be recorded, or answered by an actor."),
        "amenity": True,
        "debt": 2_500,
    },
)
