"""The rules of the two games, and the state of a sitting at each. No terminal is known here."""
