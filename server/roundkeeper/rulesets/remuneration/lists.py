"""What characters are made from, unless the scenario has lists of its own."""

from .setups import Background, Described, Job, ToolSetup, TraitSetup, Ware


def _traits(*each: tuple[str, int, str]) -> tuple[TraitSetup, ...]:
    return tuple(TraitSetup(name=name, debt=debt, text=text) for name, debt, text in each)


SPECIES = (
    Background(
        name="Earthling",
        text="Born under a sky, and built for nowhere else. You keep going out of habit.",
        debt=40_000,
        billed_as="Lift out of the gravity well",
        traits=_traits(
            ("Heavy Bones", 4_000, "Lifting, shoving, and staying upright under thrust."),
            ("Old Instincts", 6_000, "Noticing that something is watching, or about to give way."),
            ("Too Stupid to Stop", 3_000, "Carrying on through pain, cold and lack of sleep."),
        ),
    ),
    Background(
        name="Vat Imp",
        text="Grown small and pale to fit the ducts. Your batch had a warranty, which has lapsed.",
        debt=60_000,
        billed_as="Gestation and decanting",
        traits=_traits(
            ("Duct-Sized", 3_000, "Squeezing through gaps, and hiding in them."),
            ("No Up, No Down", 5_000, "Moving fast and surely without gravity."),
            ("Needle Fingers", 7_000, "Fine work in places that you cannot see."),
        ),
    ),
    Background(
        name="Android",
        text="Somebody ordered you, and then cancelled. You are paying off your own invoice.",
        debt=85_000,
        billed_as="Parts and assembly",
        traits=_traits(
            ("Sealed Chassis", 9_000, "Working in vacuum, smoke or poison."),
            ("Service Port", 8_000, "Talking a machine into something, by cable."),
            ("Total Recall", 5_000, "Bringing back exactly what you once saw or heard."),
        ),
    ),
)

HISTORIES = (
    Background(
        name="Ex-Corpo",
        text="Your employer was eaten by a bigger one. You were listed under fixtures.",
        debt=50_000,
        billed_as="Buyout of your old contract",
        traits=_traits(
            ("Small Print", 6_000, "Finding the clause, the form or the loophole."),
            ("Lanyard Voice", 7_000, "Being obeyed by people who ought to ask who you are."),
            ("Old Passwords", 9_000, "Getting into systems that nobody has updated."),
        ),
    ),
    Background(
        name="True Believer",
        text="You had a cause and comrades. You still have the cause.",
        debt=35_000,
        billed_as="Fines and re-education",
        traits=_traits(
            ("Soapbox", 5_000, "Putting heart into the frightened, or anger into the tired."),
            ("Cell Discipline", 6_000, "Keeping a secret, and passing a message unseen."),
            ("Kitchen Chemistry", 8_000, "Wrecking something with what is in the cupboard."),
        ),
    ),
    Background(
        name="Forgotten Nobody",
        text="No register had you in it, until the Company kindly opened a file.",
        debt=15_000,
        billed_as="Back rent on air",
        traits=_traits(
            ("Part of the Furniture", 2_000, "Going unnoticed in plain sight."),
            ("Scrounger", 3_000, "Turning up something useful where others found rubbish."),
            ("Knows the Exits", 4_000, "Getting out, and getting away."),
        ),
    ),
)

JOBS = (
    Job(
        name="Scientist",
        text="You find out what it is. The Company finds out what it will fetch.",
        debt=75_000,
        billed_as="Tuition",
        traits=_traits(
            ("Field Medic", 9_000, "Patching up a body, of whatever make."),
            ("Xenobiology", 8_000, "Working out what a living thing wants, and what hurts it."),
            ("Reads the Numbers", 6_000, "Making sense of instruments, orbits and bad data."),
        ),
        tool=ToolSetup(
            name="Sampling laser",
            text="Takes a thin slice of anything, willing or not.",
            ranges=("adjacent", "close"),
        ),
        suit=Described(name="Clean suit", text="Keeps out spores, acid and splashes."),
        thing=Described(name="Pocket assay", text="Says what a thing is made of, in ten minutes."),
    ),
    Job(
        name="Teamster",
        text="Everything out here is broken. You decide in what order.",
        debt=30_000,
        billed_as="Licences and breakages",
        traits=_traits(
            ("Jury Rig", 6_000, "Making it work once more, with the wrong parts."),
            ("Heavy Plant", 5_000, "Driving loaders, cranes, tugs and pods."),
            ("Ear for a Hull", 4_000, "Telling what ails a ship, and what is behind a wall."),
        ),
        tool=ToolSetup(name="Cutting torch", text="Opens doors, and closes them for good."),
        suit=Described(name="Rigger's shell", text="Takes a crush, a burn or a fall."),
        thing=Described(name="Hull tape", text="One roll. Holds air, limbs and grudges."),
    ),
    Job(
        name="Soldier",
        text="You stand between the cargo and whatever wants it. The crew may stand there too.",
        debt=50_000,
        billed_as="Drill and ammunition",
        traits=_traits(
            ("Steady Aim", 8_000, "Hitting the one thing, and not the hull behind it."),
            ("Corridor Work", 7_000, "Fighting at arm's length, and holding a doorway."),
            ("Nobody Left Behind", 5_000, "Shielding someone, or dragging them out."),
        ),
        tool=ToolSetup(
            name="Flechette carbine",
            text="Rated safe for bulkheads, and for nothing else.",
            ranges=("close", "long"),
        ),
        suit=Described(name="Plate carrier", text="Stops a bullet, a blade or a bite."),
        thing=Described(name="Flash charge", text="Five seconds of noon."),
    ),
)

TRINKETS = (
    "A jar of real soil, half gone",
    "The key to a flat that was demolished",
    "Somebody else's long-service medal",
    "A harmonica with one dead note",
    "A child's drawing of you, with four arms",
    "A voucher for one free sunrise",
    "A tooth that is still growing",
    "Fifty-one playing cards",
    "A resignation letter, undated",
    "A tin of peaches, for the last day",
    "A recording of rain on a shed",
    "A wedding ring on a cable tie",
    "A snow globe of head office",
    "A paper map of a sea",
    "Your own death notice, sent in error",
    "A clockwork crab",
    "The last page of a detective novel",
    "A coin, from when there were coins",
    "A watch that keeps the time of home",
    "One knitted mitten",
)

PATCHES = (
    "ASK ME ABOUT MY INTEREST RATE",
    "A canary, on its back",
    "THIS SIDE UP",
    "0 DAYS SINCE THE LAST INCIDENT",
    "A snake eating its own payslip",
    "CONTENTS MAY SETTLE",
    "EMPLOYEE OF THE MONTH, crossed out",
    "A cat in a fishbowl helmet",
    "IF I AM RUNNING, KEEP UP",
    "The Earth, marked SOLD",
    "NOT A SPARE PART",
    "Two crossed spanners and a halo",
    "BREATHE LESS",
    "A door, with nothing behind it",
    "ORGANS ALREADY SPOKEN FOR",
    "A sunflower, badly sewn",
    "LOCAL 404: UNION NOT FOUND",
    "An hourglass full of teeth",
    "RETURN TO SENDER",
    "Your blood group, with a question mark",
)

QUALITIES = (
    *("ambitious", "calculating", "cautious", "cynical", "desperate", "efficient", "guarded"),
    *("hardened", "impulsive", "jaded", "opportunistic", "paranoid", "pragmatic", "reckless"),
    *("ruthless", "stubborn", "suspicious", "territorial", "vindictive"),
)

MOTIVATIONS = (
    *("advancement", "comfort", "control", "escape", "information", "leverage", "profit"),
    *("recognition", "reputation", "revenge", "safety", "secrets", "stability", "survival"),
    *("territory", "validation"),
)

FEATURES = (
    *("a barcode on the neck", "mismatched eyes", "a whistling cough", "burn-shiny knuckles"),
    *("a steel front tooth", "hums when working", "very tall, and stoops", "no eyebrows"),
    *("a borrowed left hand", "smells of coolant", "a beautiful voice", "never blinks"),
    *("a home-made haircut", "frost scars", "bitten nails", "laughs a beat late"),
)

FIRST_NAMES = ("Ines", "Kojo", "Marit", "Dov", "Yuna", "Teo", "Sana", "Bram", "Oke", "Lio", "Nell")
LAST_NAMES = ("Varga", "Achebe", "Lund", "Quiroga", "Nine", "Sato", "Pell", "Drozd", "Amari", "Roe")

WARES = (
    Ware(name="Medical foam", text="Patches up one Hindrance, if the Guide agrees.", debt=4_000),
    Ware(name="Motion pinger", text="Says how many and how near, but not what.", debt=6_000),
    Ware(name="Fifty metres of line", text="With a magnet on the end.", debt=1_000),
    Ware(name="Pry bar", sort="tool", ranges=("adjacent",), text="Needs no battery.", debt=1_500),
    Ware(
        name="Survey railgun",
        sort="tool",
        ranges=("long", "extreme"),
        text="For taking samples from a long way off.",
        debt=18_000,
    ),
    Ware(name="Reconditioned suit", sort="suit", text="One careless owner.", debt=7_000),
    Ware(name="A hot shower", text="Four minutes.", amenity=True, debt=500),
    Ware(
        name="A call home",
        text="May be recorded, or answered by an actor.",
        amenity=True,
        debt=2_500,
    ),
)
