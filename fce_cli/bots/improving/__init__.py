"""Looking for rules that would make a better game."""
