"""The proof: solvers, right and wrong, run against a task's own rubric, and checks on its files."""
