"""Seating a whole sign-up sheet at once."""
