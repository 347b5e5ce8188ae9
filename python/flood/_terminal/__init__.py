"""Keys, mouse, the screen loop and the line mode: the only code that talks to a player."""
