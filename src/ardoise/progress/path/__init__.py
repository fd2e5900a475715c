"""The snail's path: a spiral of stages for each school year, and how far a player has come."""
