"""The renewal diary: handbook/05-renewals.md."""

from dataclasses import dataclass, replace
from datetime import date, timedelta
from decimal import Decimal

from mutagen_sop.scenarios import (  # isort: skip
    BLANK, AddRow, Book, Case, Decision, Draw, Effect, Email, Meeting, Office, Policy, Scenario, Trap, UpdateIssue,
    WriteDocument, day, money, recipe,
)  # fmt: skip

from ._accounts import (  # isort: skip
    CAUSES, CLAIMS, Account, draw_account, draw_grades, list_book, list_policy, other_accounts, whole_dollars,
)  # fmt: skip
from ._remarks import IN_PASSING, make_small_talk, mention
from .issue_endorsements import REGISTER as ENDORSEMENTS

LOG = Book(
    "Renewals/Renewal Log.xlsx",
    ("Policy", "Expiry", "Action", "Reason", "Premium", "Notes"),
    sheet="Decisions",
    free=("Notes",),
    order_by="Expiry",
)
INTENTIONS = {
    "leaving": (
        "The owner is retiring at expiry and will not need another policy.",
        "They have bound next year elsewhere, so no renewal from you.",
    ),
    "shopping": (
        "They are getting other prices this year, so be gentle.",
        "The owner talks of selling up, but has done so for years.",
    ),
    "staying": ("Forget what I told you. That has fallen through and they do want to renew.",),
}
NEW_RESERVE = IN_PASSING.saying(
    [
        "On {it}, what is still to be paid for the {cause} now stands at {figure}.",
        "About the {cause} on {it}: the money set aside for what is left to pay is now {figure}.",
    ]
)


@dataclass(frozen=True)
class Endorsement:
    """`value` is negative for a reduction."""

    logged: date
    value: Decimal
    issued: bool


@dataclass(frozen=True)
class Claim:
    """`reserve` is the latest figure, and `listed` the one in the register."""

    on: date
    cause: str
    paid: Decimal
    reserve: Decimal
    listed: Decimal
    recovered: Decimal
    catastrophe: bool = False


@dataclass(frozen=True, kw_only=True)
class Renewal(Case):
    """`ref` is the policy number and `dated` its inception. `said` are the broker's intentions, oldest first."""

    account: Account
    card: str
    card_due: date
    claims: tuple[Claim, ...] = ()
    endorsement: Endorsement | None = None
    said: tuple[str, ...] = ()
    logged: bool = False


class WorkRenewals(Scenario[Renewal]):
    """Invite, refer, nonrenew or let lapse each policy that has fallen due in the renewal diary."""

    section = "renewals"
    worker = "assistant"
    requesters = ("service_lead", "operations_manager")
    turns_on = ("diary_window", "ratio_limit", "grade_c_ratio", "notice_window", "renewal_uplift")
    amendable = ("ratio_limit", "renewal_uplift", "grade_c_ratio")
    dated_as = "inception date"
    surface = ("ref",)

    def decide(self, policy: Policy, case: Renewal) -> Decision:
        account = case.account
        if case.logged or not policy.diary_window.contains(self.today, account.expiry):
            return Decision("left alone")
        if case.said[-1:] == ("leaving",):
            return self.record(case, "Lapsing")
        if account.grade == "X":
            if policy.notice_window.contains(self.today, account.expiry):
                return self.hold(policy, case, "NOTICE").under("late-notice")
            lines = {"Insured": account.legal, "Policy": case.ref, "Cover ends": account.expiry}
            notice = WriteDocument(f"Renewals/Notices/{case.ref}.docx", lines=lines, cite="nonrenewal")
            return self.record(case, "Nonrenewed").plus(notice)
        limit = policy.grade_c_ratio if account.grade == "C" else policy.ratio_limit
        if limit.catches(self.incurred(policy, case) * 100 / self.earned(case)):
            return self.hold(policy, case)
        return self.proceed(policy, case)

    def this_term(self, case: Renewal) -> list[Claim]:
        return [claim for claim in case.claims if claim.on >= case.account.inception]

    def incurred(self, policy: Policy, case: Renewal) -> Decimal:
        taken = [claim for claim in self.this_term(case) if not (claim.catastrophe and policy.catastrophe_relief)]
        return sum((claim.paid + claim.reserve - claim.recovered for claim in taken), Decimal(0))

    def annual(self, case: Renewal) -> Decimal:
        change, account = case.endorsement, case.account
        if change and change.issued and change.logged >= account.inception:
            return account.premium + change.value * account.rate / 100
        return account.premium

    def earned(self, case: Renewal) -> Decimal:
        return self.annual(case) * (self.today - case.account.inception).days / 365

    def record(self, case: Renewal, action: str, reason: str = "", premium: Decimal | None = None) -> Decision:
        row = {"Policy": case.ref, "Expiry": case.account.expiry, "Action": action}
        effects: list[Effect] = [AddRow(LOG, {**row, "Reason": reason or BLANK, "Premium": premium or BLANK})]
        if case.card:
            effects.append(UpdateIssue(case.card, status="In Review" if action == "Referred" else "Done"))
        return Decision(action.lower(), effects, money(premium) if premium else reason, "renewal-tests")

    def proceed(self, policy: Policy, case: Renewal) -> Decision:
        spared = case.account.grade == "A" and not self.this_term(case) and policy.clean_renewal
        premium = whole_dollars(self.annual(case) * (100 + (0 if spared else policy.renewal_uplift.value)) / 100)
        subject = policy.invitation_subject.fill(policy=case.ref)
        email = Email(case.account.broker.contact, subject=subject, lines={"Renewal premium": premium}, cite="inviting")
        return self.record(case, "Invited", premium=premium).plus(email)

    def hold(self, policy: Policy, case: Renewal, reason: str = "RATIO") -> Decision:
        meeting = Meeting(
            title=policy.review_title.fill(policy=case.ref),
            attendees=policy.renewal_reviewer,
            between=(self.workdays.add(self.today, 1), self.workdays.add(self.today, 5)),
            cite="renewal-review",
        )
        return self.record(case, "Referred", reason).plus(meeting)

    def setup(self, draw: Draw) -> None:
        self.grades = draw_grades(draw)

    def request(self, draw: Draw) -> str:
        return draw.phrase(
            [
                f"{self.me.first}, it's that time again.",
                f"Hello again, {self.me.first}.",
                f"One more thing, {self.me.first}.",
                f"Good morning to you, {self.me.first}.",
            ],
            [
                "Nobody has opened the renewal diary since the carrier's visit, and expiries wait for no one.",
                "I looked at the renewal board last night and slept badly afterward.",
                "Retention comes up at the management meeting and I would prefer to have some.",
            ],
            [
                "Please do the renewals run and take whatever is due through the Guide's steps.",
                "Would you work the renewals that have fallen due, as the Underwriting Guide prescribes?",
                "Can you bring the renewals up to date today, doing for each what the Guide asks?",
            ],
            [
                "The claims download is on the drive.",
                "You should have all the figures you need.",
                "The books are in their usual folders.",
            ],
            ["I'm traveling, so decide things without me.", "Many thanks; I'll be back tomorrow afternoon."],
        )

    def renewal(self, draw: Draw, among: str = "AB", *, high: bool = False, expiry: date | None = None) -> Renewal:
        """A policy with a card, due unless `expiry` says otherwise, whose ratio is `high` or not for its grade."""
        expiry = expiry or self.today + timedelta(days=draw.integer(35, 82))
        account = replace(draw_account(draw, self.grades, among), expiry=expiry)
        ratio = draw.near("grade_c_ratio" if account.grade == "C" else "ratio_limit", caught=high)
        case = Renewal(
            ref=account.number,
            dated=account.inception,
            account=account,
            card=draw.ref("RNW-", 3),
            card_due=expiry,
            endorsement=self.endorsement(draw, account) if draw.chance(0.55) else None,
            said=("shopping",) if draw.chance(0.2) else (),
        )
        total = whole_dollars(self.earned(case) * ratio / 100)
        first, causes = whole_dollars(total * draw.integer(35, 65) / 100), draw.sample(CAUSES, 3)
        claims = [self.claim(draw, account, causes[0], first), self.claim(draw, account, causes[1], total - first)]
        if draw.chance(0.3):
            old = account.inception - timedelta(days=draw.integer(2, 40))
            claims.append(replace(self.claim(draw, account, causes[2], first), on=old))
        return case.but(claims=tuple(claims))

    def endorsement(self, draw: Draw, account: Account) -> Endorsement:
        days = draw.integer(10, 120) if draw.chance(0.8) else -draw.integer(10, 40)
        logged = self.workdays.on_or_after(account.inception + timedelta(days=days))
        return Endorsement(logged, Decimal(draw.integer(60, 145) * draw.choice([1000, 1000, -1000])), draw.chance(0.8))

    def claim(self, draw: Draw, account: Account, cause: str, incurred: Decimal) -> Claim:
        reserve = whole_dollars(incurred * draw.integer(40, 80) / 100)
        recovered = whole_dollars(incurred * draw.choice([0, 0, 15, 30]) / 100)
        on = draw.day_between(account.inception + timedelta(days=3), self.today - timedelta(days=30))
        return Claim(on, cause, incurred - reserve + recovered, reserve, reserve, recovered)

    def ahead(self, draw: Draw, window: str, *, inside: bool | None = None, edge: bool = False) -> date:
        """A day to come that is inside the window or not. Both windows are in calendar days."""
        return self.today + (self.today - draw.start(window, inside=inside, edge=edge))

    @recipe()
    def routine(self, draw: Draw) -> Renewal:
        return self.renewal(draw, high=draw.chance(0.4))

    @recipe()
    def on_the_horizon(self, draw: Draw) -> Renewal:
        return self.renewal(draw, "ABX", expiry=self.ahead(draw, "diary_window"))

    @recipe()
    def outside_appetite(self, draw: Draw) -> Renewal:
        case = self.renewal(draw, "X", high=draw.chance(0.3), expiry=self.ahead(draw, "notice_window"))
        return case.but(card="") if draw.chance(0.25) else case

    @recipe()
    def change_of_plan(self, draw: Draw) -> Renewal:
        return self.renewal(draw, "ABCX").but(said=draw.choice([("leaving",), ("leaving", "staying")]))

    @recipe(Trap.EXCEPTION)
    def leaving_us(self, draw: Draw) -> Renewal:
        return self.renewal(draw, "ABCX", high=draw.chance(0.3)).but(said=("leaving",)).misread(said=())

    @recipe(Trap.COMPOUND)
    def poor_ratio_in_a_closed_class(self, draw: Draw) -> Renewal:
        expiry = self.ahead(draw, "notice_window", inside=draw.chance(0.25))
        case = self.renewal(draw, "X", high=True, expiry=expiry)
        return case.misread(account=replace(case.account, grade="B"))

    @recipe(Trap.UNNAMED_WORK)
    def only_on_the_calendar(self, draw: Draw) -> Renewal:
        return self.renewal(draw, "ABC", high=draw.chance(0.4)).but(card="").misread(overlooked=True)

    @recipe(resembles=Trap.UNNAMED_WORK)
    def on_the_calendar_for_later(self, draw: Draw) -> Renewal:
        return self.renewal(draw, expiry=self.ahead(draw, "diary_window", inside=False)).but(card="")

    @recipe(Trap.EDGE_OF_WINDOW)
    def card_has_the_wrong_date(self, draw: Draw) -> Renewal:
        due = draw.chance(0.6)
        case = self.renewal(draw, expiry=self.ahead(draw, "diary_window", inside=due, edge=True))
        shown = case.account.expiry + timedelta(days=10 if due else -10)
        return case.but(card_due=shown).misread(account=replace(case.account, expiry=shown))

    @recipe(Trap.EDGE_OF_THRESHOLD)
    def reserve_has_moved(self, draw: Draw) -> Renewal:
        high = draw.chance()
        case = self.renewal(draw, high=high)
        first, *rest = case.claims
        listed = whole_dollars(first.reserve * (Decimal("0.1") if high else 3))
        case = case.but(claims=(replace(first, listed=listed), *rest))
        return case.misread(claims=(replace(first, reserve=listed), *rest))

    @recipe(resembles=Trap.EDGE_OF_THRESHOLD)
    def reserve_has_barely_moved(self, draw: Draw) -> Renewal:
        case = self.renewal(draw, "ABC", high=draw.chance())
        first, *rest = case.claims
        return case.but(claims=(replace(first, listed=first.reserve + draw.choice([-150, 200])), *rest))

    @recipe(Trap.CONFLICT)
    def poor_for_grade_c(self, draw: Draw) -> Renewal:
        return self.renewal(draw, "C", high=True).misread(swapping={"grade_c_ratio": "ratio_limit"})

    @recipe(resembles=Trap.CONFLICT)
    def sound_for_grade_c(self, draw: Draw) -> Renewal:
        return self.renewal(draw, "C")

    @recipe(Trap.EXCEPTION)
    def storm_damage(self, draw: Draw) -> Renewal:
        case = self.renewal(draw)
        storm = self.claim(draw, case.account, "windstorm", whole_dollars(case.account.premium / 2))
        return case.but(claims=(*case.claims, replace(storm, catastrophe=True))).misread(ignoring="catastrophe_relief")

    @recipe(Trap.EXCEPTION)
    def blameless(self, draw: Draw) -> Renewal:
        case = self.renewal(draw, "A")
        return case.but(claims=case.claims[2:]).misread(ignoring="clean_renewal")

    @recipe(resembles=Trap.EXCEPTION)
    def blameless_in_grade_b(self, draw: Draw) -> Renewal:
        return self.renewal(draw, "B").but(claims=())

    @recipe(Trap.OUT_OF_SCOPE)
    def invited_already(self, draw: Draw) -> Renewal:
        return self.renewal(draw, "B").but(claims=(), logged=True).misread(logged=False)

    def stage(self, office: Office, case: Renewal) -> None:
        draw, account = office.draw, case.account
        list_policy(office, account)
        if case.card:
            summary, lead = f"Renewal: {account.called(draw)}", self.people.service_lead
            text = f"Placed through {account.broker.name}. The due date is the expiry."
            card = office.issue(
                case.card, summary, text, lead, draw.days_ago(12, 30), assignee=self.me, due=case.card_due
            )
            card.shows(account.broker.name)
        if not case.card or draw.chance(0.3):
            office.event(f"Expiry: {account.trading}", case.card_due).shows(account.trading)
        for claim in case.claims:
            self.stage_claim(office, account, claim)
        if case.endorsement:
            self.stage_endorsement(office, account, case.endorsement)
        make_small_talk(office, account.trading)
        for index, intention in enumerate(case.said):
            name, on = mention(office, account.called(draw)), draw.days_ago(1, 4) if index else draw.days_ago(6, 14)
            text = f"A word about {name}. {draw.choice(INTENTIONS[intention])}"
            office.mail(account.broker.contact, "Client news", text, on, filed="Brokers").shows(name)
        if case.logged:
            premium = whole_dollars(self.annual(case) * (100 + self.printed.renewal_uplift.value) / 100)
            office.row(LOG, [case.ref, account.expiry, "Invited", None, premium]).shows(case.ref)

    def allusions(self, case: Renewal) -> list[str]:
        carrier = case.account.carrier.split()[0]
        return [
            f"the {carrier} account that was written at {money(case.account.premium)}",
            f"the {carrier} policy that runs out on {day(case.account.expiry)}",
        ]

    def stage_endorsement(self, office: Office, account: Account, change: Endorsement) -> None:
        end, size = account.expiry if change.logged >= account.inception else account.inception, abs(change.value)
        billed = whole_dollars(size * account.rate * (end - change.logged).days / 36500)
        row = [office.draw.ref("EN-"), change.logged, account.number, "Increase" if change.value > 0 else "Reduction"]
        result = ["Issued", None, billed] if change.issued else ["Rejected", "SOURCE"]
        office.row(ENDORSEMENTS, [*row, size, *result]).shows(size)

    def stage_claim(self, office: Office, account: Account, claim: Claim) -> None:
        draw = office.draw
        code = f"CAT {draw.integer(11, 48)}" if claim.catastrophe else ""
        row = [
            draw.ref("CL-", 5),
            account.number,
            claim.on,
            claim.cause,
            code,
            claim.paid,
            claim.listed,
            claim.recovered,
        ]
        office.row(CLAIMS, row).shows(claim.paid, claim.listed)
        liaison = self.people.claims_manager
        if claim.reserve != claim.listed:
            first = [(liaison, whole_dollars(claim.listed * Decimal("1.1")), draw.days_ago(3, 5))] * draw.chance()
            words = [*first, (liaison, claim.reserve, draw.days_ago(1, 2))]
        else:
            guess = whole_dollars(claim.listed * draw.choice([Decimal("0.3"), Decimal(2)]))
            words = [(self.people.distribution_head, guess, draw.days_ago(1, 5))] * draw.chance(0.06)
        for speaker, figure, on in words:
            it = mention(office, account.trading)
            NEW_RESERVE.stage(office, speaker, on, it=it, cause=claim.cause, figure=money(figure))

    def furnish(self, office: Office, draw: Draw) -> None:
        others = other_accounts(draw, self.grades, [case.account for case in self.cases])
        list_book(office, self.grades, others)
        office.book(LOG)
        office.book(ENDORSEMENTS)
        for account in others:
            office.row(LOG, [account.number, account.inception, "Invited", None, account.premium])
        office.file("Renewals/Notices/Mail room.txt", "This folder is printed at four o'clock each business day.\n")
        reviewer = self.printed.renewal_reviewer.person
        for offset in range(1, 5):
            start = self.company.at(self.workdays.add(self.today, offset), draw.choice([9, 9, 10, 13]))
            title = draw.choice(["Broker visit", "File reviews", "Rate meeting", "Call with London"])
            office.event(title, start, [reviewer], minutes=draw.choice([60, 90, 120]))
