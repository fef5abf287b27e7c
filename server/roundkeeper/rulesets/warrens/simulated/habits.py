"""How simulated crews behave. The chances are for a keen, a middling and a half-hearted room."""

from roundkeeper.kit.bots import Habit

from ..i18n import marked

# The habits’ and manners’ words spell these numbers out.
ALARM = 5 / 8
RESENTED = 3
MOST_ACTIONS = 10
MOST_SWAPS = 4
KEPT_BACK = 2
PATIENCE = 30_000
"""Milliseconds for which a crew waits for another's answer."""

ACT = Habit(marked("uses each of its actions"), 1, 0.9, 0.7)
STRIKE = Habit(marked("strikes at the fullest clock, from 5 eighths full"), 0.7, 0.5, 0.35)
HURRY = Habit(marked("otherwise hurries a project of its own"), 0.15, 0.15, 0.15)
IMPROVISE = Habit(marked("otherwise tries something free-form"), 0.1, 0.1, 0.1)
BUILD = Habit(marked("otherwise builds"), 0.05, 0.05, 0.05)
DARE = Habit(marked("considers a desperate site when it scavenges"), 0.5, 0.5, 0.5)
SPEND = Habit(marked("spends for a second die"), 0.9, 0.7, 0.5)
ASK = Habit(marked("asks another faction for a third die"), 0.7, 0.4, 0.2)
BEAR_CONTEMPT = Habit(marked("pays for an assist with Contempt, and not a resource"), 0.5, 0.5, 0.5)
FLASH_BACK = Habit(marked("flashes back after a bad roll"), 0.5, 0.3, 0.1)
PLAN = Habit(
    marked("starts a project in a council, or saves and trades for its own"), 0.8, 0.6, 0.3
)
MAKE_AMENDS = Habit(marked("sheds Contempt in a council, once it has 3"), 0.9, 0.7, 0.5)

HABITS = (
    *(ACT, STRIKE, HURRY, IMPROVISE, BUILD, DARE),
    *(SPEND, ASK, BEAR_CONTEMPT, FLASH_BACK, PLAN, MAKE_AMENDS),
)

MANNERS = (
    marked(
        "A crew knows only what its phones show. With nothing else to do, it scavenges for what it"
        " lacks most. It takes 10 actions a round at most."
    ),
    marked(
        "A crew that is asked for help gives it if it can. It takes any gift, and any even swap"
        " that leaves it 2 of what it gives."
    ),
    marked(
        "From round 2 a banner's crews hand their shares of its own project to the first of them."
    ),
    marked(
        "GMs take every suggestion, and price a flashback at 1 Contempt with controlled stakes."
        " They weather every crisis up to the last council, and none after it. That sets a clock"
        " back to half, or raises the Scar limit."
    ),
    marked(
        "A ruling is one command: stakes, a settling, a flashback's price, a crisis, a dilemma, a"
        " tie or the calling of a vote."
    ),
)

IDEAS = (
    marked("We question the night watch about what they saw."),
    marked("We bribe a sentry to look the other way."),
    marked("We search our rivals' stores while they are at council."),
    marked("We send our quickest runner to scout the way out."),
    marked("We spread word that help is coming."),
    marked("We sit up with the sick, and listen to what they say."),
)
WORKS = (
    marked("A barricade of whatever is lying about."),
    marked("A hidden store."),
    marked("A lookout's perch."),
)
MEMORIES = (
    marked("We hid a spare rope here last week."),
    marked("One of us used to work here, and kept the key."),
    marked("We paid a child to make a noise at just this moment."),
    marked("We watched this place for three nights first."),
)
