"""Games that were played on paper: the move form, typing it up, and joining at a position."""
