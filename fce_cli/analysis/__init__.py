"""Figures across games, and suggestions for a mistyped move."""
