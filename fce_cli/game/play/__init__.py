"""A game in progress: rounds, turns, what may be done next, and endings."""
