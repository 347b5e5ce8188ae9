"""What is built on the solver: the review, the audit and the study."""
