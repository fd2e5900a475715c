"""Answers written on paper, judged and scored as one table."""
