"""Checks, the rubric code generated from them, and grading."""
