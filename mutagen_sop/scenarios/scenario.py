"""The class that each scenario file subclasses."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from typing import Any, ClassVar, Generic, TypeVar

from mutagen_sop.policy.company import Company
from mutagen_sop.policy.policy import Policy
from mutagen_sop.policy.workdays import Workdays
from mutagen_sop.scenarios.cases import Case, Decision, Trap
from mutagen_sop.scenarios.draw import Draw
from mutagen_sop.scenarios.effects import Effect
from mutagen_sop.scenarios.stage import Office

C = TypeVar("C", bound=Case)
Method = TypeVar("Method", bound=Callable[..., Any])


@dataclass(frozen=True)
class Recipe:
    name: str
    trap: Trap | None
    resembles: Trap | None


def recipe(trap: Trap | None = None, *, resembles: Trap | None = None) -> Callable[[Method], Method]:
    """Marks `method(self, draw)` as one way to draw a case, or a list of cases that belong together.

    A recipe with a `trap` returns a case marked with `misread`. One that `resembles` a trap is its innocent form.
    A recipe returns None when the policy has no room for it.
    """

    def mark(method: Method) -> Method:
        method.recipe = Recipe(method.__name__, trap, resembles)  # type: ignore[attr-defined]
        return method

    return mark


class Scenario(ABC, Generic[C]):
    """One office job. The first line of a subclass's docstring describes it, and its file's name names it."""

    section: ClassVar[str]
    """The anchor of the procedure's own chapter or section."""
    worker: ClassVar[str]
    """The role that the agent plays."""
    requesters: ClassVar[tuple[str, ...]]
    """The roles that may ask for the job. A note to the requester is free, so route nothing to them but a report."""
    turns_on: ClassVar[tuple[str, ...]]
    """Four or more clauses whose values change outcomes. Each task mutates at least three of them."""
    amendable: ClassVar[tuple[str, ...]] = ()
    """Thresholds and windows that an email may amend. Each needs an `about` in base.yaml."""
    always_amended: ClassVar[bool] = False
    """Whether every task has a binding amendment, unless its spec allows none."""
    dated_as: ClassVar[str] = ""
    """What the office calls a case's `dated`, such as "posting date". It lets an amendment spare older items."""
    surface: ClassVar[tuple[str, ...]] = ()
    """The fields of a case that decide nothing, such as names and memos. The shortcut audit reads them."""
    statuses: ClassVar[tuple[str, ...]] = ()
    """Jira statuses beyond To Do, In Progress, In Review and Done."""
    stock: ClassVar[bool] = False
    """Whether the procedure is a separate file, with a single clause of the handbook bound to it."""

    def __init__(self, company: Company, printed: Policy, now: datetime, requester: str, hops: int) -> None:
        self.company, self.people, self.workdays = company, company.people, company.workdays
        self.now, self.today = now, now.date()
        self.me, self.requester = company.people[self.worker], company.people[requester]
        self.hops = hops
        self.printed = printed
        """The handbook's policy, for staging history. `decide` must use the policy that it is given."""
        self.cases: Sequence[C] = ()
        """Every case of the task, for rules that look across them."""

    @classmethod
    def suits(cls, today: date, workdays: Workdays) -> bool:
        """Whether the job could be asked for on this business day."""
        return True

    def setup(self, draw: Draw) -> None:
        """Draw the facts that cases share, such as the vendors or the period being closed."""

    @abstractmethod
    def request(self, draw: Draw) -> str:
        """What the requester says: short, varied, and naming no rule."""

    @abstractmethod
    def decide(self, policy: Policy, case: C) -> Decision:
        """The handbook's procedure. It must be a pure function of the policy, the case and the shared facts."""

    @abstractmethod
    def proceed(self, policy: Policy, case: C) -> Decision:
        """The go-ahead for any case, right or wrong."""

    @abstractmethod
    def hold(self, policy: Policy, case: C) -> Decision:
        """The stop or escalation for any case, right or wrong."""

    def finish(self, policy: Policy, decisions: Sequence[tuple[C, Decision]]) -> Sequence[Effect]:
        """What is due once every case is decided, such as a closing report."""
        return ()

    @abstractmethod
    def stage(self, office: Office, case: C) -> None:
        """Scatter one case's facts over at least two places, marking each with `shows`."""

    def allusions(self, case: C) -> Sequence[str]:
        """Ways to refer to a case without its id or names, such as "the $412.80 charge", for `office.it`.

        Each must be true, rest on facts that the office shows, and be worded alike for every case that it fits.
        """
        return ()

    def furnish(self, office: Office, draw: Draw) -> None:
        """Stage what belongs to no case: master files, closed items and history."""

    @classmethod
    def recipes(cls) -> list[Recipe]:
        members: list[Any] = [getattr(cls, name, None) for name in dir(cls)]
        return [member.recipe for member in members if hasattr(member, "recipe")]
