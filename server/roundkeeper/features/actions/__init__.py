"""Actions: proposed, staked, rolled and settled. A game supplies its dice and consequences."""

from roundkeeper.kernel.feature import Feature

ACTIONS = Feature(__name__)
