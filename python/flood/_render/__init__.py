"""State in, text or SVG out. Nothing here reads or writes."""
