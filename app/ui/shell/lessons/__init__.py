"""Lessons in the window: their menu, their card and what its links do."""
