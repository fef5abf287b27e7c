"""The secret on a card. Printed cards outlive releases, so old codes must always read the same."""

import re
import secrets

ALPHABET = "34679ACDEFHJKMNPQRTWXY"
"""Nothing that passes for something else in dim light: no 0 or O, 1 or I, 2 or Z, 5 or S."""

GROUPS = 3
GROUP_LENGTH = 5
"""Fifteen characters of twenty-two: 66 bits, so wrong guesses need no lock-out."""


def new_code() -> str:
    return _grouped("".join(secrets.choice(ALPHABET) for _ in range(GROUPS * GROUP_LENGTH)))


def read_code(typed: str) -> str | None:
    """The code as it is stored, whatever its case, spaces and dashes, or None if it is no code."""
    bare = re.sub(r"[\s\-\u2010-\u2015\u2212]", "", typed[:100]).upper()
    is_code = len(bare) == GROUPS * GROUP_LENGTH and set(bare) <= set(ALPHABET)
    return _grouped(bare) if is_code else None


def _grouped(bare: str) -> str:
    return "-".join(bare[at : at + GROUP_LENGTH] for at in range(0, len(bare), GROUP_LENGTH))
