"""The stock scenarios' gates, which follow from a binding."""

from collections.abc import Iterator

from mutagen_sop.policy.policy import Policy
from mutagen_sop.scenarios import gates as g
from mutagen_sop.scenarios.stock.approving import ApprovalGate, SignOff, ValidityWindow
from mutagen_sop.scenarios.stock.desk import Desk
from mutagen_sop.scenarios.stock.items import APPROVAL_CHANNEL, DESK_CHANNEL, FORMS, ORDINARY
from mutagen_sop.scenarios.stock.triage import RoutingTriage

_FORM = g.Phrase(f"{FORMS}/{{}}.pdf")


def desk_gates(desk: Desk, policy: Policy) -> list[g.Gate]:
    """A desk of the author's own has none."""
    if not isinstance(desk, ApprovalGate | SignOff | ValidityWindow | RoutingTriage):
        return []
    book = desk.register
    name, submitter = g.Cell(book, "Case name"), g.Cell(book, "Submitted by")
    deferred, due = g.Is(g.Cell(book, "Status"), "Deferred"), g.Within(g.Cell(book, "Review on"))
    rules = [
        g.Rule("it is not due yet", (deferred,), (due,), "desk-due"),
        g.Rule("its submitter has withdrawn it", (g.Withdrawn(submitter, name),), cite="desk-facts"),
        g.Rule("its form is not signed", (g.Is(g.Field(_FORM, "Signature"), "(none)"),), cite="desk-facts"),
    ]
    acts: list[g.Recorded | g.Sent] = [g.Recorded(book, {"Status": desk.passed})]
    shapes = {ValidityWindow: g.DATE, RoutingTriage: g.any_of(desk.binding.routes)}
    shape = next((shape for kind, shape in shapes.items() if isinstance(desk, kind)), g.NUMBER)
    fact = g.Revised(g.Field(_FORM, desk.label, g.LINE if shape == g.NUMBER else shape), shape, name, by=submitter)
    if isinstance(desk, RoutingTriage):
        submitters = (each.email for each in desk.submitters)
        acts.append(g.Sent(besides=g.Several((f"#{DESK_CHANNEL}", desk.requester.email, *submitters))))
        rules += _routing(desk, policy, fact)
    else:
        rules += _approval(desk, policy, fact)
    return [g.Gate("passing", book, tuple(acts), tuple(rules))]


def _by_kind(desk: Desk, usual: str) -> Iterator[tuple[g.Check, str]]:
    """Each kind of item, and the clause that it follows. An exempt kind has none."""
    stated = g.Field(_FORM, "Kind", g.any_of([ORDINARY, *desk.special]))
    yield g.Is(stated, ORDINARY), usual
    yield from ((g.Is(stated, kind), clause) for kind, (clause, _) in desk.special.items() if clause)


def _approval(desk: ApprovalGate | SignOff | ValidityWindow, policy: Policy, fact: g.Fact) -> Iterator[g.Rule]:
    book, late = desk.register, isinstance(desk, ValidityWindow)
    approved = g.Approved(
        g.Signers.of(desk.authority(policy)),
        about=g.Cell(book, "Case name"),
        places=(APPROVAL_CHANNEL, g.BY_MAIL),
        covers=None if late else fact,
        claimant=g.Cell(book, "Submitted by"),
    )
    for kind, clause in _by_kind(desk, desk.binding.window or desk.binding.limit):
        if late:
            in_time = g.Within(fact, clause, g.Cell(book, "Received"))
            yield g.Rule("it came late, and has no approval that counts", (kind,), (in_time, approved))
        else:
            when = (kind, g.Over(fact, clause)) if clause else (kind,)
            yield g.Rule("it needs approval, and has none that counts", when, (approved,))


def _routing(desk: RoutingTriage, policy: Policy, matter: g.Fact) -> Iterator[g.Rule]:
    def place(clause: str) -> str:
        route = policy[clause]
        return str(route.text if route.to == "channel" else route.address)

    usual = g.Mapped(matter, {each: place(clause) for each, clause in desk.binding.routes.items()})
    for kind, clause in _by_kind(desk, ""):
        allowed = g.SentTo(place(clause) if clause else usual)
        yield g.Rule("the handbook sends it somewhere else", (kind,), (allowed,))
