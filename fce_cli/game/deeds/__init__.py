"""Deeds: what a house rule lets a player do with a turn, in place of a Make or a pass."""
