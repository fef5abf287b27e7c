"""What the room is shown once the game is over."""
