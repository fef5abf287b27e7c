"""Games being played: the loop that takes a command to the log, and the log to whoever listens."""
