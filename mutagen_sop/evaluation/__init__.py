"""Run agents on tasks, and report on the results."""
