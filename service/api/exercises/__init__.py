"""Exercises: a puzzle, and the help allowed with it, sealed in a token that a learner's browser may hold."""
