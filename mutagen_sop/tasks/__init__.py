"""Generate, prove and export tasks and suites."""
