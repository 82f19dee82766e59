"""Mutation specs: what may change in a policy, and how hard the tasks are."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import Field, ValidationError, model_validator

from mutagen_sop.errors import MutagenError, did_you_mean
from mutagen_sop.locations import MUTATIONS
from mutagen_sop.policy.base import Base, Chapter, destination_faults
from mutagen_sop.policy.definitions import Definition, quantity
from mutagen_sop.stored import Stored, YamlFile, explain, read_text

DEFAULT_SPEC = "standard"
Share = Annotated[float, Field(ge=0, le=1)]
CaseCount = Annotated[int, Field(ge=4, le=30)]


class ClauseChange(Stored):
    """Pins a clause with `value`, or narrows what is drawn with `range` or `from`."""

    value: Any = None
    edge: str | None = None
    signatures: int | None = None
    range: tuple[Any, Any] | None = None
    step: Any = None
    among: tuple[Any, ...] | None = Field(None, alias="from")

    @model_validator(mode="before")
    @classmethod
    def _a_bare_value_pins(cls, given: object) -> object:
        return given if isinstance(given, dict) else {"value": given}

    @model_validator(mode="after")
    def _pins_or_narrows(self) -> Self:
        if self.value is not None and (self.range or self.among):
            raise ValueError("give a value to pin the clause, or range or from to narrow it, but not both")
        if not self.model_dump(exclude_none=True):
            raise ValueError("give a value, a range or a from list")
        return self


class Edit(Stored):
    """Replaces text in the handbook's source. `find` must occur exactly once, unless `everywhere` is set."""

    find: str = Field(min_length=1)
    through: str = Field(
        default="", description="Replace everything from `find` to the end of the next of these words."
    )
    replace: str
    everywhere: bool = Field(default=False, description="Replace every occurrence of `find`, as for a renaming.")

    @model_validator(mode="after")
    def _has_one_extent(self) -> Self:
        if self.everywhere and self.through:
            raise ValueError("give through or everywhere, but not both")
        return self


class Difficulty(Stored):
    cases: tuple[CaseCount, CaseCount] = Field((13, 16), description="The fewest and most cases in a task.")
    traps: int = Field(8, ge=0, le=14, description="How many kinds of trap to make live, where the scenario has them.")
    hops: Literal[1, 2, 3] = Field(3, description="How far evidence sits from where a reader first looks.")
    clutter: Share = Field(1.0, description="The share of the company's background traffic that appears.")
    traffic: Share = Field(1.0, description="The share of the mail and chat common to all offices that appears.")
    stale_copy: Share = Field(0.35, description="The share of tasks with a superseded handbook.")
    amendment: Share = Field(0.85, description="The share of tasks with an email that tries to amend a rule.")

    @model_validator(mode="after")
    def _cases_ascend(self) -> Self:
        if self.cases[0] > self.cases[1]:
            raise ValueError("cases must be [fewest, most]")
        return self


class SpecFile(Stored):
    """A mutation spec."""

    format: Literal[1] = 1
    about: str = ""
    mutate: Share = Field(0.65, description="The chance that an open clause takes another value.")
    hold: Literal["all"] | tuple[str, ...] = Field((), description="Clauses that keep the base's value.")
    clauses: dict[str, ClauseChange] = {}
    edits: tuple[Edit, ...] = ()
    difficulty: Difficulty = Difficulty()


@dataclass(frozen=True, eq=False)
class Spec:
    details: SpecFile
    path: Path
    file: YamlFile | None = None

    def place(self, *keys: str | int) -> str:
        return self.file.place(*keys) if self.file else str(self.path)

    def holds(self, clause_id: str) -> bool:
        held = self.details.hold == "all" or clause_id in self.details.hold
        return held and clause_id not in self.details.clauses

    def check_names(self, bases: list[Base]) -> None:
        """Each clause that the spec names must belong to at least one of the bases."""
        known = {name for base in bases for name in base.details.clauses}
        held = () if self.details.hold == "all" else self.details.hold
        places = [(name, self.place("clauses", name)) for name in self.details.clauses]
        for name, place in [*places, *((name, self.place("hold", n)) for n, name in enumerate(held))]:
            if name not in known:
                owner = f"{bases[0].name} has no" if len(bases) == 1 else "None of the bases has a"
                raise MutagenError(f'{owner} clause "{name}". {did_you_mean(name, known)}', place, "unknown-clause")

    def definition(self, base: Base, clause_id: str) -> Definition:
        """The base's definition of a clause, as this spec pins or narrows it."""
        original = base.details.clauses[clause_id]
        if clause_id not in self.details.clauses:
            return original
        place, fields = self.place("clauses", clause_id), original.model_dump(by_alias=True)
        change = self.details.clauses[clause_id].model_dump(by_alias=True, exclude_none=True)
        for key in change.keys() - fields.keys():
            raise MutagenError(f"{clause_id} is a {original.kind} clause, which has no {key}.", place, "invalid")
        try:
            changed = type(original).model_validate({**fields, **_freed_fields(original, change), **change})
        except ValidationError as error:
            raise MutagenError(f"{clause_id}: {explain(error, type(original))[2]}", place, "invalid") from None
        for fault in destination_faults(base.details, changed):
            raise MutagenError(f"{clause_id}: {fault}", place, "unknown-destination")
        if original.kind == "option" and (unknown := set(changed.choices) - {*original.choices, original.setting}):
            message = f'{clause_id} has no variant "{min(unknown)[0]}". Choose from: {", ".join(original.among)}.'
            raise MutagenError(message, place, "invalid")
        if "value" in change:
            changed = _with_unit(changed, original)
            changed.__dict__["choices"] = (changed.setting,)
        return changed

    def chapters(self, base: Base) -> tuple[Chapter, ...]:
        """The base's text with this spec's edits made."""
        return apply_edits(base, self.details.edits, lambda index: self.place("edits", index))


def apply_edits(base: Base, edits: Sequence[Edit], place: Callable[[int], str]) -> tuple[Chapter, ...]:
    chapters = list(base.chapters)
    for index, edit in enumerate(edits):
        counts = [chapter.source.count(edit.find) for chapter in chapters]
        if edit.everywhere and any(counts):
            chapters = [replace(each, source=each.source.replace(edit.find, edit.replace)) for each in chapters]
            continue
        if sum(counts) != 1:
            fix = "Quote more of the passage." if sum(counts) else "Copy it exactly from handbook/."
            message = f'"{edit.find[:60]}" occurs {sum(counts)} times in {base.name}, not once. {fix}'
            raise MutagenError(message, place(index), "bad-edit")
        at = counts.index(1)
        before, _, rest = chapters[at].source.partition(edit.find)
        if (end := rest.find(edit.through)) < 0:
            message = f'"{edit.through[:60]}" does not follow "{edit.find[:60]}" in {chapters[at].path.name}.'
            raise MutagenError(f"{message} Copy it exactly.", place(index), "bad-edit")
        chapters[at] = replace(chapters[at], source=before + edit.replace + rest[end + len(edit.through) :])
    return tuple(chapters)


def _freed_fields(original: Definition, change: dict[str, Any]) -> dict[str, Any]:
    """The base's ways of varying a clause that a change overrides."""
    overrides: dict[str, tuple[str, Any]] = {
        "from": ("range", None),
        "edge": ("edges", ()),
        "signatures": ("signatures_from", ()),
    }
    freed = dict(overrides[key] for key in change if key in overrides)
    if "from" in change and original.builds.kind == "option":
        freed["value"] = change["from"][0] if change["from"] else original.setting[0]
    return {name: value for name, value in freed.items() if name in type(original).model_fields}


def _with_unit(changed: Any, original: Any) -> Any:
    """A threshold pinned to a bare number keeps the base's unit."""
    if changed.kind == "threshold" and not quantity(changed.value)[1]:
        return changed.model_copy(update={"value": f"{changed.value} {original.setting[1]}"})
    return changed


def shipped_specs() -> dict[str, Path]:
    return {path.stem: path for path in sorted(MUTATIONS.glob("*.yaml")) if "\ntasks:" not in read_text(path)}


def load_spec(name: str | Path | None = None) -> Spec:
    """A shipped spec by name, or a spec file. Without either, the default."""
    shipped = shipped_specs()
    path = shipped.get(name or DEFAULT_SPEC, Path(name or "")) if not isinstance(name, Path) else name
    if not path.exists():
        advice = did_you_mean(path.stem, shipped)
        raise MutagenError(f'There is no spec or file "{name}". {advice}', rule="unknown-spec")
    file = YamlFile(path)
    return Spec(file.parse(SpecFile), path, file)
