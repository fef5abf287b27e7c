from roundkeeper.debrief.account import account
from roundkeeper.debrief.replay import replay_frames
from roundkeeper.kernel.entries import Entry
from roundkeeper.reports.past import Past


def past_of(played_game):
    entries = [Entry.model_validate_json(text) for text in played_game.log]
    return Past(played_game.game.ruleset.kinds, entries)


def told(played_game, *, for_gms=False, goals="revealed"):
    game = played_game.game
    return account(past_of(played_game), game.scenario, game.ruleset, for_gms=for_gms, goals=goals)


def frames_of(played_game):
    return replay_frames(past_of(played_game), played_game.game.ruleset)["frames"]


def beats(debrief, topic):
    return [beat for chapter in debrief.chapters for beat in chapter.beats if beat.topic == topic]


def take(records, frame):
    """Applies a frame of the replay, as the projector does."""
    for gone in frame["drop"]:
        del records[gone["kind"], gone["id"]]
    for put in frame["put"]:
        records[put["kind"], put["id"]] = records.get((put["kind"], put["id"]), {}) | put
