"""The game being recorded, and each change to it."""
