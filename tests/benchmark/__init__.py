"""Measurements. Run them with `python -m tests.benchmark`; they are not part of the tests."""
