"""Work out what an order costs, then charge it to the codes, gift cards and customer involved."""

from decimal import Decimal

from ..toolbox import Json
from .store import Refusal, amount, cents, currency_of, find_active, money, subtotal

_ZERO = Decimal(0)


def _percent(value: Decimal, rate: float | str) -> Decimal:
    return cents(value * Decimal(str(rate)) / 100)


def _combination_class(discount: Json) -> str:
    if discount["discountType"] == "FREE_SHIPPING":
        return "shippingDiscounts"
    return "productDiscounts" if discount["productIds"] else "orderDiscounts"


class Bill:
    """Reductions apply in the order they are asked for. Nothing in the store changes until `settle`."""

    def __init__(self, state: Json, cart: Json, customer: Json | None, shipping: Decimal) -> None:
        self.state = state
        self.cart = cart
        self.customer = customer
        self.program = state["loyalty_program"]
        self.member = customer if self.program["enabled"] else None
        self.currency = currency_of(cart)
        self.subtotal = self.goods = subtotal(cart["lines"])
        self.shipping = shipping
        self.tier: Json | None = None
        self.tier_saving = self.points_saving = _ZERO
        self.points = 0
        self.discounts: list[tuple[Json, Decimal]] = []
        self.gift_cards: list[tuple[Json, Decimal]] = []

    @property
    def due(self) -> Decimal:
        return self.goods + self.shipping - sum(used for _, used in self.gift_cards)

    @property
    def points_earned(self) -> int:
        return int(self.goods * Decimal(str(self.program["earn_rate"]))) if self.member else 0

    def apply_tier(self) -> None:
        self.tier = self._tier_named(self.member["tier"]) if self.member else None
        if self.tier:
            self.tier_saving = _percent(self.goods, self.tier["discount_percent"])
            self.goods -= self.tier_saving

    def apply_code(self, code: str) -> None:
        discount = find_active(self.state, "discount_codes", code)
        if discount is None:
            raise Refusal("discount_code", f"There is no active discount code {code}")
        covered = discount["productIds"]
        lines = [
            line
            for line in self.cart["lines"]
            if not covered or (line["merchandise"]["product"] or {}).get("id") in covered
        ]
        if obstacle := self._obstacle(discount) if lines else "covers nothing in this cart":
            raise Refusal("discount_code", f"The code {code} {obstacle}")
        eligible = min(subtotal(lines), self.goods)
        if discount["discountType"] == "FREE_SHIPPING":
            saving = self.shipping = _ZERO
        elif discount["discountType"] == "PERCENTAGE":
            saving = min(_percent(eligible, discount["value"]), eligible)
        else:
            saving = min(cents(Decimal(discount["value"])), eligible)
        self.goods -= saving
        self.discounts.append((discount, saving))

    def redeem(self, points: int) -> None:
        """Spend points, up to the share of the goods that the programme allows."""
        if self.member is None:
            raise Refusal("redeem_points", "Points need a loyalty programme and the email of one of its customers")
        if not 0 <= points <= self.member["pointsBalance"]:
            raise Refusal("redeem_points", f"The customer can redeem from 0 to {self.member['pointsBalance']} points")
        rate = Decimal(str(self.program["redemption_rate"]))
        self.points = min(points, int(_percent(self.goods, self.program["max_redemption_percent"]) * rate))
        self.points_saving = cents(self.points / rate)
        self.goods -= self.points_saving

    def apply_gift_card(self, code: str) -> None:
        card = find_active(self.state, "gift_cards", code)
        if card is None or card["balance"]["currencyCode"] != self.currency:
            raise Refusal("gift_card_codes", f"There is no active {self.currency} gift card {code}")
        self.gift_cards.append((card, min(amount(card["balance"]), self.due)))

    def order_fields(self) -> Json:
        discounts = [
            {
                "code": discount["code"],
                "type": discount["discountType"],
                "value": discount["value"],
                "discountAmount": self._money(saving),
                "productIds": discount["productIds"],
                "minimumTier": discount["minimumTier"],
            }
            for discount, saving in self.discounts
        ]
        return {
            "subtotalPrice": self._money(self.subtotal),
            "totalPrice": self._money(self.due),
            "shippingPrice": self._money(self.shipping),
            "discount": discounts[0] if discounts else None,
            "discounts": discounts,
            "discountAmount": self._money(sum((saving for _, saving in self.discounts), _ZERO)),
            "tierDiscount": self.tier and {"name": self.tier["name"], "discountPercent": self.tier["discount_percent"]},
            "tierDiscountAmount": self._money(self.tier_saving),
            "loyaltyPointsRedeemed": self.points,
            "loyaltyRedemptionAmount": self._money(self.points_saving),
            "loyaltyPointsEarned": self.points_earned,
            "appliedGiftCards": [
                {"id": card["id"], "lastCharacters": card["code"][-4:], "amountUsed": self._money(used)}
                for card, used in self.gift_cards
            ],
            "giftCardAmount": self._money(sum((used for _, used in self.gift_cards), _ZERO)),
        }

    def settle(self, now: str) -> None:
        for discount, _ in self.discounts:
            discount["usageCount"] += 1
        for card, used in self.gift_cards:
            card["balance"] = self._money(amount(card["balance"]) - used)
        if customer := self.customer:
            spent = amount(customer["totalSpent"]) if customer["totalSpent"] else _ZERO
            customer.update(
                ordersCount=customer["ordersCount"] + 1, totalSpent=self._money(spent + self.due), updatedAt=now
            )
        if member := self.member:
            member["pointsBalance"] += self.points_earned - self.points
            member["lifetimePoints"] += self.points_earned
            reached = [
                tier for tier in self.program["tiers"] if tier["min_lifetime_points"] <= member["lifetimePoints"]
            ]
            if reached:
                member["tier"] = max(reached, key=lambda tier: tier["min_lifetime_points"])["name"]

    def _obstacle(self, discount: Json) -> str:
        """Why a code cannot be used on this order, or nothing."""
        if discount["usageLimit"] is not None and discount["usageCount"] >= discount["usageLimit"]:
            return "has been used up"
        if discount["minimumPurchase"] and self.subtotal < amount(discount["minimumPurchase"]):
            return f"needs a purchase of at least {discount['minimumPurchase']['amount']}"
        if discount["minimumTier"]:
            needed = self._tier_named(discount["minimumTier"])
            held = self._tier_named(self.customer["tier"]) if self.customer else None
            if not needed or not held or held["min_lifetime_points"] < needed["min_lifetime_points"]:
                return f"is for customers in the {discount['minimumTier']} tier or above"
        for other, _ in self.discounts:
            if not (
                discount["combinesWith"][_combination_class(other)]
                and other["combinesWith"][_combination_class(discount)]
            ):
                return f"cannot be combined with {other['code']}"
        return ""

    def _tier_named(self, name: str | None) -> Json | None:
        return next((tier for tier in self.program["tiers"] if tier["name"] == name), None)

    def _money(self, value: Decimal) -> Json:
        return money(value, self.currency)
