"""Proof files: the writer, the independent checker, and `verify`."""
