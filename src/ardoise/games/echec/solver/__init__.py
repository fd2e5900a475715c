"""Lays a rack as true lines."""
