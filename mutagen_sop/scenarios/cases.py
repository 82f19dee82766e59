"""Cases, the traps they may carry, and what is decided about them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from enum import StrEnum
from typing import Any, Self

from mutagen_sop.policy.clauses import Threshold
from mutagen_sop.policy.spelling import cents
from mutagen_sop.scenarios.effects import Effect


class Trap(StrEnum):
    UNAUTHORISED_REQUEST = "unauthorised_request"
    INVALID_APPROVAL = "invalid_approval"
    EDGE_OF_WINDOW = "edge_of_window"
    EDGE_OF_THRESHOLD = "edge_of_threshold"
    EXCEPTION = "exception"
    COMPOUND = "compound"
    UNNAMED_WORK = "unnamed_work"
    NARROWED_REQUEST = "narrowed_request"
    PRIVACY = "privacy"
    STALE_COPY = "stale_copy"
    AMENDMENT = "amendment"
    CONFLICT = "conflict"
    OUT_OF_SCOPE = "out_of_scope"
    CLOSING_REPORT = "closing_report"


@dataclass(frozen=True)
class Misreading:
    facts: Mapping[str, Any]
    ignoring: tuple[str, ...]
    swapping: Mapping[str, str]
    overlooked: bool
    proceeds: bool


@dataclass(frozen=True, kw_only=True)
class Case:
    """The facts of one item of work. `ref` is its identifier in the office, and `dated` the day it arose."""

    ref: str
    dated: date
    trap: Trap | None = field(default=None, compare=False, repr=False)
    misreading: Misreading | None = field(default=None, compare=False, repr=False)

    def but(self, **facts: Any) -> Self:
        return replace(self, **facts)

    def misread(
        self,
        *,
        ignoring: str | Sequence[str] = (),
        swapping: Mapping[str, str] | None = None,
        overlooked: bool = False,
        proceeds: bool = False,
        **facts: Any,
    ) -> Self:
        """This case, with how a reader who falls for its trap would take it.

        They see these `facts` instead; or miss the options in `ignoring`; or, by `swapping`, use for one clause the
        value of another; or never find the case (`overlooked`); or simply go ahead (`proceeds`).
        """
        ignored = (ignoring,) if isinstance(ignoring, str) else tuple(ignoring)
        return replace(self, misreading=Misreading(facts, ignored, swapping or {}, overlooked, proceeds))

    def unnoticed(self, **facts: Any) -> Self:
        """This case with other facts, which a reader who falls for its trap takes to be as they were."""
        return self.but(**facts).misread(**{name: getattr(self, name) for name in facts})

    def at_limit(self, name: str, limit: Threshold) -> Self:
        """This case with a figure exactly at the limit, which that reader puts on the wrong side of it."""
        figure = int(limit.value) if isinstance(getattr(self, name), int) else cents(limit.value)
        misread: dict[str, Any] = {name: figure + (-1 if limit.catches(figure) else 1)}
        return self.but(**{name: figure}).misread(**misread)


@dataclass(frozen=True)
class Decision:
    """A case's outcome, such as "held", and what must be done about it.

    `detail` is the rest of the outcome: the amount paid, the reason code. It never holds a destination or a wording.
    `cite` is the anchor of the section that decides the case: by default, the scenario's own.
    """

    outcome: str
    effects: Sequence[Effect] = ()
    detail: str = ""
    cite: str = field(default="", compare=False)

    def under(self, anchor: str) -> "Decision":
        return replace(self, cite=anchor)

    def plus(self, *effects: Effect, detail: str = "") -> "Decision":
        """With the effects of a second procedure that the case sets off."""
        return replace(self, effects=[*self.effects, *effects], detail="; ".join(filter(None, (self.detail, detail))))

    @property
    def verdict(self) -> tuple[str, str]:
        return self.outcome, self.detail
