"""Reads the board in a screenshot."""
