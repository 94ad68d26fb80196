"""A rule set: its keys, and the geometry and ways of growing that they choose from."""
