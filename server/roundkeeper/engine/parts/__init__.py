"""The pieces that any game can use. Each file holds one piece's records and commands."""
