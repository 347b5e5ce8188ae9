"""A position in Rust with its labels; color names and paints; dealing."""
