"""Builds a roll's pool from the crew's sheet, and says where each die comes from."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from roundkeeper import kit
from roundkeeper.kit.actions import Origin, as_text
from roundkeeper.kit.words import labelled, listed, translated

from . import dice, upgrades
from .actions import Action, Box, Circumstance, Modifier, actions_of
from .crews import Crew, of_crew
from .dice import Twists
from .downtime import is_extra
from .gear import gear_of
from .i18n import tr, trn
from .members import Member, living, members_of
from .names import ACTION_NAMES, FEATURE_NAMES, ROLE_NAMES, UPGRADE_NAMES, segment_count
from .plans import Job, job_of, omens_for, omens_in_words
from .projects import Project
from .terms import (
    OUTCOMES,
    SPECIALISTS,
    TRAUMAS,
    WOUNDS,
    CrewAction,
    Outcome,
    UpgradeName,
)

SEGMENTS_WON: dict[Outcome, int] = {"bad": 1, "partial": 2, "success": 3, "critical": 5}
LEVELS_HEALED: dict[Outcome, int] = {"bad": 0, "partial": 1, "success": 2, "critical": 3}
TRAUMA_SHED: dict[Outcome, int] = {"bad": 0, "partial": 1, "success": 2, "critical": 2}


def lacking(members: Sequence[Member], action: CrewAction) -> bool:
    """Whether an action has a specialist, and the crew has none."""
    role = SPECIALISTS.get(action)
    return role is not None and all(member.role != role for member in members)


class Pool:
    def __init__(self, table: kit.Table, action: Action) -> None:
        self._table, self._action = table, action
        self._crew = table.get(Crew, action.faction)
        self._everyone = members_of(table, action.faction)
        self.involved = living(table, action.members)
        job = job_of(table, action.faction) if action.purpose in ("act", "gather") else None
        self.job: Job | None = job if job and job.stage == "under_way" else None
        self.has_planner = any(member.role == "planning" for member in self._everyone)
        self._extra = action.is_activity and any(is_extra(table, m) for m in self.involved)

    def wounded(self, level: int) -> str:
        """Who has a wound of this level that bears on the roll. None bears on its own healing."""
        names = [member.name for member in self.involved if member.wound == level]
        if not names or self._action.purpose == "heal":
            return ""
        who, wound = listed(names), WOUNDS[level][0]
        return trn(
            "{members} is {wound}", "{members} are {wound}", len(names), members=who, wound=wound
        )

    @property
    def modifiers(self) -> list[Modifier]:
        """Those that apply. None does to a roll with no stakes, which would use up a penalty."""
        if self._action.purpose in ("gather", "find_work"):
            return []
        modifiers = of_crew(self._table, Modifier, self._crew.id)
        # Not by id, which is random, and in a preview is not yet the real one.
        return sorted(modifiers, key=lambda each: (each.at, each.words))

    @property
    def twists(self) -> Twists:
        lifts = self.job is not None and self.job.omens.lifts_three is not None
        return Twists(bool(self.wounded(1)), bool(self.wounded(2)), lifts)

    def written_in(self) -> Action:
        boxes = [
            Box(id=each, words=translated(words), source=translated(source))
            for each, words, source in self._circumstances()
        ]
        origins = [Origin(words=translated(words), dice=n) for words, n in self._origins(boxes)]
        origins += filter(None, [self._action.ruled])
        using, earned = self._action.using, sum(max(0, origin.dice) for origin in origins)
        # A missing specialist never takes the last die. Other penalties come after it, and can.
        if using and lacking(self._everyone, using) and earned > 1:
            role = ROLE_NAMES[SPECIALISTS[using]]
            origins.insert(1, Origin(words=tr("No {role} member", role=role), dice=-1))
        pool = min(dice.LARGEST_POOL, sum(origin.dice for origin in origins))
        return self._action.but(
            origins=origins,
            boxes=boxes,
            pool=pool,
            thrown=dice.thrown(pool),
            odds=as_text(dice.twisted_odds(max(0, pool), self.twists)),
            twists=tuple(self._twists_in_words()),
            stakes=self._stakes(),
            extra=self._extra,
            at_best=False,
        )

    def as_it_now_stands(self) -> Action:
        """A rolled activity, whose project or member may have moved on since the dice fell."""
        return self._action.but(stakes=self._stakes(), at_best=not self.coin_worth_spending())

    def coin_worth_spending(self) -> int:
        """How many levels above a rolled activity's outcome would each win more than the last."""
        gains = self._gains()
        above = OUTCOMES[OUTCOMES.index(self._action.outcome or "bad") :]
        return sum(gains[higher] > gains[lower] for lower, higher in pairwise(above))

    def _gains(self) -> dict[Outcome, int]:
        """An activity's segments, levels or Trauma by outcome, as far as there are any left."""
        if self._action.purpose == "heal":
            amounts, left = LEVELS_HEALED, sum(member.wound for member in self.involved)
        elif self._action.purpose == "chill":
            amounts, left = TRAUMA_SHED, sum(member.trauma for member in self.involved)
        else:
            project = self._table.find(Project, self._action.project)
            amounts = SEGMENTS_WON
            left = project.segments - project.filled if project and project.is_open else 0
        return {outcome: min(left, amount) for outcome, amount in amounts.items()}

    def _origins(self, boxes: Sequence[Box]) -> Iterator[tuple[str, int]]:
        purpose, features = self._action.purpose, self._crew.features
        if self._action.using:
            yield from self._for_an_action(self._action.using)
        else:
            yield from self._for_a_plan() if purpose == "plan" else self._for_healing()
        if "hidden" in features and purpose in ("chill", "find_work"):
            yield tr("Hidden headquarters"), 1 if purpose == "chill" else -1
        if self._extra and self._action.pay == "coin" and self._has("avarice"):
            yield UPGRADE_NAMES["avarice"], 1
        yield from ((box.source, 1) for box in boxes if box.id in self._action.ticked)
        yield from ((each.words, each.dice) for each in self.modifiers)

    def _for_an_action(self, using: CrewAction) -> Iterator[tuple[str, int]]:
        yield tr("Stars in {action}", action=ACTION_NAMES[using]), self._crew.stars[using]
        carriers = {member.id for member in self.involved}
        for gear in gear_of(self._table, self._crew.id):
            if gear.boosts == using and gear.carrier in carriers and not gear.run_down:
                yield gear.name, 1
        if raging := self.wounded(3):
            yield raging, 1
        for member in self.involved:
            trauma, spoils = TRAUMAS[member.role]
            if member.trauma and spoils == using:
                yield tr("{member} is {trauma}", member=member.name, trauma=trauma), -1
            if using in member.unstable:
                yield tr("{member} is Unstable", member=member.name), -1
        if self.job and self.job.omens.bonus:
            yield tr("The plan"), 1
        if self._is_a_killing() and self._has("predators"):
            yield UPGRADE_NAMES["predators"], 1

    def _for_a_plan(self) -> Iterator[tuple[str, int]]:
        yield tr("Any plan"), 1
        if self._crew.stars["study"] > 1:
            yield tr("More than one star in Study"), 1
        if self.has_planner:
            yield tr("A Planning member"), 1

    def _for_healing(self) -> Iterator[tuple[str, int]]:
        yield tr("Rest"), 1
        if "quarters" in self._crew.features:
            yield FEATURE_NAMES["quarters"], 1
        for gear in gear_of(self._table, self._crew.id):
            if gear.boosts == "heal" and not gear.run_down:
                yield gear.name, 1
        if any(member.uncanny for member in self.involved) and self._has("anointed"):
            yield UPGRADE_NAMES["anointed"], 1

    def _circumstances(self) -> Iterator[tuple[Circumstance, str, str]]:
        """Those that could add a die, each with the words on its box and the die's source."""
        action, features = self._action, self._crew.features
        if action.is_activity:
            yield "helped", tr("A contact helps"), tr("A contact’s help")
        if action.using is None:
            return
        if action.using == "invoke" and "library" in features:
            yield "home", tr("Done in our library"), FEATURE_NAMES["library"]
        if action.using == "tinker" and "workshop" in features:
            yield "home", tr("Done in our workshop"), FEATURE_NAMES["workshop"]
        if action.using == "command" and "trophy_room" in features:
            yield "reputation", tr("Our reputation speaks for us"), FEATURE_NAMES["trophy_room"]
        if self._has("avarice") and not (self._extra and action.pay == "coin"):
            yield "paid", tr("It took Coin to do this"), UPGRADE_NAMES["avarice"]
        if self._has("anointed") and action.purpose != "chill":
            yield "supernatural", tr("Against the supernatural"), UPGRADE_NAMES["anointed"]
        if action.purpose == "act":
            if self._has("predators") and not self._is_a_killing():
                yield "killing", tr("Carrying out a plan to kill"), UPGRADE_NAMES["predators"]
            yield "home_fight", tr("A fight in our headquarters"), tr("Defensible")

    def _twists_in_words(self) -> Iterator[str]:
        for level in (1, 2):
            if who := self.wounded(level):
                yield labelled(who, WOUNDS[level][1])
        if self.job:
            yield from self.job.omens.twists()

    def _stakes(self) -> dict[Outcome, str]:
        gains = self._gains().items()
        match self._action.purpose:
            case "project":
                return {each: segment_count(number) for each, number in gains}
            case "heal":
                return {
                    each: trn("Heals {count} level", "Heals {count} levels", number)
                    for each, number in gains
                }
            case "chill":
                return {each: _sheds(number, each) for each, number in gains}
            case "plan":
                omens = {each: omens_for(each, planner=self.has_planner) for each in OUTCOMES}
                return {each: omens_in_words(omens[each]) for each in OUTCOMES}
        return {}

    def _is_a_killing(self) -> bool:
        return self._action.purpose == "act" and self.job is not None and self.job.to_kill

    def _has(self, upgrade: UpgradeName) -> bool:
        return upgrades.has(self._table, self._crew.id, upgrade)


def _sheds(trauma: int, outcome: Outcome) -> str:
    if outcome == "critical":
        return trn(
            "Sheds {count} Trauma, and brings an entanglement",
            "Sheds {count} Trauma, and brings an entanglement",
            trauma,
        )
    return trn("Sheds {count} Trauma", "Sheds {count} Trauma", trauma)


def refresh_pools(table: kit.Table, faction: str) -> None:
    for action in actions_of(table, faction):
        if action.is_unrolled:
            table.put(Pool(table, action).written_in())
        elif action.is_activity:
            table.put(Pool(table, action).as_it_now_stands())
