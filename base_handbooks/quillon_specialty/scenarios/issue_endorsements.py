"""Mid-term changes in insured value: handbook/04-service.md."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta
from decimal import Decimal

from mutagen_sop.scenarios import (  # isort: skip
    BLANK, AddRow, Approvals, Book, Case, Containing, CreateIssue, Decision, Draw, Effect, Email, IssueKey, Office,
    Person, Policy, Post, Rows, Scenario, SetCells, Trap, day, money, recipe,
)  # fmt: skip

from ._accounts import (  # isort: skip
    CARRIERS, Account, Broker, Incident, draw_account, draw_broker, draw_grades, list_book, list_broker, list_policy,
    other_accounts, stage_incident, whole_dollars,
)  # fmt: skip
from ._consent import CONSENTS, consented, draw_consents, stage_consents, unusual
from ._remarks import IN_PASSING, make_small_talk, mention

REGISTER = Book(
    "Service/Endorsement Register.xlsx",
    ("Request", "Logged", "Policy", "Change", "Value", "Status", "Reason", "Premium", "Ticket", "Notes"),
    sheet="Requests",
    free=("Notes",),
)
BORDEREAU = Book(
    "Finance/Premium Bordereau.xlsx",
    ("Request", "Policy", "Effective", "Type", "Amount"),
    "Premium",
    order_by="Effective",
)
SUBJECTS = ("building", "contents", "stock", "tenant's improvements", "machinery")
ALDERMOOR, BRIGHTWATER, CORVANE = CARRIERS
NEW_RATE = IN_PASSING.saying(
    [
        "The carrier has been over the survey behind {it}, and wants {rate} per hundred on that account from {start}.",
        "About {it}: the paper has repriced those premises. It is {rate} on the hundred, running from {start}.",
    ]
)


@dataclass(frozen=True)
class NewRate:
    by: Person
    rate: Decimal
    start: date


@dataclass(frozen=True, kw_only=True)
class Change(Case):
    """`dated` is the day it was received. `earlier` is an increase already issued: when it was logged, and its size."""

    account: Account
    subject: str
    effective: date
    form_dated: date
    increase: bool
    value: Decimal
    value_on_form: Decimal
    consents: Approvals = ()
    incident: Incident | None = None
    earlier: tuple[date, Decimal] | None = None
    new_rate: NewRate | None = None
    from_insured: bool = False
    from_rival: Broker | None = None

    @property
    def days_covered(self) -> Decimal:
        return Decimal((self.account.expiry - self.effective).days)

    def starting(self, days_covered: Decimal) -> str:
        """How an officer limits a consent to so many days of the term."""
        return f", from {day(self.account.expiry - timedelta(int(days_covered)))} and no earlier"


def pro_rata(account: Account, value: Decimal, effective: date) -> Decimal:
    return value * account.rate * (account.expiry - effective).days / 36500


class IssueEndorsements(Scenario[Change]):
    """Issue, refer or reject each open request to change a policy mid-term, and price those issued."""

    section = "endorsements"
    worker = "assistant"
    requesters = ("service_lead", "operations_manager")
    turns_on = ("backdate_window", "increase_limit", "endorsement_approvers", "corvane_backdate", "waiver_limit")
    amendable = ("backdate_window", "increase_limit", "waiver_limit")
    dated_as = "date of receipt"
    surface = ("subject",)

    def decide(self, policy: Policy, case: Change) -> Decision:
        if case.from_insured or case.from_rival:
            cells = SetCells(REGISTER, case.ref, {"Status": "Rejected", "Reason": "SOURCE"})
            return Decision("rejected", [cells], cite="instructions")
        if case.incident and case.effective <= case.incident.on <= case.dated:
            return self.hold(policy, case, "LOSS")
        needed = self.needs_consent(policy, case)
        if needed and not consented(policy, "endorsement_approvers", case.consents, case.days_covered):
            return self.hold(policy, case)
        return self.proceed(policy, case)

    def needs_consent(self, policy: Policy, case: Change) -> bool:
        window = policy.corvane_backdate if case.account.carrier == CORVANE else policy.backdate_window
        total = case.value
        if case.earlier and case.earlier[0] >= case.account.inception and policy.increases_accumulate:
            total += case.earlier[1]
        return not window.contains(case.effective, case.dated) or (
            case.increase and policy.increase_limit.catches(total)
        )

    def premium(self, policy: Policy, case: Change) -> Decimal:
        account, new = case.account, case.new_rate
        if new and new.by == self.people.carrier_manager and case.increase and new.start <= case.effective:
            account = replace(account, rate=new.rate)
        exact = pro_rata(account, case.value, case.effective)
        if case.increase:
            return whole_dollars(exact) if policy.waiver_limit.catches(whole_dollars(exact)) else Decimal(0)
        kept = policy.retention_share.value if policy.return_retention else 0
        return whole_dollars(exact * (100 - kept) / 100)

    def proceed(self, policy: Policy, case: Change) -> Decision:
        premium = self.premium(policy, case)
        effects: list[Effect] = [
            SetCells(REGISTER, case.ref, {"Status": "Issued", "Premium": premium}),
            Email(
                case.account.broker.contact,
                subject=policy.endorsement_subject.fill(request=case.ref),
                lines={"Effective": case.effective, "Premium": premium},
            ),
        ]
        if premium:
            row = {"Request": case.ref, "Policy": case.account.number, "Effective": case.effective, "Amount": premium}
            effects.append(AddRow(BORDEREAU, row | {"Type": "Additional" if case.increase else "Return"}))
        return Decision("issued", effects, detail=money(premium), cite="issuing")

    def hold(self, policy: Policy, case: Change, reason: str = "CONSENT") -> Decision:
        cells = {"Status": "Referred", "Reason": reason, "Premium": BLANK, "Ticket": IssueKey(case.ref)}
        issue = CreateIssue(policy.endorsement_project, summary=Containing(case.ref), assignee=policy.endorsement_owner)
        return Decision("referred", [SetCells(REGISTER, case.ref, cells), issue], reason, "endorsement-referral")

    def finish(self, policy: Policy, decisions: Sequence[tuple[Change, Decision]]) -> list[Effect]:
        lines = {status: Rows(REGISTER, {"Status": status}).listed() for status in ("Referred", "Rejected")}
        issued = Rows(REGISTER, {"Status": "Issued"}).count()
        return [Post(policy.endorsement_channel, lines={"Issued": issued, **lines}, cite="tally")]

    def setup(self, draw: Draw) -> None:
        self.grades = draw_grades(draw)

    def request(self, draw: Draw) -> str:
        return draw.phrase(
            [
                f"Good morning, {self.me.first}.",
                f"{self.me.first}, when you have your coffee:",
                f"Hi there, {self.me.first}.",
                f"Your turn, {self.me.first}.",
            ],
            [
                "The endorsement queue has had a week to itself and has made the most of it.",
                "Half our insureds seem to have bought or sold something since we last looked.",
                "Finance is asking why so little mid-term premium has come through lately.",
            ],
            [
                "Please run the open endorsement requests under the Guide, sums and all.",
                "Would you do the endorsements run and see each request through as the Guide directs?",
                "Could you take every open endorsement request and deal with it by the Underwriting Guide?",
            ],
            [
                "The forms are filed under their numbers.",
                "I logged them all, though I didn't study them.",
                "The paperwork is where it always is.",
            ],
            [
                "I shall be out seeing brokers, so carry on without me.",
                "Thank you. I'm hard to reach until this evening.",
            ],
        )

    def change(self, draw: Draw, *, late: bool = False, large: bool = False, carrier: str = "") -> Change:
        """A broker's request, with no consent yet."""
        account, received = draw_account(draw, self.grades, carrier=carrier), draw.days_ago(5, 7)
        window = "corvane_backdate" if account.carrier == CORVANE else "backdate_window"
        effective = draw.start(window, inside=not late, end=received)
        value = Decimal((draw.near("increase_limit", caught=large) // 500 + large) * 500)
        new_rate = NewRate(
            self.people.carrier_manager if draw.chance(0.8) else self.people.distribution_head,
            account.rate + Decimal(draw.choice([-1, 1]) * draw.integer(8, 30)) / 100,
            effective + timedelta(days=draw.choice([-20, -12, -5, 0, 3])),
        )
        return Change(
            ref=draw.ref("EN-"),
            dated=received,
            account=account,
            subject=draw.choice(SUBJECTS),
            effective=effective,
            form_dated=draw.day_between(effective, received),
            increase=large or draw.chance(0.65),
            value=value,
            value_on_form=value + draw.choice([-9000, 4500, 13500]) if draw.chance(0.3) else value,
            new_rate=new_rate if draw.chance(0.5) else None,
        )

    def agreed(self, draw: Draw, *, valid: bool = True) -> Change:
        """A request that needs consent, and has it or, if not `valid`, something less."""
        late = draw.chance()
        case = self.change(draw, late=late, large=not late)
        return case.but(consents=draw_consents(draw, "endorsement_approvers", case.days_covered, valid=valid))

    @recipe()
    def routine(self, draw: Draw) -> Change:
        return self.change(draw) if draw.chance(0.6) else self.agreed(draw)

    @recipe()
    def short_of_consent(self, draw: Draw) -> Change:
        return self.agreed(draw, valid=False)

    @recipe()
    def trifling(self, draw: Draw) -> Change:
        case = self.change(draw)
        value = draw.near("waiver_limit") / pro_rata(case.account, Decimal(100), case.effective) // 1 * 100
        return case.but(increase=draw.chance(0.8), value=value, value_on_form=value)

    @recipe(Trap.INVALID_APPROVAL)
    def consent_that_fails(self, draw: Draw) -> Change:
        case = self.agreed(draw)
        return case.unnoticed(consents=CONSENTS.spoil(draw, case.consents, case.days_covered - draw.integer(2, 4)))

    @recipe(resembles=Trap.INVALID_APPROVAL)
    def consent_by_a_winding_road(self, draw: Draw) -> Change:
        case = self.agreed(draw)
        return case.but(consents=unusual(draw, case.consents))

    @recipe(Trap.UNAUTHORISED_REQUEST)
    def from_a_stranger(self, draw: Draw) -> Change:
        case, direct = self.change(draw), draw.chance(0.3)
        case = case.but(from_insured=direct, from_rival=None if direct else draw_broker(draw), value_on_form=case.value)
        return case.misread(proceeds=True)

    @recipe(Trap.EDGE_OF_WINDOW)
    def sent_late(self, draw: Draw) -> Change:
        case = self.change(draw, carrier=draw.choice([ALDERMOOR, BRIGHTWATER]))
        effective = draw.start("backdate_window", inside=False, end=case.dated, edge=True)
        written = self.workdays.add(case.dated, -4)
        return case.but(effective=effective, form_dated=written).misread(dated=written)

    @recipe(resembles=Trap.EDGE_OF_WINDOW)
    def just_in_time(self, draw: Draw) -> Change:
        case = self.change(draw, carrier=draw.choice([ALDERMOOR, BRIGHTWATER]))
        return case.but(effective=draw.start("backdate_window", inside=True, end=case.dated, edge=True))

    @recipe(Trap.CONFLICT)
    def late_for_london(self, draw: Draw) -> Change:
        return self.change(draw, late=True, carrier=CORVANE).misread(swapping={"corvane_backdate": "backdate_window"})

    @recipe(Trap.EXCEPTION)
    def second_slice(self, draw: Draw) -> Change:
        case = self.change(draw)
        first = draw.policy.increase_limit.value - case.value + 500 * draw.integer(30, 60)
        return case.but(increase=True, earlier=(draw.days_ago(50, 75), first)).misread(ignoring="increases_accumulate")

    @recipe(resembles=Trap.EXCEPTION)
    def raised_last_year(self, draw: Draw) -> Change:
        case = self.change(draw)
        logged = self.workdays.add(case.account.inception, -draw.integer(25, 50))
        return case.but(increase=True, earlier=(logged, Decimal(draw.integer(90, 140) * 1000)))

    @recipe(Trap.COMPOUND)
    def after_a_loss(self, draw: Draw) -> Change:
        case = self.agreed(draw)
        incident = Incident(draw.day_between(case.effective, case.dated), registered=draw.chance(0.25))
        return case.unnoticed(incident=incident)

    @recipe(resembles=Trap.COMPOUND)
    def loss_on_other_days(self, draw: Draw) -> Change:
        case = self.change(draw)
        on = draw.choice([case.effective - timedelta(days=draw.integer(1, 6)), self.workdays.add(case.dated, 1)])
        return case.but(incident=Incident(on, registered=draw.chance(0.25)))

    def stage(self, office: Office, case: Change) -> None:
        draw, account = office.draw, case.account
        broker, kind = case.from_rival or account.broker, "Increase" if case.increase else "Reduction"
        list_policy(office, account)
        if case.from_rival:
            list_broker(office, case.from_rival)
        logged = self.workdays.add(case.dated, draw.integer(1, 2))
        office.row(REGISTER, [case.ref, logged, account.number, kind, case.value_on_form, "Open"]).shows(account.number)
        fields = {"Policy": account.number, "Form completed": case.form_dated, "Effective date wanted": case.effective}
        verb = "raise" if case.increase else "lower"
        text = f"Please {verb} the insured value of the {case.subject} by {money(case.value_on_form)}."
        form = office.document(f"Endorsements/{case.ref}.pdf", "Change request", text, case.form_dated, fields=fields)
        form.shows(case.effective, case.value_on_form)
        body = draw.phrase(
            f"I have uploaded a change request on the {case.subject} at {account.trading}.",
            ["Sorry it has taken a while.", "It should be straightforward.", "The bank is asking.", ""],
            ["Please confirm when done.", "Let me know what it comes to."],
        )
        sender = account.owner if case.from_insured else broker.contact
        mail = office.mail(sender, f"Change for {account.trading}", body, case.dated, filed="Endorsements")
        mail.shows(account.trading)
        if case.value != case.value_on_form:
            text = f"I misread my notes on {account.legal}. The {kind.lower()} should be {money(case.value)}."
            office.mail(sender, "My mistake", text, self.workdays.add(case.dated, 1), filed="Brokers").shows(case.value)
        stage_consents(office, case.consents, account, f"endorsement on the {case.subject}", case.starting)
        if case.incident:
            stage_incident(office, account, case.incident)
        if case.earlier:
            self.stage_issued(office, account, *case.earlier)
        if new := case.new_rate:
            it = mention(office, account.called(draw))
            NEW_RATE.stage(office, new.by, draw.days_ago(1, 3), it=it, rate=f"{new.rate:.2f}", start=day(new.start))
        make_small_talk(office, account.trading)

    def allusions(self, case: Change) -> list[str]:
        return [
            f"the {'increase' if case.increase else 'reduction'} that was logged at {money(case.value_on_form)}",
            f"the policy that was written at {money(case.account.premium)}",
        ]

    def stage_issued(self, office: Office, account: Account, logged: date, value: Decimal) -> None:
        ref, expiry = office.draw.ref("EN-"), account.expiry if logged >= account.inception else account.inception
        premium = whole_dollars(value * account.rate * (expiry - logged).days / 36500)
        premium = premium if self.printed.waiver_limit.catches(premium) else Decimal(0)
        office.row(REGISTER, [ref, logged, account.number, "Increase", value, "Issued", None, premium]).shows(value)
        if premium:
            office.row(BORDEREAU, [ref, account.number, logged, "Additional", premium])

    def furnish(self, office: Office, draw: Draw) -> None:
        rivals = [case.from_rival for case in self.cases if case.from_rival]
        others = other_accounts(draw, self.grades, [*(case.account for case in self.cases), *rivals])
        list_book(office, self.grades, others)
        office.book(BORDEREAU)
        for account in others:
            self.stage_issued(office, account, draw.days_ago(20, 70), Decimal(draw.integer(40, 140) * 1000))
