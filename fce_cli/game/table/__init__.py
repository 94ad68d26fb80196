"""What lies on the table, the kinds of move, and a Make tile by tile."""
