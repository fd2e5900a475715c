"""Worksheets, slides and kits as PDF."""
