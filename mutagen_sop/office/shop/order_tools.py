"""The tools for orders."""

from datetime import datetime

from ..toolbox import Context, Json
from .bill import Bill
from .checkout import address_record, payment_record, shipping_record
from .store import (
    Refusal,
    StoreArguments,
    amount,
    find_variant,
    line_total,
    money,
    next_id,
    not_found,
    page,
    server,
    timestamp,
)


class GetOrder(StoreArguments):
    order_id: str


@server.tool()
def get_order(context: Context, arguments: GetOrder) -> Json:
    """Read an order by its full id, such as gid://shopify/Order/o2001. Its name, such as #o2001, will not do."""
    order = context.state["orders"].get(arguments.order_id)
    return {"order": order, "userErrors": []} if order else not_found("order", "order_id", arguments.order_id)


class ListOrders(StoreArguments):
    status: str | None = None
    limit: int = 20
    after: str | None = None


@server.tool()
def list_orders(context: Context, arguments: ListOrders) -> Json:
    """List orders, newest first. `status` is a financial or fulfilment status, such as PAID or UNFULFILLED. For the
    next page, pass `pageInfo.endCursor` as `after`."""
    status = (arguments.status or "").upper()
    orders = [
        order
        for order in context.state["orders"].values()
        if status in ("", order["financialStatus"], order["fulfillmentStatus"])
    ]
    # The clock stands still during a run, so among equal times the order added last is the newest.
    orders = sorted(orders, key=lambda order: datetime.fromisoformat(order["createdAt"]))[::-1]
    shown, page_info = page(orders, arguments.limit, arguments.after)
    return {"orders": shown, "pageInfo": page_info, "totalCount": len(orders)}


class CreateOrder(StoreArguments):
    cart_id: str
    payment_method: Json
    shipping_address: Json
    billing_address: Json
    shipping_method_id: str | None = None
    discount_code: str | None = None
    email: str | None = None
    phone: str | None = None
    note: str | None = None
    tags: list[str] | None = None
    redeem_points: int | None = None
    apply_tier_discount: bool = True


@server.tool(mutates=True)
def create_order(context: Context, arguments: CreateOrder) -> Json:
    """Buy what is in a cart. The order is paid at once and cannot be edited; the cart stays, so a second call buys it
    again. `payment_method` is {"type": "credit_card", "card_number", "cvv", "expiry": "MM/YY"}, or {"type": "paypal",
    "apple_pay" or "google_pay", "email"}. Each address needs address1, city and countryCode. `shipping_method_id` is
    needed unless the cart has a delivery option. `discount_code` takes the place of the cart's codes."""
    try:
        order = _place_order(context, arguments)
    except Refusal as refusal:
        return {"order": None, "userErrors": [refusal.user_error]}
    # The receipt shows only the address fields that were given, though the stored order has them all.
    addresses = {
        key: {field: value for field, value in order[key].items() if value is not None}
        for key in ("shippingAddress", "billingAddress")
    }
    return {"order": order | addresses, "userErrors": []}


def _place_order(context: Context, arguments: CreateOrder) -> Json:
    state = context.state
    cart = state["carts"].get(arguments.cart_id)
    if cart is None:
        raise Refusal("cart_id", f"There is no cart {arguments.cart_id}")
    if not cart["lines"]:
        raise Refusal("cart_id", "The cart is empty")
    payment = payment_record(arguments.payment_method)
    shipping_address = address_record(arguments.shipping_address, "shipping_address")
    billing_address = address_record(arguments.billing_address, "billing_address")
    shipping = shipping_record(state, cart, arguments.shipping_method_id)
    email = arguments.email or cart["buyerIdentity"]["email"] or state["current_customer_email"]
    bill = _bill(state, cart, email, shipping, arguments)

    # Nothing is refused past this point.
    now = timestamp(context)
    number = f"o{next_id(state, 'order_id')}"
    order = {
        "id": f"gid://shopify/Order/{number}",
        "name": f"#{number}",
        "email": email,
        "phone": arguments.phone or cart["buyerIdentity"]["phone"],
        "createdAt": now,
        "updatedAt": now,
        "financialStatus": "PAID",
        "fulfillmentStatus": "UNFULFILLED",
        **dict.fromkeys(("cancelledAt", "trackingNumber", "trackingUrl", "totalTax")),
        "lineItems": [_order_line(state, line) for line in cart["lines"]],
        "shippingAddress": shipping_address,
        "billingAddress": billing_address,
        "note": arguments.note or cart["note"],
        "tags": arguments.tags or [],
        "cartId": cart["id"],
        "paymentMethod": payment,
        "shippingMethod": shipping,
        **bill.order_fields(),
    }
    state["orders"][order["id"]] = order
    bill.settle(now)
    for line in cart["lines"]:
        _lower_stock(state, line)
    return order


def _bill(state: Json, cart: Json, email: str | None, shipping: Json, arguments: CreateOrder) -> Bill:
    customers = (each for each in state["customers"].values() if email and each["email"].casefold() == email.casefold())
    bill = Bill(state, cart, next(customers, None), amount(shipping["price"]))
    if arguments.apply_tier_discount:
        bill.apply_tier()
    cart_codes = [entry["code"] for entry in cart["discountCodes"] if entry["applicable"]]
    for code in [arguments.discount_code] if arguments.discount_code else cart_codes:
        bill.apply_code(code)
    if arguments.redeem_points:
        bill.redeem(arguments.redeem_points)
    for card in cart["appliedGiftCards"]:
        bill.apply_gift_card(str(card.get("code")))
    return bill


def _order_line(state: Json, line: Json) -> Json:
    merchandise = line["merchandise"]
    product = merchandise["product"] or {"id": None, "title": merchandise["title"]}
    return {
        "id": f"gid://shopify/OrderLineItem/{next_id(state, 'line_item_id')}",
        "title": product["title"],
        "variantTitle": merchandise["title"],
        "quantity": line["quantity"],
        "sku": None,
        "variantId": merchandise["id"],
        "productId": product["id"],
        "price": dict(merchandise["price"]),
        "totalPrice": money(line_total(line), merchandise["price"]["currencyCode"]),
        "image": merchandise["image"],
    }


def _lower_stock(state: Json, line: Json) -> None:
    """Short stock does not stop an order: the count falls to nothing."""
    found = find_variant(state, line["merchandise"]["id"])
    if found is None or found[1]["quantityAvailable"] is None:
        return
    product, variant = found
    variant["quantityAvailable"] = max(variant["quantityAvailable"] - line["quantity"], 0)
    if not variant["quantityAvailable"]:
        variant.update(availableForSale=False, currentlyNotInStock=True)
    product["totalInventory"] = sum(each["quantityAvailable"] or 0 for each in product["variants"])
    product["availableForSale"] = any(each["availableForSale"] for each in product["variants"])
