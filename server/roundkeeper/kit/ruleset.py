"""A ruleset: some features, and one game’s own rules on top of them."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from importlib.resources.abc import Traversable
from typing import Annotated, Any, Self, cast

from roundkeeper.common.words import capitalised
from roundkeeper.features.characters.sheets import SHEETS, Sheets
from roundkeeper.features.clocks.ticking import CLOCK_MOVED
from roundkeeper.features.endings.ending import EPILOGUE
from roundkeeper.features.panels import PALETTE, PANELS
from roundkeeper.features.panels.palette import Palette
from roundkeeper.features.panels.pieces import Panel
from roundkeeper.features.panels.refreshing import PANEL_GROUPS, Panels
from roundkeeper.features.phases.rounds import PHASE_ENDING, PHASE_OPENED, PHASE_WAITS_FOR, Phase
from roundkeeper.features.standard import FEATURES, Scenario
from roundkeeper.features.tags import TAGS
from roundkeeper.features.trade.offers import TREASURY, Treasury
from roundkeeper.features.votes.calling import VOTE_DECIDED
from roundkeeper.i18n import ENGLISH, SHARED, Catalogue, translated
from roundkeeper.kernel.commands import Command
from roundkeeper.kernel.effects import AnyEffect, Effect
from roundkeeper.kernel.feature import (
    AFTER_COMMAND,
    SET_UP,
    Feature,
    Hook,
    by_name,
    defined_by,
    merged,
)
from roundkeeper.kernel.game import Game
from roundkeeper.kernel.records import Record
from roundkeeper.kernel.state import State
from roundkeeper.kernel.table import Table
from roundkeeper.kit.bots import Players
from roundkeeper.reports.chronicle import CHRONICLES, Chronicle
from roundkeeper.reports.episode import NEXT_EPISODE, Episode
from roundkeeper.reports.handouts import HANDOUTS, Handouts


def _no_odds(pool: int, threshold: int | None) -> Mapping[str, Fraction]:
    raise ValueError("This game rolls no dice.")


@dataclass(frozen=True, kw_only=True, eq=False)
class Ruleset:
    """One game's rules. docs/rulesets.md describes each field."""

    id: str
    bundled: Traversable
    title: str = ""
    catalogue: Catalogue | None = None
    features: tuple[Feature, ...] = FEATURES
    scenario: type[Scenario] = Scenario
    records: tuple[type[Record], ...] = ()
    commands: tuple[type[Command], ...] = ()
    effects: tuple[type[Effect], ...] = ()
    deadlines: Mapping[str, Callable[[Table, Any], object]] = field(default_factory=dict)
    happenings: Mapping[str, str] = field(default_factory=dict)
    odds: Callable[[int, int | None], Mapping[str, Fraction]] = _no_odds
    players: Players | None = None

    set_up: Callable[[Table], None] | None = None
    follow_up: Callable[[Table], None] | None = None
    clock_moved: Callable[[Table, str, int], None] | None = None
    phase_waits_for: Callable[[State], str | None] | None = None
    phase_ending: Callable[[Table, Phase], None] | None = None
    phase_opened: Callable[[Table, Phase], None] | None = None
    put_to_the_vote: Mapping[str, Callable[[Table, str, int], None]] | None = None
    epilogue: Callable[[Table], tuple[str, ...]] | None = None
    next_episode: Callable[[Table, Episode], None] | None = None
    treasury: Treasury | None = None
    handouts: Handouts | None = None
    sheets: Sheets | None = None
    chronicle: Chronicle | None = None
    panels: Callable[[Table], Iterable[Panel]] | Sequence[Panels] = ()
    palette: Palette | None = None

    def __post_init__(self) -> None:
        if (self.panels or self.palette) and PANELS not in self.features:
            raise ValueError("for panels or a palette, start “features” with kit.FEATURES")
        if self.sheets and self.sheets.on_tag and TAGS not in self.features:
            raise ValueError("leave out “on_tag”, since the plain screens cannot scan tags")

    @classmethod
    def of(cls, game: Game) -> Self:
        """The game's ruleset, with the fields that the kernel has no use for."""
        return cast(Self, game.ruleset)

    @property
    def name(self) -> str:
        return translated(self.title) or capitalised(self.id.replace("_", " ").replace("-", " "))

    def speaks(self, language: str) -> bool:
        """Whether its own words and the shared ones are all there in that language."""
        if self.catalogue is None:
            return language == ENGLISH
        return self.catalogue.has_in_full(language) and SHARED.has_in_full(language)

    def languages(self) -> list[str]:
        """Those in which it is offered, English first."""
        return list(
            filter(self.speaks, self.catalogue.languages() if self.catalogue else [ENGLISH])
        )

    @cached_property
    def kinds(self) -> Mapping[str, type[Record]]:
        return by_name((*defined_by(self.features, Record), *self.records), "kind")

    @cached_property
    def command_types(self) -> Mapping[str, type[Command]]:
        return by_name((*defined_by(self.features, Command), *self.commands), "type")

    @cached_property
    def on_deadline(self) -> Mapping[str, Callable[[Table, Any], object]]:
        return merged(each.deadlines for each in self.features) | dict(self.deadlines)

    @cached_property
    def happening_names(self) -> Mapping[str, str]:
        return merged(each.happenings for each in self.features) | dict(self.happenings)

    @cached_property
    def scenario_type(self) -> type[Scenario]:
        """Its `scenario`, in which any list of results can hold any of its effects."""
        generic: Any = self.scenario
        effect = Annotated[Effect, AnyEffect(*self.features, *self.effects)]
        return cast(type[Scenario], generic[effect])

    @cached_property
    def handlers(self) -> Mapping[object, Sequence[Any]]:
        own: dict[Hook[Any], object] = {
            SET_UP: self.set_up,
            AFTER_COMMAND: self.follow_up,
            CLOCK_MOVED: self.clock_moved,
            PHASE_WAITS_FOR: self.phase_waits_for,
            PHASE_ENDING: self.phase_ending,
            PHASE_OPENED: self.phase_opened,
            VOTE_DECIDED: self.put_to_the_vote,
            EPILOGUE: self.epilogue,
            NEXT_EPISODE: self.next_episode,
            TREASURY: self.treasury,
            SHEETS: self.sheets,
            CHRONICLES: self.chronicle,
            PALETTE: self.palette,
        }
        groups = [Panels(self.panels)] if callable(self.panels) else self.panels
        every = [HANDOUTS(self.handouts)] if self.handouts else []  # Its own sections lead.
        every += [handler for feature in self.features for handler in feature.hooks]
        every += [*map(PANEL_GROUPS, groups), *(hook(v) for hook, v in own.items() if v)]
        by_hook = defaultdict(list)
        for handler in sorted(every, key=lambda each: each.order):
            by_hook[handler.hook].append(handler.value)
        return dict(by_hook)
