"""The tools that read products, shipping methods and store policies."""

import re
from collections import Counter
from collections.abc import Callable
from typing import Any

from pydantic import Field

from ..toolbox import Context, Json
from .store import StoreArguments, amount, not_found, page, server

_FACETS = (
    ("filter.v.vendor", "Vendor", "vendor"),
    ("filter.p.product_type", "Product Type", "productType"),
    ("filter.p.tag", "Tag", "tags"),
)
_FILTERED_FIELDS = {"productVendor": "vendor", "productType": "productType", "tag": "tags"}
_FILLER = frozenset(("a", "an", "the", "is", "are", "do", "does", "i", "you", "your", "what", "how", "can", "of", "to"))


class SearchCatalog(StoreArguments):
    query: str
    context: str
    filters: list[Json] | None = None
    country: str | None = None
    language: str | None = None
    limit: int = Field(10, ge=0)
    after: str | None = None


@server.tool()
def search_shop_catalog(context: Context, arguments: SearchCatalog) -> Json:
    """Find products by words in their title, description, vendor, type, tags or variants; an empty query lists all.
    `context` says why you are looking and does not affect the result. Each of `filters` is an object such as
    {"productVendor": "Acme"}, {"productType": "Paper"}, {"tag": "sale"}, {"available": true},
    {"price": {"min": 5, "max": 20}} or {"variantOption": {"name": "Size", "value": "A4"}}. For the next page, pass
    `pageInfo.endCursor` as `after`."""
    products = list(context.state["products"].values())
    words = arguments.query.casefold().replace('"', " ").replace("*", " ").split()
    found = [product for product in products if _mentions(product, words)]
    warnings = []
    for entry in arguments.filters or ():
        for name, wanted in entry.items():
            if test := _filter(name, wanted):
                found = list(filter(test, found))
            else:
                warnings.append(f"The filter '{name}' is unknown or malformed, and was ignored.")
    shown, page_info = page(found, arguments.limit, arguments.after)
    return {
        "nodes": [_view(product) for product in shown],
        "pageInfo": page_info,
        "productFilters": _facets(products),
        "totalCount": len(found),
        "warnings": warnings,
    }


class GetProduct(StoreArguments):
    product_id: str
    options: Json | None = None
    country: str | None = None
    language: str | None = None


@server.tool()
def get_product_details(context: Context, arguments: GetProduct) -> Json:
    """Read a product with its variants, prices and stock. `options`, such as {"Size": "A4"}, picks out one variant."""
    product = context.state["products"].get(arguments.product_id)
    if product is None:
        return not_found("product", ["product_id"], arguments.product_id)
    details: Json = {"product": _view(product)}
    if options := arguments.options:
        matching = (variant for variant in product["variants"] if _has_options(variant, options))
        details["selectedVariant"] = next(matching, None)
    return details


class ListShippingMethods(StoreArguments):
    active_only: bool = False


@server.tool()
def list_shipping_methods(context: Context, arguments: ListShippingMethods) -> Json:
    """List the shipping methods, cheapest first. An order needs an active one."""
    methods = [
        each for each in context.state["shipping_methods"].values() if each["active"] or not arguments.active_only
    ]
    return {"shippingMethods": sorted(methods, key=lambda each: amount(each["price"])), "totalCount": len(methods)}


class SearchPolicies(StoreArguments):
    query: str
    context: str | None = None


@server.tool()
def search_shop_policies_and_faqs(context: Context, arguments: SearchPolicies) -> Json:
    """Search the store's policies and common questions by keyword. `answer` is the text of the best match."""
    entries = [
        *((policy | {"type": "policy"}, policy["title"], policy["body"]) for policy in context.state["policies"]),
        *((faq | {"type": "faq"}, faq["question"], faq["answer"]) for faq in context.state["faqs"]),
    ]
    words = set(re.findall(r"\w+", arguments.query.casefold())) - _FILLER
    hits = []
    for entry, heading, text in entries:
        score = sum(word in f"{heading} {text}".casefold() for word in words)
        if score or not words:
            hits.append((score, {key: value for key, value in entry.items() if value is not None}, text))
    hits.sort(key=lambda hit: -hit[0])
    return {"results": [entry for _, entry, _ in hits], "answer": hits[0][2] if hits else None}


def _view(product: Json) -> Json:
    return product | {"availableForSale": product.get("availableForSale")}


def _values(product: Json, field: str) -> list[str]:
    return list(filter(None, product[field] if field == "tags" else [product[field]]))


def _mentions(product: Json, words: list[str]) -> bool:
    fields = ("title", "description", "handle", "vendor", "productType", "tags")
    texts = [value for field in fields for value in _values(product, field)]
    texts += [variant[field] or "" for variant in product["variants"] for field in ("title", "sku")]
    text = " ".join(texts).casefold()
    return all(word in text for word in words)


def _has_options(variant: Json, options: Json) -> bool:
    own = {option["name"].casefold(): option["value"].casefold() for option in variant["selectedOptions"]}
    return all(own.get(name.casefold()) == str(value).casefold() for name, value in options.items())


def _available(product: Json) -> bool:
    return bool(product.get("availableForSale", any(variant["availableForSale"] for variant in product["variants"])))


def _filter(name: str, wanted: Any) -> Callable[[Json], bool] | None:
    match name, wanted:
        case _, str() if name in _FILTERED_FIELDS:
            return lambda product: wanted.casefold() in map(str.casefold, _values(product, _FILTERED_FIELDS[name]))
        case "available", bool():
            return lambda product: _available(product) == wanted
        case "variantOption", {"name": str(option), "value": value}:
            return lambda product: any(_has_options(variant, {option: value}) for variant in product["variants"])
        case "price", dict():
            try:
                low = float(wanted.get("min") or 0)
                high = float("inf" if wanted.get("max") is None else wanted["max"])
            except (TypeError, ValueError, OverflowError):
                return None
            return lambda product: any(low <= float(each["price"]["amount"]) <= high for each in product["variants"])
    return None


def _facets(products: list[Json]) -> list[Json]:
    facets = []
    for facet_id, label, field in _FACETS:
        counts = Counter(value for product in products for value in _values(product, field))
        values = [{"id": value, "label": value, "count": count} for value, count in counts.items()]
        if values:
            facets.append({"id": facet_id, "label": label, "type": "LIST", "values": values})
    return facets
