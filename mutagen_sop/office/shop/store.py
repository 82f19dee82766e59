"""What the shop's tools share: their server, refusals, look-ups, paging and money."""

from datetime import UTC
from decimal import ROUND_HALF_UP, Decimal

from pydantic import field_validator

from ..toolbox import Arguments, Context, Json, Server

server = Server("shopify")


class StoreArguments(Arguments):
    store_id: str = "default"

    @field_validator("store_id")
    @classmethod
    def _only_store(cls, store_id: str) -> str:
        if store_id != "default":
            raise ValueError("the only store is 'default'")
        return store_id


class Refusal(Exception):
    """A request the shop turns down. It is reported in `userErrors`, not as a failed call."""

    def __init__(self, field: str | list[str], message: str) -> None:
        super().__init__(message)
        self.user_error = {"field": field, "message": message}


def not_found(kind: str, field: str | list[str], key: str) -> Json:
    return {kind: None, "userErrors": [{"field": field, "message": f"There is no {kind} {key}"}]}


def find_variant(state: Json, variant_id: str) -> tuple[Json, Json] | None:
    """A variant's product, and the variant."""
    for product in state["products"].values():
        for variant in product["variants"]:
            if variant["id"] == variant_id:
                return product, variant
    return None


def find_active(state: Json, section: str, code: str) -> Json | None:
    """The active discount or gift card with a code, ignoring case."""
    wanted = code.strip().casefold()
    return next(
        (item for item in state[section].values() if item["active"] and item["code"].casefold() == wanted), None
    )


def next_id(state: Json, counter: str) -> int:
    state["counters"][counter] += 1
    return int(state["counters"][counter])


def timestamp(context: Context) -> str:
    return context.now.astimezone(UTC).isoformat().replace("+00:00", "Z")


def page(items: list[Json], limit: int, after: str | None) -> tuple[list[Json], Json]:
    """One page and its pageInfo. A cursor is an item's position; anything else means the start."""
    start = int(after) + 1 if after and after.isdecimal() and len(after) < 19 else 0
    end = start + max(limit, 0)
    return items[start:end], {
        "hasNextPage": end < len(items),
        "hasPreviousPage": start > 0,
        "startCursor": str(start) if items else None,
        "endCursor": str(end - 1) if items else None,
    }


def cents(value: Decimal) -> Decimal:
    return value.quantize(Decimal("0.01"), ROUND_HALF_UP)


def amount(price: Json) -> Decimal:
    return Decimal(price["amount"])


def money(value: Decimal, currency: str) -> Json:
    return {"amount": str(cents(value)), "currencyCode": currency}


def line_total(line: Json) -> Decimal:
    return amount(line["merchandise"]["price"]) * int(line["quantity"])


def subtotal(lines: list[Json]) -> Decimal:
    return sum(map(line_total, lines), Decimal(0))


def currency_of(cart: Json) -> str:
    return str(cart["lines"][0]["merchandise"]["price"]["currencyCode"]) if cart["lines"] else "USD"


def price_cart(cart: Json) -> None:
    """Bring a cart's totals into line with its lines. Discounts wait for the order."""
    currency = currency_of(cart)
    for line in cart["lines"]:
        line["cost"] = {
            "amountPerQuantity": dict(line["merchandise"]["price"]),
            "compareAtAmountPerQuantity": line["cost"].get("compareAtAmountPerQuantity"),
            "subtotalAmount": money(line_total(line), currency),
            "totalAmount": money(line_total(line), currency),
        }
    total = subtotal(cart["lines"])
    cart["totalQuantity"] = sum(line["quantity"] for line in cart["lines"])
    cart["cost"] = {
        "subtotalAmount": money(total, currency),
        "subtotalAmountEstimated": False,
        "totalAmount": money(total, currency),
        "totalAmountEstimated": False,
        "totalTaxAmount": None,
        "totalTaxAmountEstimated": False,
        "checkoutChargeAmount": money(total, currency),
    }
