"""Northgate Cold Storage's office jobs."""
