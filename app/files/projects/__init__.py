"""Saved projects and kept work, and the schema that both are written in."""
