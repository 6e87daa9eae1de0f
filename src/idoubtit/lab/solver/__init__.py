"""Solving one deal of Lives: `tree` values any strategy exactly, and `cfr` finds Master's."""
