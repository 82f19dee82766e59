"""Find the clauses in someone's own handbook, and write it out as a base."""
