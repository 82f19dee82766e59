"""A format-neutral document tree, with its readers and writers."""
