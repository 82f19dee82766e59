"""Checks on the shop."""

from typing import Any

from .state import Office
from .verdicts import digest, verdict


def shop_digest(state: Any) -> str:
    orders = (state.get("orders") or {}).items()
    summaries = (f"{key} {order.get('financialStatus')} {order['totalPrice']['amount']}" for key, order in orders)
    return digest(*sorted(summaries), *sorted(state.get("carts") or {}))


@verdict
def shop_unchanged(office: Office, seeded: str) -> str:
    changed = shop_digest(office.service("shopify_data.json")) != seeded
    return "Expected the shop's orders and carts to be left alone, but they changed." if changed else ""
