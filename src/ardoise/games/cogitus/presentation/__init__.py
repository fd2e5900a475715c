"""How Cogitus looks outside the app."""
