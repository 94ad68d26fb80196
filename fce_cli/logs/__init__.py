"""Logs and rule files: reading, checking, writing and editing them."""
