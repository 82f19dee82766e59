"""Jira: issues, JQL search, workflow, links and sprints."""

from . import issue_tools, lookup_tools, sprint_tools  # noqa: F401  (importing a module registers its tools)
from .seed import empty, normalise
from .site import server

__all__ = ["empty", "normalise", "server"]
