"""The Panic Table and the Death Table, unless the scenario has its own."""

from .setups import DeathRow, PanicRow

# A row applies only when its sum is over Calm. So the high rows are the first within reach, and
# the low ones wait for a character who has nothing left: the table gets worse towards 2.
PANIC = (
    PanicRow(
        name="Notice given",
        text="Something in your chest has had enough. You have about a minute. Spend it well.",
        last_moments=True,
    ),
    PanicRow(
        name="It was one of you",
        text="You see it all now. Name the colleague who did this to you, and go for them.",
        hindrance="Trusts nobody",
        crew_calm=2,
    ),
    PanicRow(
        name="Unscheduled leave",
        text="You run, and lock every door behind you. The Guide says where you come to yourself.",
        hindrance="Lost and winded",
    ),
    PanicRow(
        name="Your call matters",
        text="You ring the Employee Comfort Line, and can do nothing else until someone takes the"
        " radio away. It is billed by the second.",
        debt=8_000,
    ),
    PanicRow(
        name="Open channel",
        text="You scream with your thumb on the button. Everyone hears it, and so does everything.",
        crew_calm=1,
    ),
    PanicRow(
        name="The shakes",
        text="Your hands have stopped taking instructions.",
        hindrance="Shaking hands",
    ),
    PanicRow(
        name="Company property",
        text="You throw what you are holding at it. Wherever that lands, you are not going there.",
        loses_tool=True,
    ),
    PanicRow(
        name="Standing by",
        text="You freeze. You do not move or speak until someone touches you, or something does.",
    ),
    PanicRow(
        name="Full disclosure",
        text="You cannot stop talking. Tell the others something that you had meant to keep quiet.",
    ),
)

DEATH = (
    DeathRow(
        name="Still moving",
        text="No pulse, no breath and no warmth. It takes hold of your wrist all the same.",
        crew_calm=2,
    ),
    DeathRow(
        name="Comes away in your hands",
        text="The suit was all that was holding them together.",
        crew_calm=1,
    ),
    DeathRow(
        name="A minute sooner",
        text="Still warm. The monitor shows how long they waited for you.",
        crew_calm=1,
    ),
    DeathRow(
        name="Account closed",
        text="Their radio is already reading out the balance to their next of kin.",
    ),
    DeathRow(
        name="Something in their fist",
        text="Gone, but they kept hold of one thing for you. Their player says what it is.",
    ),
    DeathRow(name="Nothing", text="You count to sixty, and then you count again. It was quick."),
    DeathRow(
        name="Not quite yet",
        text="Their eyes open. There is time for one more thing, or for a very good medic.",
        fate="dying",
    ),
    DeathRow(
        name="Asset protection",
        text="The Company will not lose a debtor. A unit that nobody mentioned restarts them, and"
        " prints a receipt.",
        fate="active",
        hindrance="A rented heart",
        debt=40_000,
    ),
    DeathRow(
        name="Most of them",
        text="They will live, but a part of them stays here. Their player says which.",
        fate="active",
        hindrance="Maimed",
    ),
    DeathRow(
        name="Out cold",
        text="A cough, an oath, and a question about how long they were off the clock.",
        fate="active",
        hindrance="Seeing double",
    ),
    DeathRow(
        name="Clerical error",
        text="They sit up, quite well. The death benefit has already been paid, and there is no"
        " form for taking it back.",
        fate="active",
        debt=-20_000,
    ),
)
