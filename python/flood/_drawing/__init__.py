"""Boards and solutions, drawn as SVG."""
