"""Recording at a keyboard, or from a pipe."""
