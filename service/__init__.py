"""Proved-optimal answers to search puzzles, as a library and over HTTP."""
