"""Recording and playing by tapping: one more front end on the same session."""
