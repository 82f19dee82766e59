"""Run agents on tasks, guard them, and report on the results."""
