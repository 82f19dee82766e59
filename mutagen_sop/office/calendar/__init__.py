"""A primary calendar and any others, with recurring events."""

from .seed import empty, normalise
from .tools import server

__all__ = ["empty", "normalise", "server"]
