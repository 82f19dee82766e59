"""One Slack workspace: channels, direct messages, threads and reactions."""

from . import posting, reading, search  # noqa: F401  (importing them registers their tools)
from .seed import empty, normalise
from .workspace import server

__all__ = ["empty", "normalise", "server"]
