"""The solver, its settings, batches and clusters."""
