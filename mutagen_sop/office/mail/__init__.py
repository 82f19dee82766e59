"""One mailbox, with its folders, drafts, contacts and groups."""

from . import contacts, filing, reading, writing  # noqa: F401  (importing them registers their tools)
from .mailbox import server
from .seed import empty, normalise

__all__ = ["empty", "normalise", "server"]
