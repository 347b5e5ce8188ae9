"""Moved to `output`."""

from flood._cli.output import as_json, given_fields

__all__ = ["as_json", "given_fields"]
