"""Escargot enigmas: most signs are given, and the gaps can be filled in only one way."""
