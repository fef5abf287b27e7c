"""Every command is refused to everyone who may not send it."""

import pytest

from tests.rulesets.warrens.random_play import WarrensPlayer
from tests.support.fair import Fair
from tests.support.permissions import check_forbidden

# Written out by hand, so that a command's own idea of its senders is put to the test.
SENDERS = {
    ("gm",): """
        game.start game.pause game.resume game.end phase.next phase.extend phase.hold phase.release
        schedule.refit clock.tick clock.add clock.edit entry.undo news.announce action.stakes
        action.amend action.take_over action.settle action.decline action.lapse_all flashback.price
        project.hold project.release project.extend project.finish resource.adjust income.adjust
        allowance.adjust contempt.adjust dilemma.decide site.edit routine.mark scar.add scar.remove
        scar.limit note.add note.clear crisis.weather dilemma.vote safety.close game.halt halt.lift
        request.claim request.hand_over request.release desk.set ruling.write ruling.edit
        ruling.remove news.plan news.send news.drop vote.open vote.call vote.close vote.extend
        vote.break_tie vote.drop site.place passage.reveal map.set puzzle.pose puzzle.extend
        puzzle.end scene.play picture.show music.play goal.reveal goal.judge debrief.share
        replay.show replay.stop round.add group.add group.remove item.take item.grant
        article.publish article.decline room.announce room.countdown
    """,
    ("gm", "player"): """
        action.propose action.share action.spend action.ask action.assist action.unpledge
        action.roll action.withdraw flashback.declare flashback.accept project.start project.cancel
        project.share work.finish contempt.shed offer.make offer.accept offer.drop nod.give nod.drop
        flashback.wait vote.cast prop.open puzzle.answer item.give item.show item.use article.submit
        faction.choices
    """,
    ("gm", "organiser"): "seat.revoke seat.move seat.watch upload.remove room.set room.clear",
    ("gm", "organiser", "player"): "seat.admit seat.turn_away seat.rename",
    ("organiser",): "seat.add seat.reissue roster.import",
    ("player", "watcher"): "seat.arrive",
    ("player",): "meeting.show meeting.join",
    ("poster",): "seat.join",
    ("player", "watcher", "waiting"): "call.raise safety.raise",
    ("gm", "player", "watcher", "waiting"): "call.close message.send message.read",
    ("timekeeper",): "game.set_up game.stall countdown.end upload.keep",
}
ALLOWED = {command: roles for roles, commands in SENDERS.items() for command in commands.split()}


@pytest.fixture(scope="module")
def room():
    game = Fair()
    game.gm("seat.watch", seat=game.seat("Abe"))
    game.gm("seat.revoke", seat=game.seat("Ben"))
    waiting = game.send("poster:moles", "seat.join", name="Wren").created
    seats = {"player": "Ada", "watcher": "Abe", "revoked": "Ben", "waiting": waiting}
    others = {name: name for name in ("gm", "screen", "organiser", "timekeeper")}
    return game, seats | others | {"poster": "poster:moles"}


def test_every_command_is_listed_here(room):
    assert ALLOWED.keys() == room[0].game.ruleset.command_types.keys()


@pytest.mark.parametrize("command", ALLOWED)
def test_a_command_is_refused_to_every_role_that_may_not_send_it(room, command):
    game, cast = room
    check_forbidden(WarrensPlayer(game, 0), cast, command, cast.keys() - ALLOWED[command])
