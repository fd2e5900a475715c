"""Series of puzzles: dealt, stored and exported."""
