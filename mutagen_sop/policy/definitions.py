"""How base.yaml defines a clause: its own value, and the others it may take."""

import re
from decimal import Decimal
from functools import cached_property
from itertools import combinations, product
from typing import Annotated, Any, ClassVar, Literal, Self, get_args

from pydantic import Field, field_validator, model_validator

from mutagen_sop.policy import clauses
from mutagen_sop.policy.clauses import Clause, Destination, ThresholdEdge, WindowEdge, WindowUnit
from mutagen_sop.policy.company import Company
from mutagen_sop.stored import Stored

MAX_CHOICES = 10_000
Setting = tuple[Any, ...]
"""A clause's fields after `id` and `company`. The first is its main value."""

_QUANTITY = re.compile(r"([$€£]?)\s*(\d{1,3}(?:,\d{3})+(?:\.\d+)?|\d+(?:\.\d+)?)\s*([^\d\s,.].*)?")
_SCALE = re.compile(r"(?:[kKM]|[eE]\d+|\s*(?:[Tt]housand|[Mm]illion|[Bb]illion))\b")
_UNIT_OF_SIGN = {"$": "USD", "€": "EUR", "£": "GBP", "%": "percent"}


def quantity(text: object) -> tuple[Decimal, str]:
    """`5000 USD`, `$5,000`, `3%` or `4 pallets`, as a number and a unit."""
    if not (found := _QUANTITY.fullmatch(str(text).strip())):
        raise ValueError(f'"{text}" is not a number and a unit, such as "5000 USD", "3%" or "30 calendar days"')
    if _SCALE.match(str(text).strip(), found.end(2)):
        raise ValueError(f'write "{text}" with all of its digits, such as "1500 USD"')
    unit = found[1] or found[3] or ""
    if not unit and re.fullmatch(r"[1-9]\d{0,2}\.\d\d0", found[2]):
        raise ValueError(
            f'"{text}" is ambiguous. Write {found[2].replace(".", "")} or {Decimal(found[2]).normalize():f}'
        )
    unit = unit.upper() if unit.upper() in ("USD", "EUR", "GBP") else unit
    return Decimal(found[2].replace(",", "")), _UNIT_OF_SIGN.get(unit, unit)


class Definition(Stored):
    builds: ClassVar[type[Clause]]
    about: str = Field("", description="What the clause governs, as a noun phrase. Amendments quote it.")

    @property
    def setting(self) -> Setting:
        raise NotImplementedError

    @cached_property
    def choices(self) -> tuple[Setting, ...]:
        """Every setting that a draw may give."""
        return tuple(dict.fromkeys(self._choices()))

    def _choices(self) -> list[Setting]:
        raise NotImplementedError

    def build(self, clause_id: str, setting: Setting, company: Company) -> Clause:
        return self.builds(clause_id, company, *setting)


class _Quantity(Definition):
    value: str
    range: tuple[Decimal, Decimal] | None = None
    step: Decimal = Field(Decimal(1), gt=0)
    among: tuple[Decimal, ...] = Field((), alias="from")

    @field_validator("value", mode="before")
    @classmethod
    def _as_text(cls, value: object) -> str:
        quantity(value)
        return str(value)

    @model_validator(mode="after")
    def _range_is_usable(self) -> Self:
        if self.range and not 0 <= self.range[0] <= self.range[1]:
            raise ValueError("range must be [lowest, highest], neither below zero")
        if self.range and (self.range[1] - self.range[0]) / self.step > MAX_CHOICES:
            raise ValueError(f"range holds over {MAX_CHOICES:,} values; give a larger step")
        return self

    def _amounts(self) -> list[Decimal]:
        if self.range:
            low, high = self.range
            return [low + self.step * index for index in range(int((high - low) / self.step) + 1)]
        return list(self.among) or [quantity(self.value)[0]]


class ThresholdDefinition(_Quantity):
    builds = clauses.Threshold
    kind: Literal["threshold"]
    edge: ThresholdEdge = "over"
    edges: tuple[ThresholdEdge, ...] = ()

    @property
    def setting(self) -> Setting:
        return (*quantity(self.value), self.edge)

    def _choices(self) -> list[Setting]:
        return list(product(self._amounts(), [self.setting[1]], self.edges or [self.edge]))


class WindowDefinition(_Quantity):
    builds = clauses.Window
    kind: Literal["window"]
    edge: WindowEdge = "inclusive"
    edges: tuple[WindowEdge, ...] = ()
    units: tuple[WindowUnit, ...] = ()
    start: str = Field("", description="What the window runs from, as a noun phrase.")

    @model_validator(mode="after")
    def _is_a_length_of_time(self) -> Self:
        if self.setting[1] not in get_args(WindowUnit):
            raise ValueError(f'"{self.value}" needs one of these units: {", ".join(get_args(WindowUnit))}')
        if any(amount % 1 or amount > 10_000 for amount in [quantity(self.value)[0], *self._amounts()]):
            raise ValueError("a window's lengths must be whole numbers up to 10,000")
        return self

    @property
    def setting(self) -> Setting:
        length, unit = quantity(self.value)
        return (int(length), unit.removesuffix("s") + "s", self.edge, self.start)

    def _choices(self) -> list[Setting]:
        lengths = map(int, self._amounts())
        return list(product(lengths, self.units or [self.setting[1]], self.edges or [self.edge], [self.start]))


class AuthorityDefinition(Definition):
    builds = clauses.Authority
    kind: Literal["authority"]
    value: tuple[str, ...] = Field(min_length=1)
    among: tuple[str, ...] = Field((), alias="from", max_length=20)
    sizes: tuple[Annotated[int, Field(ge=1, le=5)], ...] = Field((), description="How many roles a draw may name.")
    signatures: Literal[1, 2] = 1
    signatures_from: tuple[Literal[1, 2], ...] = ()
    self_approval: bool = False

    @field_validator("value", mode="before")
    @classmethod
    def _one_role_is_a_list(cls, value: object) -> object:
        return [value] if isinstance(value, str) else value

    @model_validator(mode="after")
    def _has_enough_signers(self) -> Self:
        if self.signatures > len(set(self.value)) or not self.choices:
            raise ValueError("there are too few roles for the signatures or sizes asked for")
        return self

    @property
    def setting(self) -> Setting:
        return (self.value, self.signatures, self.self_approval)

    def _choices(self) -> list[Setting]:
        return [
            (self.value if set(roles) == set(self.value) else roles, signatures, self.self_approval)
            for size in self.sizes or [len(self.value)]
            for roles in combinations(dict.fromkeys(self.among or self.value), size)
            for signatures in self.signatures_from or [self.signatures]
            if signatures <= size
        ]


class _Named(Definition):
    value: str = Field(min_length=1)
    among: tuple[Annotated[str, Field(min_length=1)], ...] = Field((), alias="from")

    @property
    def setting(self) -> Setting:
        return (self.value,)

    def _choices(self) -> list[Setting]:
        return [(value, *self.setting[1:]) for value in self.among or [self.value]]


class RoutingDefinition(_Named):
    builds = clauses.Routing
    kind: Literal["routing"]
    to: Destination

    @property
    def setting(self) -> Setting:
        return (self.value, self.to)


class WordingDefinition(_Named):
    builds = clauses.Wording
    kind: Literal["wording"]


class OptionDefinition(_Named):
    builds = clauses.Option
    kind: Literal["option"]
    among: tuple[str, ...] = Field(("present", clauses.ABSENT), alias="from")

    @model_validator(mode="after")
    def _value_is_a_variant(self) -> Self:
        if self.value not in (*self.among, clauses.ABSENT):
            raise ValueError(f'"{self.value}" is not one of its variants: {", ".join(self.among)}')
        return self


AnyDefinition = Annotated[
    ThresholdDefinition
    | WindowDefinition
    | AuthorityDefinition
    | RoutingDefinition
    | WordingDefinition
    | OptionDefinition,
    Field(discriminator="kind"),
]
