"""A stock scenario's YAML file: which job it is, and which of the base's clauses it follows."""

from collections.abc import Callable, Iterator
from typing import Any, Literal, Self, get_args

from pydantic import Field, model_validator

from mutagen_sop.errors import MutagenError, did_you_mean
from mutagen_sop.policy.base import Base
from mutagen_sop.policy.definitions import Definition
from mutagen_sop.stored import Stored

Stock = Literal["approval-gate", "validity-window", "routing-triage"]
STOCKS: tuple[Stock, ...] = get_args(Stock)
MAIN_KEY = {"approval-gate": "limit", "validity-window": "window", "routing-triage": "routes"}
_KEYS = {
    "approval-gate": ("limit", "ceiling", "approvers"),
    "validity-window": ("window", "approvers"),
    "routing-triage": ("routes",),
}
_WANTED = {
    "limit": "a threshold",
    "ceiling": "a threshold",
    "window": "a window in days, weeks, months or years",
    "approvers": "an authority, or a routing to a person",
    "routes": "a routing to a person, mailbox or channel",
}


class Passage(Stored):
    """Another passage on the scenario's subject, and what the author has decided about it."""

    section: str = ""
    says: str = Field(min_length=1, description="The passage or its opening, with […] for each clause's value.")
    review: Literal["open", "exclude", "bind"] = "open"
    when: str = Field("", description="For bind: the kind of item that the passage covers, as its form will say.")
    use: str = Field("", description="For bind: the clause that such items follow. Without one they are exempt.")

    @model_validator(mode="after")
    def _binding_names_a_kind(self) -> Self:
        if (self.review == "bind") != bool(self.when) or (self.use and not self.when):
            raise ValueError("give `review: bind` and `when` together, and `use` only with them")
        return self


class Binding(Stored):
    """A stock scenario: scenarios/NAME.yaml."""

    format: Literal[1] = 1
    stock: Stock = Field(alias="from")
    subject: str = Field(min_length=1, max_length=120, description="What the items are about. Each form shows it.")
    limit: str = Field("", description="The threshold past which an item needs approval. Without one, all do.")
    ceiling: str = Field("", description="The threshold where the next tier starts. Cases stay under it.")
    window: str = Field("", description="The window within which an item must be received.")
    approvers: str = Field("", description="Who may approve, or waive lateness. Without it, the desk's own manager.")
    routes: dict[str, str] = Field({}, description="Each matter, and the routing clause that says where it goes.")
    passages: tuple[Passage, ...] = ()

    @model_validator(mode="after")
    def _has_the_keys_of_its_stock(self) -> Self:
        for key in _WANTED:
            if getattr(self, key) and key not in _KEYS[self.stock]:
                raise ValueError(f"{self.stock} takes no {key}. It takes {', '.join(_KEYS[self.stock])}.")
        if not getattr(self, MAIN_KEY[self.stock]) and not (self.stock == "approval-gate" and self.approvers):
            raise ValueError(f"{self.stock} needs {MAIN_KEY[self.stock]}. Name a clause of base.yaml.")
        if self.stock == "approval-gate" and not self.limit and (self.ceiling or any(p.use for p in self.passages)):
            raise ValueError("Without a limit there can be no ceiling, and a bound passage can only exempt.")
        if len(self.routes) == 1:
            raise ValueError("routes needs two matters or more.")
        if self.stock == "routing-triage" and any(each.when and not each.use for each in self.passages):
            raise ValueError("A passage bound to a triage needs `use`: the routing clause for its items.")
        return self

    def named(self) -> Iterator[tuple[str, str, tuple[str | int, ...]]]:
        """Each clause named: the part it plays, its id, and the keys that lead to it in the file."""
        yield from ((key, getattr(self, key), (key,)) for key in _WANTED if key != "routes" and getattr(self, key))
        yield from (("routes", name, ("routes", matter)) for matter, name in self.routes.items())
        for index, passage in enumerate(self.passages):
            if passage.use:
                yield MAIN_KEY[self.stock], passage.use, ("passages", index, "use")

    @property
    def clauses(self) -> tuple[str, ...]:
        """Those that decide an outcome."""
        return tuple(dict.fromkeys(name for part, name, _ in self.named() if part != "ceiling"))


def can_play(part: str, definition: Definition) -> bool:
    clause: Any = definition
    if part == "window":
        return clause.kind == "window" and not {clause.setting[1], *clause.units} & {"minutes", "hours"}
    if part == "approvers":
        return bool(clause.kind == "authority" or getattr(clause, "to", "") == "person")
    if part == "routes":
        return getattr(clause, "to", "") in ("person", "mailbox", "channel")
    return bool(clause.kind == "threshold")


def can_change(definition: Definition) -> bool:
    return any(setting[0] != definition.setting[0] for setting in definition.choices)


def check_binding(binding: Binding, base: Base, place: Callable[..., str]) -> None:
    """`place` turns a path of keys into the place to blame."""
    clauses = base.details.clauses
    for part, name, keys in binding.named():
        fitting = [each for each, definition in clauses.items() if can_play(part, definition)]
        if name not in fitting:
            fault = f"{name} is not {_WANTED[part]}." if name in clauses else f'{base.name} has no clause "{name}".'
            raise MutagenError(f"{fault} {did_you_mean(name, fitting)}", place(*keys), "unknown-clause")
    if len({clauses[name].setting[1] for part, name, _ in binding.named() if part in ("limit", "ceiling")}) > 1:
        raise MutagenError("These thresholds are in different units. Bind others.", place("limit"), "invalid")
    if not any(can_change(clauses[name]) for name in binding.clauses):
        message = (
            f"Give {binding.clauses[0]} a range or a from list in base.yaml: the proof needs a wrong value to try."
        )
        raise MutagenError(message, place(), "fixed-clause")
