"""A player's daily puzzles, what their games add up to, and its transfer."""
