"""Games in play: the commit loop, which appends a command's entry and notifies listeners."""
