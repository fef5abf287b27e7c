"""How simulated players behave. The chances are for a keen, a middling and a half-hearted room."""

from roundkeeper.kit.bots import Habit

MOST_ORDERS = 4
"""That one player places in a phase."""
LAST_MOMENT = 0.8
"""How far into a phase a player may leave a move."""
PATIENCE = 20_000
"""Milliseconds for which a player waits for an assist."""

ACT = Habit("tries each of their actions in a round", 0.9, 0.7, 0.5)
WRITE = Habit("does so if it takes writing or a GM's ruling", 0.6, 0.4, 0.2)
ASK = Habit("asks another faction to assist, where one can", 0.7, 0.4, 0.2)
AGREE = Habit("agrees to an assist or a trade", 0.8, 0.7, 0.6)
TRADE = Habit("offers a swap or a gift in a round", 0.3, 0.2, 0.1)
PASS_ON = Habit("hands an item to someone in a round", 0.4, 0.3, 0.2)
HABITS = (ACT, WRITE, ASK, AGREE, TRADE, PASS_ON)

MANNERS = (
    "Every player acts for themselves, from what their phone offers. They take actions in any"
    f" order, {MOST_ORDERS} in a phase at most, and never save up or weigh what an action brings.",
    "Targets are picked at random, so rivals collide more often than people who talk would."
    " A stake is up to half of what they have.",
    "GMs take every suggestion, reply to each written order, and publish once orders have closed."
    " They end a phase with no timer after its minutes.",
    "A ruling is one command: an order ruled on, a turn closed or published, a tie or the calling"
    " of a vote.",
)

PLANS = (
    "We send someone we trust to have a quiet word.",
    "We make a great show of it, so that everyone sees.",
    "We offer them what they want, and keep a copy.",
    "We wait until they are busy elsewhere.",
)
REPLIES = (
    "It goes much as you planned.",
    "People are talking about it already.",
    "Somebody noticed, but has said nothing yet.",
)
