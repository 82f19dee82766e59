"""Bases, their typed clauses, and mutation."""
