"""Check the payment method, addresses and shipping method of an order."""

import re

from pydantic import ValidationError

from ..toolbox import Json
from .models import Address
from .store import Refusal

_CARD_FIELDS = (
    ("card_number", r"[0-9]{13,19}", "13 to 19 digits"),
    ("cvv", r"[0-9]{3,4}", "3 or 4 digits"),
    ("expiry", r"(0[1-9]|1[0-2])/([0-9]{2}){1,2}", "a month and year, as MM/YY"),
)
_BRANDS = (("4", "visa"), ("5[1-5]|2[2-7]", "mastercard"), ("3[47]", "amex"), ("6", "discover"))
_WALLETS = ("paypal", "apple_pay", "google_pay")


def payment_record(method: Json) -> Json:
    """What an order keeps of a payment method: never a whole card number."""
    kind = method.get("type")
    if kind in _WALLETS:
        email = method.get("email")
        if not isinstance(email, str) or "@" not in email:
            raise Refusal("payment_method.email", f"{kind} needs the account's email address")
        return {"type": kind, "email": email}
    if kind != "credit_card":
        raise Refusal("payment_method.type", f"The type must be one of credit_card, {', '.join(_WALLETS)}")
    card = {field: re.sub(r"[ -]", "", str(method.get(field, ""))) for field, _, _ in _CARD_FIELDS}
    for field, pattern, form in _CARD_FIELDS:
        if not re.fullmatch(pattern, card[field]):
            raise Refusal(f"payment_method.{field}", f"{field} must be {form}")
    brand = next((name for prefix, name in _BRANDS if re.match(prefix, card["card_number"])), "unknown")
    return {"type": kind, "last4": card["card_number"][-4:], "brand": brand}


def address_record(address: Json, argument: str) -> Json:
    try:
        record = Address.model_validate(address).model_dump()
    except ValidationError as error:
        problem = error.errors()[0]
        raise Refusal(f"{argument}.{problem['loc'][0]}", problem["msg"]) from None
    for field in ("address1", "city", "countryCode"):
        if not (record[field] or "").strip():
            raise Refusal(f"{argument}.{field}", "An address needs address1, city and countryCode")
    return record


def shipping_record(state: Json, cart: Json, method_id: str | None) -> Json:
    """The named shipping method, or else the one selected on the cart."""
    selected = (option.get("handle") for group in cart["deliveryGroups"] if (option := group["selectedDeliveryOption"]))
    method_id = method_id or next(selected, None)
    if not method_id:
        raise Refusal("shipping_method_id", "Give a shipping_method_id, or select a delivery option on the cart")
    method = state["shipping_methods"].get(method_id)
    if not method or not method["active"]:
        raise Refusal("shipping_method_id", f"There is no active shipping method {method_id}")
    return {"id": method["id"], "title": method["title"], "price": dict(method["price"])}
