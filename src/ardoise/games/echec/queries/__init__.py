"""`solve` and `check` for Échec aux Maths."""
