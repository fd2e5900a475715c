"""How the dice games look outside the app."""
