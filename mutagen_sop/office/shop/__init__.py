"""The shop: a catalogue, carts and orders."""

from . import cart_tools, catalog_tools, order_tools  # noqa: F401  (importing a module registers its tools)
from .seed import empty, normalise
from .store import server

__all__ = ["empty", "normalise", "server"]
