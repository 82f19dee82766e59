"""The tools for carts."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from ..toolbox import Context, Json
from .models import Cart, CartLine
from .store import Refusal, StoreArguments, find_active, find_variant, next_id, not_found, price_cart, server, timestamp

MAX_QUANTITY = 1_000_000


class GetCart(StoreArguments):
    cart_id: str


@server.tool()
def get_cart(context: Context, arguments: GetCart) -> Json:
    """Read a cart's lines, codes and totals."""
    return context.state["carts"].get(arguments.cart_id) or not_found("cart", ["cart_id"], arguments.cart_id)


@server.tool()
def list_carts(context: Context, arguments: StoreArguments) -> Json:
    """List every cart in brief."""
    carts = [
        {
            "id": cart["id"],
            "totalQuantity": cart["totalQuantity"],
            "itemCount": len(cart["lines"]),
            "totalAmount": cart["cost"]["totalAmount"],
            **{key: cart[key] for key in ("createdAt", "updatedAt", "note")},
        }
        for cart in context.state["carts"].values()
    ]
    return {"carts": carts, "totalCount": len(carts)}


class UpdateCart(StoreArguments):
    cart_id: str | None = None
    add_items: list[Json] | None = None
    update_items: list[Json] | None = None
    remove_line_ids: list[str] | None = None
    buyer_identity: Json | None = None
    delivery_addresses_to_add: list[Json] | None = None
    delivery_addresses_to_replace: list[Json] | None = None
    selected_delivery_options: list[Json] | None = None
    discount_codes: list[str] | None = None
    gift_card_codes: list[str] | None = None
    note: str | None = None


@server.tool(mutates=True)
def update_cart(context: Context, arguments: UpdateCart) -> Json:
    """Change a cart, or start one by leaving out `cart_id`. `add_items` are {"merchandiseId": a variant id,
    "quantity": n}. `update_items` are {"id": a line id, "quantity": n}, where 0 removes it. `buyer_identity` takes
    email, phone and countryCode. `selected_delivery_options` are {"deliveryOptionHandle": a shipping method id}.
    Lists of codes replace the cart's own, and come off the price at the order. A part that is refused is listed in
    `userErrors`, and the rest is kept."""
    state = context.state
    cart: Json | None = state["carts"].get(arguments.cart_id) if arguments.cart_id else _new_cart(context)
    if cart is None:
        return not_found("cart", ["cart_id"], arguments.cart_id or "")
    errors = []
    for edit in _edits(state, cart, arguments):
        try:
            edit()
            cart["updatedAt"] = timestamp(context)
        except Refusal as refusal:
            errors.append(refusal.user_error)
    price_cart(cart)
    return {"cart": cart, "userErrors": errors} if errors else cart


def _new_cart(context: Context) -> Json:
    cart_id = f"gid://shopify/Cart/c{next_id(context.state, 'cart_id')}"
    now = timestamp(context)
    url = f"https://shop.example.com/checkout/{cart_id}"
    cart = Cart(id=cart_id, checkoutUrl=url, createdAt=now, updatedAt=now).model_dump()
    context.state["carts"][cart_id] = cart
    return cart


def _edits(state: Json, cart: Json, arguments: UpdateCart) -> Iterator[Callable[[], None]]:
    """The call as separate edits, each of which is made whole or raises Refusal."""
    buyer = cart["buyerIdentity"]
    yield from (partial(_add_item, state, cart, item) for item in arguments.add_items or ())
    yield from (partial(_update_item, cart, item) for item in arguments.update_items or ())
    yield from (partial(_remove_line, cart, line_id) for line_id in arguments.remove_line_ids or ())
    if arguments.buyer_identity:
        yield partial(_set_buyer, buyer, arguments.buyer_identity)
    if arguments.delivery_addresses_to_replace is not None:
        yield partial(buyer.update, deliveryAddressPreferences=list(arguments.delivery_addresses_to_replace))
    if arguments.delivery_addresses_to_add:
        yield partial(buyer["deliveryAddressPreferences"].extend, arguments.delivery_addresses_to_add)
    yield from (partial(_select_delivery, state, cart, option) for option in arguments.selected_delivery_options or ())
    if arguments.discount_codes is not None:
        yield cart["discountCodes"].clear
        yield from (partial(_add_discount, state, cart, code) for code in arguments.discount_codes)
    if arguments.gift_card_codes is not None:
        yield cart["appliedGiftCards"].clear
        yield from (partial(_add_gift_card, state, cart, code) for code in arguments.gift_card_codes)
    if arguments.note is not None:
        yield partial(cart.update, note=arguments.note)


def _quantity(value: Any, argument: str, least: int) -> int:
    if isinstance(value, bool) or not isinstance(value, int | float) or not least <= value <= MAX_QUANTITY or value % 1:
        raise Refusal([argument, "quantity"], f"A quantity must be a whole number from {least} to {MAX_QUANTITY}")
    return int(value)


def _add_item(state: Json, cart: Json, item: Json) -> None:
    field = ["add_items", "merchandiseId"]
    if not item.get("merchandiseId"):
        raise Refusal(field, "Each item needs a merchandiseId, the id of a product variant")
    found = find_variant(state, item["merchandiseId"])
    if found is None:
        raise Refusal(field, f"There is no variant {item['merchandiseId']}")
    product, variant = found
    quantity = _quantity(item.get("quantity", 1), "add_items", least=1)
    for line in cart["lines"]:
        if line["merchandise"]["price"]["currencyCode"] != variant["price"]["currencyCode"]:
            raise Refusal(field, f"{variant['id']} is priced in another currency than this cart")
        if line["merchandise"]["id"] == variant["id"]:
            line["quantity"] += quantity
            return
    line = {
        "id": f"gid://shopify/CartLine/{next_id(state, 'line_id')}",
        "quantity": quantity,
        "merchandise": variant | {"product": product},
        "cost": {"compareAtAmountPerQuantity": variant["compareAtPrice"]},
    }
    cart["lines"].append(CartLine.model_validate(line).model_dump())


def _line(cart: Json, line_id: Any, field: list[str]) -> Json:
    line: Json | None = next((line for line in cart["lines"] if line["id"] == line_id), None)
    if line is None:
        raise Refusal(field, f"The cart has no line {line_id}")
    return line


def _update_item(cart: Json, item: Json) -> None:
    line = _line(cart, item.get("id"), ["update_items", "id"])
    line["quantity"] = _quantity(item.get("quantity", line["quantity"]), "update_items", least=0)
    if not line["quantity"]:
        cart["lines"].remove(line)


def _remove_line(cart: Json, line_id: str) -> None:
    cart["lines"].remove(_line(cart, line_id, ["remove_line_ids"]))


def _set_buyer(buyer: Json, identity: Json) -> None:
    changes: Json = {key: identity[key] for key in ("email", "phone", "countryCode") if key in identity}
    for key, value in changes.items():
        if not isinstance(value, str | None):
            raise Refusal(["buyer_identity", key], f"{key} must be a string")
    buyer.update(changes)


def _select_delivery(state: Json, cart: Json, option: Json) -> None:
    handle = str(option.get("deliveryOptionHandle"))
    method = state["shipping_methods"].get(handle)
    if not method or not method["active"]:
        field = ["selected_delivery_options", "deliveryOptionHandle"]
        raise Refusal(field, f"There is no active shipping method {handle}")
    selected = {"handle": handle, "title": method["title"], "estimatedCost": dict(method["price"])}
    cart["deliveryGroups"] = [{"selectedDeliveryOption": selected, "id": option.get("deliveryGroupId") or "default"}]


def _add_discount(state: Json, cart: Json, code: str) -> None:
    discount = find_active(state, "discount_codes", code)
    if discount is None:
        raise Refusal(["discount_codes"], f"There is no active discount code {code}")
    entry = {"code": discount["code"], "applicable": True}
    if entry not in cart["discountCodes"]:
        cart["discountCodes"].append(entry)


def _add_gift_card(state: Json, cart: Json, code: str) -> None:
    card = find_active(state, "gift_cards", code)
    if card is None:
        raise Refusal(["gift_card_codes"], f"There is no active gift card {code}")
    entry = {
        "id": card["id"],
        "code": card["code"],
        "lastCharacters": card["code"][-4:],
        "balance": dict(card["balance"]),
    }
    if entry not in cart["appliedGiftCards"]:
        cart["appliedGiftCards"].append(entry)
