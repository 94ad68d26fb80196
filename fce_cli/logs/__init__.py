"""Game logs: reading, writing and editing them."""
