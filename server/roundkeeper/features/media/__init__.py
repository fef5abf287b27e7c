"""Uploads, and the pictures and music that the projector plays."""

from roundkeeper.kernel.feature import Feature

MEDIA = Feature(__name__)
