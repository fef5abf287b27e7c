"""What every game has in common. Pure: time, dice and ids are handed in."""
