"""What a typed line means: a command, a move in shorthand, or a move in plain words."""
