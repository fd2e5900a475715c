"""Users' files, as text and as tables."""
