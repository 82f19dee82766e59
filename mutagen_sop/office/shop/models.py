"""The shape of the shop's records. Field names are those of the stored format."""

from datetime import datetime
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from ..toolbox import Json


def _with_offset(text: str) -> str:
    if datetime.fromisoformat(text).tzinfo is None:
        raise ValueError("a timestamp needs Z or an offset, as in 2025-03-01T09:00:00Z")
    return text


Timestamp = Annotated[str, AfterValidator(_with_offset)]
Count = Annotated[int, Field(ge=0)]
Percent = Annotated[int | float, Field(ge=0, le=100)]


class Record(BaseModel):
    """Keeps the keys it does not know."""

    model_config = ConfigDict(extra="allow", defer_build=True)


class Part(BaseModel):
    """Drops the keys it does not know."""

    model_config = ConfigDict(extra="ignore", defer_build=True)


class Money(Part):
    amount: str = Field(pattern=r"^[0-9]{1,15}(\.[0-9]{1,2})?$")
    currencyCode: str = Field("USD", pattern=r"^[A-Z]{3}$")


class SelectedOption(Part):
    name: str
    value: str


class Variant(Part):
    id: str
    title: str
    price: Money
    compareAtPrice: Money | None = None
    availableForSale: bool = True
    sku: str | None = None
    barcode: str | None = None
    selectedOptions: list[SelectedOption] = []
    image: Json | None = None
    weight: float | None = None
    weightUnit: str = "KILOGRAMS"
    quantityAvailable: int | None = None
    currentlyNotInStock: bool = False
    requiresShipping: bool = True
    taxable: bool = True


class Product(Record):
    id: str
    title: str
    description: str = ""
    descriptionHtml: str = ""
    handle: str | None = None
    productType: str = ""
    vendor: str = ""
    tags: list[str] = []
    availableForSale: bool | None = None
    priceRange: Json | None = None
    compareAtPriceRange: Json | None = None
    featuredImage: Json | None = None
    images: list[Json] = []
    options: list[Json] = []
    variants: list[Variant] = []
    seo: Json | None = None
    onlineStoreUrl: str | None = None
    createdAt: Timestamp | None = None
    updatedAt: Timestamp | None = None
    publishedAt: Timestamp | None = None
    isGiftCard: bool = False
    totalInventory: int | None = None
    trackingParameters: str | None = None
    category: Any = None
    categoryId: str | None = None
    productCategory: Any = None


class Address(Record):
    firstName: str | None = None
    lastName: str | None = None
    phone: str | None = None
    address1: str | None = None
    address2: str | None = None
    city: str | None = None
    provinceCode: str | None = None
    zip: str | None = None
    countryCode: str | None = None
    company: str | None = None
    country: str | None = None
    province: str | None = None
    formatted: list[str] = []


class ProductReference(Part):
    id: str
    title: str
    handle: str | None = None


class Merchandise(Part):
    id: str
    title: str
    product: ProductReference | None = None
    image: Json | None = None
    selectedOptions: list[SelectedOption] = []
    price: Money


class CartLine(Part):
    id: str
    quantity: Count
    merchandise: Merchandise
    cost: Json = {}
    attributes: list[Json] = []
    discountAllocations: list[Json] = []


class BuyerIdentity(Part):
    email: str | None = None
    phone: str | None = None
    countryCode: str | None = None
    customer: Json | None = None
    deliveryAddressPreferences: list[Json] = []


class CartCode(Record):
    code: str
    applicable: bool = True


class DeliveryGroup(Record):
    selectedDeliveryOption: Json | None = None


class Cart(Record):
    id: str
    checkoutUrl: str = ""
    createdAt: Timestamp
    updatedAt: Timestamp
    lines: list[CartLine] = []
    cost: Json = {}
    buyerIdentity: BuyerIdentity = Field(default_factory=BuyerIdentity)
    attributes: list[Json] = []
    discountCodes: list[CartCode] = []
    discountAllocations: list[Json] = []
    appliedGiftCards: list[Json] = []
    deliveryGroups: list[DeliveryGroup] = []
    totalQuantity: Count = 0
    note: str | None = None


class OrderLine(Part):
    id: str
    title: str
    variantTitle: str | None = None
    quantity: Count
    sku: str | None = None
    variantId: str | None = None
    productId: str | None = None
    price: Money
    totalPrice: Money
    image: Json | None = None


class Order(Record):
    id: str
    name: str
    email: str | None = None
    phone: str | None = None
    createdAt: Timestamp
    updatedAt: Timestamp
    cancelledAt: Timestamp | None = None
    financialStatus: Literal["PENDING", "PAID", "VOIDED", "REFUNDED", "PARTIALLY_REFUNDED"] = "PENDING"
    fulfillmentStatus: Literal["UNFULFILLED", "FULFILLED", "PARTIALLY_FULFILLED"] = "UNFULFILLED"
    trackingNumber: str | None = None
    trackingUrl: str | None = None
    lineItems: list[OrderLine] = []
    subtotalPrice: Money
    totalPrice: Money
    totalTax: Money | None = None
    shippingAddress: Address | None = None
    billingAddress: Address | None = None
    note: str | None = None
    tags: list[str] = []
    cartId: str | None = None


class Customer(Record):
    id: str
    firstName: str | None = None
    lastName: str | None = None
    email: str
    phone: str | None = None
    createdAt: Timestamp
    updatedAt: Timestamp
    defaultAddress: Address | None = None
    addresses: list[Address] = []
    ordersCount: Count = 0
    totalSpent: Money | None = None
    tags: list[str] = []
    note: str | None = None
    acceptsMarketing: bool = False
    state: str = "ENABLED"
    pointsBalance: Count = 0
    lifetimePoints: Count = 0
    tier: str | None = None


class Combinations(Part):
    orderDiscounts: bool = False
    productDiscounts: bool = False
    shippingDiscounts: bool = False


class Discount(Record):
    id: str
    code: str
    discountType: Literal["PERCENTAGE", "FIXED_AMOUNT", "FREE_SHIPPING"] = "PERCENTAGE"
    value: str = Field(pattern=r"^[0-9]{1,15}(\.[0-9]+)?$")
    minimumPurchase: Money | None = None
    minimumTier: str | None = None
    usageLimit: Count | None = None
    usageCount: Count = 0
    combinesWith: Combinations = Field(default_factory=Combinations)
    active: bool = True
    createdAt: Timestamp
    updatedAt: Timestamp
    productIds: list[str] | None = None


class GiftCard(Record):
    id: str
    code: str
    balance: Money
    active: bool = True


class ShippingMethod(Record):
    id: str
    title: str
    price: Money
    estimatedDays: str = ""
    active: bool = True


class Tier(Record):
    name: str
    min_lifetime_points: Count = 0
    discount_percent: Percent = 0


class LoyaltyProgram(Record):
    enabled: bool = False
    earn_rate: int | float = Field(default=1, ge=0)
    redemption_rate: int | float = Field(default=100, gt=0)
    max_redemption_percent: Percent = 50
    tiers: list[Tier] = []


class Policy(Record):
    id: str | None = None
    type: str | None = None
    title: str
    body: str
    url: str | None = None


class Faq(Record):
    id: str | None = None
    question: str
    answer: str


class Identified(Record):
    """A record that no tool reads."""

    id: str


class Counters(Part):
    cart_id: int = 1000
    line_id: int = 1000
    product_id: int = 8000
    variant_id: int = 9000
    order_id: int = 2000
    line_item_id: int = 3000
    customer_id: int = 4000
    collection_id: int = 5000
    review_id: int = 6000
    return_id: int = 7000
    discount_id: int = 10000
    policy_id: int = 11000


class Store(Part):
    products: dict[str, Product] = {}
    carts: dict[str, Cart] = {}
    orders: dict[str, Order] = {}
    customers: dict[str, Customer] = {}
    collections: dict[str, Identified] = {}
    reviews: dict[str, Identified] = {}
    returns: dict[str, Identified] = {}
    discount_codes: dict[str, Discount] = {}
    gift_cards: dict[str, GiftCard] = {}
    shipping_methods: dict[str, ShippingMethod] = {}
    loyalty_program: LoyaltyProgram = Field(default_factory=LoyaltyProgram)
    current_customer_email: str | None = None
    policies: list[Policy] = []
    faqs: list[Faq] = []
    counters: Counters = Field(default_factory=Counters)
