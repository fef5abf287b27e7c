"""How simulated players behave. The chances are for a keen, a middling and a half-hearted room."""

from roundkeeper.kit.bots import Habit
from roundkeeper.rulesets.custom.i18n import marked

MOST_ORDERS = 4
"""That one player places in a phase. `MANNERS` says so too."""
LAST_MOMENT = 0.8
"""How far into a phase a player may leave a move."""
PATIENCE = 20_000
"""Milliseconds for which a player waits for an assist."""

ACT = Habit(marked("tries each of their actions in a round"), 0.9, 0.7, 0.5)
WRITE = Habit(marked("does so if it takes writing or a GM's ruling"), 0.6, 0.4, 0.2)
ASK = Habit(marked("asks another faction to assist, where one can"), 0.7, 0.4, 0.2)
AGREE = Habit(marked("agrees to an assist or a trade"), 0.8, 0.7, 0.6)
TRADE = Habit(marked("offers a swap or a gift in a round"), 0.3, 0.2, 0.1)
PASS_ON = Habit(marked("hands an item to someone in a round"), 0.4, 0.3, 0.2)
HABITS = (ACT, WRITE, ASK, AGREE, TRADE, PASS_ON)

MANNERS = (
    marked(
        "Every player acts for themselves, from what their phone offers. They take actions in any"
        " order, 4 in a phase at most, and never save up or weigh what an action brings."
    ),
    marked(
        "Targets are picked at random, so rivals collide more often than people who talk would."
        " A stake is up to half of what they have."
    ),
    marked(
        "GMs take every suggestion, reply to each written order, and publish once"
        " orders have closed."
        " They end a phase with no timer after its minutes."
    ),
    marked(
        "A ruling is one command: an order ruled on, a turn closed or published, a tie or"
        " the calling of a vote."
    ),
)

PLANS = (
    marked("We send someone we trust to have a quiet word."),
    marked("We make a great show of it, so that everyone sees."),
    marked("We offer them what they want, and keep a copy."),
    marked("We wait until they are busy elsewhere."),
)
REPLIES = (
    marked("It goes much as you planned."),
    marked("People are talking about it already."),
    marked("Somebody noticed, but has said nothing yet."),
)
