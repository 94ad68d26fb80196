"""A rule set, for the designer and for players."""
