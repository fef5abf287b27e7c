"""Pictures and music, checked by their content. A file's own name counts for nothing."""
