"""Puzzles on the classroom wall."""
