from tests.debrief.reading import beats, told
from tests.support.harbour import Harbour


def test_it_tells_who_wrote_to_whom_but_not_what_and_who_acted_in_private():
    game = Harbour()
    game.send("Ulla", "message.send", to=game.id("Mara"), text="By the coats")
    game.send("Mara", "message.send", to=game.id("Ulla"), text="At nine")
    action = game.send("Ulla", "action.propose", activity="free", text="Spy", private=True).created
    game.gm("action.stakes", action=action)
    game.send("Ulla", "action.roll", action=action, faces=[6])
    game.gm("action.settle", action=action)

    debrief = told(game, for_gms=True)
    (letter,), (roll,) = beats(debrief, "Letter"), beats(debrief, "Roll")
    assert (letter.title, letter.text) == ("Ulla writes to Mara", "")
    assert (roll.title, roll.text.partition(".")[0]) == ("Spy", "By Ulla, in private")
