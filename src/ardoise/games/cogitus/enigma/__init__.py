"""Enigmas: a grid near its end, an empty bag, and a hand that fits in only one way."""
