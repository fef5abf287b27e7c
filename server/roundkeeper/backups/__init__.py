"""A whole game as one file: writing, reading, restoring, and the backups made each round."""
