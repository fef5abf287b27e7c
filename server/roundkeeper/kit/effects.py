"""For effects of a ruleset’s own, and for making effects happen."""

from roundkeeper.features.factions.sides import FactionEffect
from roundkeeper.features.map.sites import RevealSite, site_name
from roundkeeper.kernel.effects import (
    MOST_EFFECTS,
    AnyEffect,
    Cause,
    E,
    Link,
    Wording,
    apply_effects,
    describe_effects,
    scaled,
    scaled_effects,
)

__all__ = [
    "MOST_EFFECTS", "AnyEffect", "Cause", "E", "FactionEffect", "Link", "RevealSite", "Wording",
    "apply_effects", "describe_effects", "scaled", "scaled_effects", "site_name",
]  # fmt: skip
