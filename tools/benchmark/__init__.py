"""Measurements. Run them with `python -m tools.benchmark`; they are not part of the tests."""
