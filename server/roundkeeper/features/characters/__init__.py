"""Crews and characters that go with a seat, and are carried between games."""

from roundkeeper.kernel.feature import Feature

CHARACTERS = Feature(__name__)
