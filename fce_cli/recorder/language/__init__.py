"""The one grammar, by which a typed line becomes a request."""
