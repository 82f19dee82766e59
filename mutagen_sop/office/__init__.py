"""The services and workspace that an agent works in. Imports nothing else of ours, so it can ship alone."""
