"""A class's answers, marked and reported."""
