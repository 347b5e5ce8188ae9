"""The rules of the two games."""
