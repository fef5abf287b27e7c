"""What needs no game: field types, limits, refusals, and the wording of errors."""
