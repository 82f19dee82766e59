"""Turn a shop seed into the store's state, refusing one whose parts disagree."""

import re

from ..toolbox import Json
from .models import Store
from .store import price_cart

_KEYED_BY_ID = ("products", "carts", "orders", "customers", "collections", "reviews", "returns", "shipping_methods")
_KEYED_BY_ID_OR_CODE = ("discount_codes", "gift_cards")
_SERIAL = re.compile(r"/[a-z]?([0-9]{1,18})$")


def empty() -> Json:
    """The state of a store with no seed."""
    return normalise({})


def normalise(seed: Json) -> Json:
    """The seed with every default filled in. Raises ValueError, naming the field, if it is broken."""
    state = Store.model_validate(seed).model_dump()
    _check_map_keys(state)
    for product in state["products"].values():
        if product["availableForSale"] is None:  # The one null that the stored format leaves out.
            del product["availableForSale"]
    for cart in state["carts"].values():
        if not cart["cost"].get("totalAmount"):
            price_cart(cart)
    _raise_counters(state)
    return state


def _check_map_keys(state: Json) -> None:
    for section in (*_KEYED_BY_ID, *_KEYED_BY_ID_OR_CODE):
        for key, item in state[section].items():
            by_code = section in _KEYED_BY_ID_OR_CODE and key.casefold() == item["code"].casefold()
            if key != item["id"] and not by_code:
                raise ValueError(f"{section}.{key}.id: is {item['id']!r}; make it equal the map key")


def _raise_counters(state: Json) -> None:
    def nested(section: str, key: str) -> list[Json]:
        return [item for record in state[section].values() for item in record[key]]

    counted = {
        **{f"{kind}_id": state[f"{kind}s"].values() for kind in ("cart", "product", "order", "customer")},
        **{f"{kind}_id": state[f"{kind}s"].values() for kind in ("collection", "review", "return")},
        "line_id": nested("carts", "lines"),
        "variant_id": nested("products", "variants"),
        "line_item_id": nested("orders", "lineItems"),
        "discount_id": state["discount_codes"].values(),
        "policy_id": state["policies"],
    }
    for counter, records in counted.items():
        serials = (int(match[1]) for record in records if (match := _SERIAL.search(record["id"] or "")))
        state["counters"][counter] = max([state["counters"][counter], *serials])
