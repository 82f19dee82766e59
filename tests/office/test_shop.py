"""The shop service: seeds, the catalogue, carts and what an order costs."""

import copy
import json
import re
from datetime import UTC, datetime

import pytest

from mutagen_sop.office import shop
from mutagen_sop.office.office import Office

STAMPS = {"createdAt": "2025-01-01T00:00:00Z", "updatedAt": "2025-01-01T00:00:00Z"}
ADDRESS = {"address1": "1 Mill Row", "city": "Ashby", "countryCode": "US"}
CARD = {"type": "credit_card", "card_number": "4111 1111 1111 1111", "cvv": "123", "expiry": "01/30"}
CART = "gid://shopify/Cart/c1001"


def usd(amount):
    return {"amount": amount, "currencyCode": "USD"}


def product(name, price, stock, **fields):
    variant = {"id": f"{name}-1", "title": "Plain", "price": usd(price), "quantityAvailable": stock}
    return {"id": name, "title": name.title(), "variants": [variant], **fields}


def seed():
    discounts = {
        "TEN": {"value": "10"},
        "BIG": {"value": "500", "discountType": "FIXED_AMOUNT"},
        "SHIP": {"value": "0", "discountType": "FREE_SHIPPING"},
        "INK": {"value": "50", "productIds": ["ink"]},
        "EXACT": {"value": "10", "minimumPurchase": usd("30.05")},
        "BULK": {"value": "10", "minimumPurchase": usd("30.06")},
        "SPENT": {"value": "10", "usageLimit": 1, "usageCount": 1},
    }
    return {
        "products": {"pen": product("pen", "10.00", 3, tags=["desk"]), "ink": product("ink", "10.05", None)},
        "shipping_methods": {
            "post": {"id": "post", "title": "Post", "price": usd("5")},
            "mule": {"id": "mule", "title": "Mule", "price": usd("1"), "active": False},
        },
        "discount_codes": {code: {"id": code, "code": code, **STAMPS, **terms} for code, terms in discounts.items()},
        "gift_cards": {"GIFT": {"id": "g", "code": "GIFT", "balance": usd("40.00")}},
        "customers": {"c": {"id": "c", "email": "ana@example.com", "tier": "Gold", "pointsBalance": 5000, **STAMPS}},
        "loyalty_program": {"enabled": True, "tiers": [{"name": "Gold", "discount_percent": 20}]},
    }


def call(office, tool, **arguments):
    result = office.call(f"shopify__{tool}", arguments)
    assert not result.is_error, result.text
    return json.loads(result.text)


def order(office, **changes):
    arguments = {"cart_id": CART, "payment_method": CARD, "shipping_method_id": "post"}
    return call(office, "create_order", shipping_address=ADDRESS, **{"billing_address": ADDRESS} | arguments | changes)


@pytest.fixture
def office():
    office = Office({"shopify": shop.normalise(seed())}, datetime(2025, 3, 12, tzinfo=UTC), None)
    call(office, "update_cart", add_items=[{"merchandiseId": "pen-1", "quantity": 2}, {"merchandiseId": "ink-1"}])
    return office


@pytest.mark.parametrize(
    ("changes", "total"),
    [
        ({}, "35.05"),
        ({"discount_code": "ten"}, "32.04"),
        ({"discount_code": "EXACT"}, "32.04"),
        ({"discount_code": "BIG"}, "5.00"),
        ({"discount_code": "SHIP"}, "30.05"),
        ({"discount_code": "INK"}, "30.02"),
        ({"email": "Ana@example.com"}, "29.04"),
        ({"email": "ana@example.com", "apply_tier_discount": False, "redeem_points": 300}, "32.05"),
        ({"email": "ana@example.com", "redeem_points": 5000}, "17.02"),
    ],
)
def test_an_order_costs_the_right_amount(office, changes, total):
    assert order(office, **changes)["order"]["totalPrice"] == usd(total)


@pytest.mark.parametrize(
    ("changes", "field"),
    [
        ({"cart_id": "none"}, "cart_id"),
        ({"shipping_method_id": "mule"}, "shipping_method_id"),
        ({"payment_method": {"type": ["cash"]}}, "payment_method.type"),
        ({"payment_method": CARD | {"expiry": "13/30"}}, "payment_method.expiry"),
        ({"billing_address": ADDRESS | {"city": " "}}, "billing_address.city"),
        ({"billing_address": ADDRESS | {"zip": 1}}, "billing_address.zip"),
        ({"discount_code": "BULK"}, "discount_code"),
        ({"discount_code": "SPENT"}, "discount_code"),
        ({"discount_code": "TEN", "email": "ana@example.com", "redeem_points": 5001}, "redeem_points"),
    ],
)
def test_a_refused_order_changes_nothing(office, changes, field):
    before = copy.deepcopy(office.states)
    assert [error["field"] for error in order(office, **changes)["userErrors"]] == [field]
    assert office.states == before


def test_ordering_twice_draws_down_stock_and_a_gift_card(office):
    call(office, "update_cart", cart_id=CART, gift_card_codes=["gift"], buyer_identity={"email": "ana@example.com"})
    assert [order(office)["order"]["totalPrice"] for _ in range(2)] == [usd("0.00"), usd("18.08")]
    state = office.states["shopify"]
    assert [each["variants"][0]["quantityAvailable"] for each in state["products"].values()] == [0, None]
    assert (state["customers"]["c"]["ordersCount"], state["customers"]["c"]["totalSpent"]) == (2, usd("18.08"))
    assert [each["name"] for each in call(office, "list_orders")["orders"]] == ["#o2002", "#o2001"]
    assert shop.normalise(state) == state


def test_a_cart_keeps_the_good_parts_of_a_call(office):
    items = [{"merchandiseId": "pen-1"}, {"merchandiseId": "nib-1"}, {"merchandiseId": "ink-1", "quantity": 1.5}]
    removal = [{"id": "gid://shopify/CartLine/1002", "quantity": 0}]
    result = call(
        office, "update_cart", cart_id=CART, add_items=items, update_items=removal, discount_codes=["NO", "TEN"]
    )
    assert [line["quantity"] for line in result["cart"]["lines"]] == [3]
    assert result["cart"]["cost"]["totalAmount"] == usd("30.00")
    assert [entry["code"] for entry in result["cart"]["discountCodes"]] == ["TEN"]
    assert len(result["userErrors"]) == 3


def test_a_cart_supplies_the_shipping_method_and_its_codes_must_combine(office):
    options = [{"deliveryOptionHandle": "post"}]
    call(office, "update_cart", cart_id=CART, selected_delivery_options=options, discount_codes=["TEN", "SHIP"])
    assert order(office)["order"] is None
    assert order(office, shipping_method_id=None, discount_code="TEN")["order"]["shippingMethod"]["id"] == "post"


@pytest.mark.parametrize(
    ("arguments", "ids"),
    [
        ({"query": "DESK pen"}, ["pen"]),
        ({"query": "desk ink"}, []),
        ({"filters": [{"price": {"min": 10.05}}]}, ["ink"]),
        ({"filters": [{"tag": "des"}]}, []),
        ({"filters": [{"available": False}]}, []),
        ({"limit": 1, "after": "0"}, ["ink"]),
    ],
)
def test_the_catalogue_searches_filters_and_pages(office, arguments, ids):
    result = call(office, "search_shop_catalog", **{"query": "", "context": ""} | arguments)
    assert [node["id"] for node in result["nodes"]] == ids


@pytest.mark.parametrize(
    ("change", "place"),
    [
        ({"products": {"pen": product("pen", "1.005", 1)}}, "products.pen.variants.0.price.amount"),
        ({"products": {"pen": product("ink", "1", 1)}}, "products.pen.id"),
        ({"carts": {"c": {"id": "c", **STAMPS, "createdAt": "2025-01-01T00:00:00"}}}, "carts.c.createdAt"),
    ],
)
def test_a_bad_seed_names_its_field(change, place):
    with pytest.raises(ValueError, match=re.escape(place)):
        shop.normalise(seed() | change)
