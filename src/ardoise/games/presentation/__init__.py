"""What boxes describe their puzzles with. The terminal, typst and the exported page draw these, and know no game."""
