"""The Panic Table and the Death Table, unless the scenario has its own."""

from typing import Any

from .i18n import marked

# A row applies only when its sum is over Calm. So the high rows are the first within reach, and
# the low ones wait for a character who has nothing left: the table gets worse towards 2.
PANIC: Any = (
    {
        "name": marked("Notice given"),
        "text": marked(
            "Something in your chest has had enough. You have about a minute. Spend it well."
        ),
        "last_moments": True,
    },
    {
        "name": marked("It was one of you"),
        "text": marked(
            "You see it all now. Name the colleague who did this to you, and go for them."
        ),
        "hindrance": marked("Trusts nobody"),
        "crew_calm": 2,
    },
    {
        "name": marked("Unscheduled leave"),
        "text": marked(
            "You run, and lock every door behind you. The Guide says where you come to yourself."
        ),
        "hindrance": marked("Lost and winded"),
    },
    {
        "name": marked("Your call matters"),
        "text": marked(
            "You ring the Employee Comfort Line, and can do nothing else until someone takes"
            " the radio away. It is billed by the second."
        ),
        "debt": 8_000,
    },
    {
        "name": marked("Open channel"),
        "text": marked(
            "You scream with your thumb on the button. Everyone hears it, and so does everything."
        ),
        "crew_calm": 1,
    },
    {
        "name": marked("The shakes"),
        "text": marked("Your hands have stopped taking instructions."),
        "hindrance": marked("Shaking hands"),
    },
    {
        "name": marked("Company property"),
        "text": marked(
            "You throw what you are holding at it. Wherever that lands, you are not going there."
        ),
        "loses_tool": True,
    },
    {
        "name": marked("Standing by"),
        "text": marked(
            "You freeze. You do not move or speak until someone touches you, or something does."
        ),
    },
    {
        "name": marked("Full disclosure"),
        "text": marked(
            "You cannot stop talking. Tell the others something that you had meant to keep quiet."
        ),
    },
)

DEATH: Any = (
    {
        "name": marked("Still moving"),
        "text": marked(
            "No pulse, no breath and no warmth. It takes hold of your wrist all the same."
        ),
        "crew_calm": 2,
    },
    {
        "name": marked("Comes away in your hands"),
        "text": marked("The suit was all that was holding them together."),
        "crew_calm": 1,
    },
    {
        "name": marked("A minute sooner"),
        "text": marked("Still warm. The monitor shows how long they waited for you."),
        "crew_calm": 1,
    },
    {
        "name": marked("Account closed"),
        "text": marked("Their radio is already reading out the balance to their next of kin."),
    },
    {
        "name": marked("Something in their fist"),
        "text": marked(
            "Gone, but they kept hold of one thing for you. Their player says what it is."
        ),
    },
    {
        "name": marked("Nothing", "vital signs"),
        "text": marked("You count to sixty, and then you count again. It was quick."),
    },
    {
        "name": marked("Not quite yet"),
        "text": marked(
            "Their eyes open. There is time for one more thing, or for a very good medic."
        ),
        "fate": "dying",
    },
    {
        "name": marked("Asset protection"),
        "text": marked(
            "The Company will not lose a debtor. A unit that nobody mentioned restarts them,"
            " and prints a receipt."
        ),
        "fate": "active",
        "hindrance": marked("A rented heart"),
        "debt": 40_000,
    },
    {
        "name": marked("Most of them"),
        "text": marked("They will live, but a part of them stays here. Their player says which."),
        "fate": "active",
        "hindrance": marked("Maimed"),
    },
    {
        "name": marked("Out cold"),
        "text": marked("A cough, an oath, and a question about how long they were off the clock."),
        "fate": "active",
        "hindrance": marked("Seeing double"),
    },
    {
        "name": marked("Clerical error"),
        "text": marked(
            "They sit up, quite well. The death benefit has already been paid, and there is"
            " no form for taking it back."
        ),
        "fate": "active",
        "debt": -20_000,
    },
)
