"""Cible, Ardoise's own practice game: a small tray, one target, and one right answer to find."""
