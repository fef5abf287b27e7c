from roundkeeper.debrief.account import account
from roundkeeper.debrief.replay import replay_frames
from roundkeeper.kernel.entries import Entry
from roundkeeper.reports.past import Past


def past_of(evening):
    entries = [Entry.model_validate_json(text) for text in evening.log]
    return Past(evening.game.ruleset.kinds, entries)


def told(evening, *, for_gms=False, goals="revealed"):
    game = evening.game
    return account(past_of(evening), game.scenario, game.ruleset, for_gms=for_gms, goals=goals)


def frames_of(evening):
    return replay_frames(past_of(evening), evening.game.ruleset)["frames"]


def beats(debrief, topic):
    return [beat for chapter in debrief.chapters for beat in chapter.beats if beat.topic == topic]


def take(records, frame):
    """Applies a frame of the replay, as the projector does."""
    for gone in frame["drop"]:
        del records[gone["kind"], gone["id"]]
    for put in frame["put"]:
        records[put["kind"], put["id"]] = records.get((put["kind"], put["id"]), {}) | put
