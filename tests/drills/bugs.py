"""Bugs to put into a real hub, to show that the checker finds them. One is on at a time."""

from collections import defaultdict
from dataclasses import replace

from roundkeeper.games import committer
from roundkeeper.games.live import LiveGame
from roundkeeper.kernel import views
from roundkeeper.kernel.audience import faction_key
from roundkeeper.kernel.table import Table
from roundkeeper.rulesets.warrens.projects import Project
from roundkeeper.store.sqlite import SqliteStore
from roundkeeper_tasks import delivery
from tests.drills.dials import BUG

_unwritten = defaultdict(list)


def answers_before_writing():
    def append(_sound, store, game, length, *entries):
        _unwritten[game].extend(entries)
        return True

    def read(sound, store, game, start):
        return [*sound(store, game, 0), *map(str.encode, _unwritten[game])][start:]

    return (SqliteStore, "append", append), (SqliteStore, "read_encoded", read)


def forgets_its_answers():
    return ((committer, "first_answer", lambda *_: None),)


def ends_countdowns_twice():
    def change(sound, table, record, **fields):
        if isinstance(record, Project) and record.finished_at is None and "finished_at" in fields:
            fields["status"] = "running"
        return sound(table, record, **fields)

    return ((Table, "change", change),)


def ends_countdowns_early():
    def deadline(sound, project):
        return sound(project) and project.started_at + 1

    return ((Project, "deadline", deadline),)


def ends_no_countdown():
    return ((LiveGame, "end_countdowns", lambda *_: None),)


def leaves_notes_out_of_patches():
    def patch(sound, *given):
        whole = sound(*given)
        kept = whole and [each for each in whole["records"] if each["kind"] != "message"]
        return whole and whole | {"records": kept}

    return ((views, "patch", patch),)


def shows_a_rivals_secrets():
    def actor(sound, *given):
        found = sound(*given)
        return replace(found, keys=found.keys | {faction_key("moles")}) if found.faction else found

    return ((LiveGame, "actor", actor),)


def drops_cues():
    def send(sound, target, cue):
        return sound(target, cue) if cue.title.startswith("Roll call") else "delivered"

    return ((delivery, "_send", send),)


BUGS = (
    None,
    answers_before_writing,
    forgets_its_answers,
    ends_countdowns_twice,
    ends_countdowns_early,
    ends_no_countdown,
    leaves_notes_out_of_patches,
    shows_a_rivals_secrets,
    drops_cues,
)


def put_in(dials):
    for number, bug in enumerate(BUGS):
        for owner, name, faulty in bug() if bug else ():
            _replace(owner, name, faulty, lambda number=number: dials[BUG] == number)


def _replace(owner, name, faulty, is_on):
    found = getattr(owner, name)
    sound = found.fget if isinstance(found, property) else found

    def either(*given, **named):
        return faulty(sound, *given, **named) if is_on() else sound(*given, **named)

    setattr(owner, name, either if sound is found else property(either))
