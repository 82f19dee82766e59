"""Generate proved, handbook-following office tasks for AI agents."""
