"""Figures across games."""
