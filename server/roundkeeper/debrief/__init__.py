"""A game told afterwards, from its log alone: the debrief, the replay and the exports."""
