"""`solve` and `check` for the dice games."""
