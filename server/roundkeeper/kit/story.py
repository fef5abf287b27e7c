"""More pieces for the debrief."""

from roundkeeper.reports.chronicle import Favour, Harm, Tone, outcomes_by_round
from roundkeeper.reports.past import Step

__all__ = [
    "Favour", "Harm", "Step", "Tone", "outcomes_by_round",
]  # fmt: skip
