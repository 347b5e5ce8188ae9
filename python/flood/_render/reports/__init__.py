"""Results as text for a person: a module for each."""
