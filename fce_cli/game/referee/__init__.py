"""Checking moves, and replaying a whole game."""
