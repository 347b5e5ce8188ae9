"""Pictures of grids: SVG out, screenshots in."""
