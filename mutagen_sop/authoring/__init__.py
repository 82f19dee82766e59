"""Tools for authors: scaffolds, the checker, the review page and the schemas."""
