"""Records, commands, the log, views and undo. Pure: time, dice and ids are handed in."""
