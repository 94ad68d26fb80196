"""One game: its map, moves, findings, score and review."""
