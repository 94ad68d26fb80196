"""Rule sets as files and settings: their schema, merging, checking, and the built-in ones."""
