"""Results as text, tables, JSON, SVG and HTML. No rule of the game lives here."""
