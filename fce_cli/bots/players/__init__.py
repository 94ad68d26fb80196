"""The bots, how they value a position, and their playouts."""
