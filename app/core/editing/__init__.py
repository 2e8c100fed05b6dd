"""Edits, each of which takes a document and gives the next one."""
