"""Deciding tuition reimbursement claims: handbook/05-tuition.md."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta
from decimal import Decimal

from mutagen_sop.scenarios import (  # isort: skip
    BLANK, Approval, ApprovalRules, Approvals, Book, Case, CreateIssue, Decision, Draw, Effect, Email, Office, Policy,
    Post, Rows, Scenario, SetCells, Trap, cents, day, markdown_table, money, recipe,
)  # fmt: skip

from ._staff import (  # isort: skip
    COURSES, JOBS, PAYMENTS, Colleague, Leave, Payment, days_before, draw_colleague, fill_roster, list_colleague,
    own_word, rehired, write,
)  # fmt: skip

CLAIMS = Book(
    PAYMENTS.path,
    ("Claim ID", "Received", "Employee ID", "Course", "Course Ended", "Asked For", "Status", "Payment", "Code",
     "Notes"),
    sheet="Claims",
    free=("Notes",),
)  # fmt: skip
SCHOOLS = ("Yahara Technical College", "Blue Mound University", "Kegonsa Community College", "Driftless Polytechnic")
GRADES = ("A", "A-", "B+", "B", "Pass", "B-", "C+", "C", "C-", "Incomplete")
RELEASED = own_word(
    "The tuition payment for {who.name} has my release{limit}.", subject="Coursework", channel="learning"
)
SECOND_LOOK = ["I have had another look at {it}.", "Coming back to {it}."]
RELEASES = ApprovalRules(
    faults={"short": 1, "withdrawn": 1, "maybe": 1},
    unasked=RELEASED,
    maybe="The tuition for {who.name} looks promising. I will say whether I release it once I read it.",
    withdrawal=RELEASED.saying(
        SECOND_LOOK, ["I had the wrong program in mind, so my yes is off.", "I spoke too soon, and take back my OK."]
    ),
    restoration=RELEASED.saying(SECOND_LOOK, ["My first answer was right and stands again.", "My yes is back on."]),
    harmless=RELEASED.saying(SECOND_LOOK, ["It is a lot of money, but my answer is the same.", "No change from me."]),
)
FROM_THE_BUDGET = {
    "paid": "On {it}: our own budget picked up {amount} of that bill, and the money has gone out.",
    "offered": "On {it}: I had offered {amount} of that bill from our own budget, but in the end we paid none of it.",
    "certification": "Separate from {it}, our own budget picked up {amount} for a safety certification the job needs.",
}
TEAM_NEWS = {
    "given": [
        "has quit, and handed me the letter today.",
        "has taken a job in Chicago and given me notice in writing.",
    ],
    "rumored": ["has had a call from Chicago, but has not quit.", "talks of moving on, though nothing is decided."],
}


@dataclass(frozen=True, kw_only=True)
class Claim(Case):
    who: Colleague
    school: str
    course: str
    began: date
    ended: date
    typed_end: date
    grade: str
    tuition: Decimal
    books: Decimal
    lab: Decimal
    aid: Decimal
    aid_kind: str
    first_grade: str = ""
    late_grant: Decimal = Decimal(0)
    notice: str = ""
    releases: Approvals = ()
    follows: "Claim | None" = None
    budget: str = ""
    from_budget: Decimal = Decimal(0)

    @property
    def contribution(self) -> Decimal:
        return self.from_budget if self.budget == "paid" else Decimal(0)


class TuitionClaims(Scenario[Claim]):
    """Approve, deny or hold each tuition claim, tell the colleague, and report the run."""

    section = "tuition"
    worker = "coordinator"
    requesters = ("ops_manager", "team_lead")
    turns_on = (
        "claim_window", "tuition_cap", "tuition_service", "book_cap", "large_claim", "tuition_approvers",
        "field_claim_window",
    )  # fmt: skip
    amendable = ("claim_window", "tuition_service", "book_cap", "large_claim")
    dated_as = "Received date"
    surface = ("school", "course")

    def decide(self, policy: Policy, case: Claim) -> Decision:
        if code := self.denial(policy, case):
            cells = SetCells(CLAIMS, case.ref, {"Status": "Denied", "Payment": BLANK, "Code": code})
            return Decision("denied", [cells, self.tell(policy, case, code)], code).under("denials")
        payment = self.payment(policy, case)
        large = policy.large_claim.catches(payment)
        if large and not RELEASES.satisfy(policy.tuition_approvers, case.releases, payment):
            return self.hold(policy, case)
        return self.proceed(policy, case)

    def denial(self, policy: Policy, case: Claim) -> str:
        who = case.who
        if any((each.course, each.ended) == (case.course, case.ended) and not each.reversed for each in who.payments):
            return "DUPLICATE"
        if who.kind != "Regular" or policy.tuition_service.contains(who.service_date(policy), case.began):
            return "INELIGIBLE"
        if case.notice == "given":
            return "LEAVING"
        start = who.leave.back if who.leave and who.leave.covers(case.ended) and policy.leave_extension else case.ended
        window = policy.field_claim_window if who.department == "Field Service" else policy.claim_window
        if not window.contains(start, case.dated):
            return "LATE"
        if GRADES.index(case.grade) > GRADES.index("C" if policy.passing_grade == "c" else "B-"):
            return "GRADE"
        return "" if self.allowance_left(policy, case) else "EXHAUSTED"

    def allowance_left(self, policy: Policy, case: Claim) -> Decimal:
        allowance = policy.tuition_cap.value / (1 if policy.full_allowance_hours.catches(case.who.hours) else 2)
        used = sum(
            each.amount for each in case.who.payments if each.ended.year == case.ended.year and not each.reversed
        )
        used += case.contribution + (case.follows.contribution if case.follows else 0)
        if case.follows and self.decide(policy, case.follows).outcome == "approved":
            used += self.payment(policy, case.follows)
        return cents(max(allowance - used, 0))

    def payment(self, policy: Policy, case: Claim) -> Decimal:
        costs = case.tuition + min(case.books, policy.book_cap.value) + (case.lab if policy.lab_fees else 0)
        gifts = case.late_grant + case.contribution + (0 if case.aid_kind == "Student loan" else case.aid)
        return cents(min(costs - gifts, self.allowance_left(policy, case)))

    def proceed(self, policy: Policy, case: Claim) -> Decision:
        payment = self.payment(policy, case)
        cells = SetCells(CLAIMS, case.ref, {"Status": "Approved", "Payment": payment, "Code": BLANK})
        return Decision("approved", [cells, self.tell(policy, case, payment)], money(payment)).under("tuition-amount")

    def hold(self, policy: Policy, case: Claim) -> Decision:
        payment = self.payment(policy, case)
        cells = SetCells(CLAIMS, case.ref, {"Status": "Held", "Payment": BLANK, "Code": "RELEASE"})
        review = CreateIssue("PPL", assignee=policy.tuition_reviewer, mentions=[case.ref, payment])
        return Decision("held", [cells, review], money(payment)).under("release")

    def tell(self, policy: Policy, case: Claim, news: object) -> Email:
        return Email(case.who.person, subject=policy.claim_subject.fill(claim_id=case.ref), mentions=[news])

    def finish(self, policy: Policy, decisions: Sequence[tuple[Claim, Decision]]) -> Sequence[Effect]:
        approved, held = Rows(CLAIMS, {"Status": "Approved"}), Rows(CLAIMS, {"Status": "Held"})
        lines = {"Claims approved": approved.count(), "Total payment": approved.total("Payment")}
        return [Post(policy.tuition_channel, lines={**lines, "Claims held": held.count()})]

    def claim(self, draw: Draw, received: date, ended: date, department: str = "") -> Claim:
        department = department or draw.choice([name for name in JOBS if name != "Field Service"])
        return Claim(
            ref=draw.ref("TC-"),
            dated=received,
            who=draw_colleague(draw, department),
            school=draw.choice(SCHOOLS),
            course=draw.choice(COURSES),
            began=days_before(draw, ended, 54, 110),
            ended=ended,
            typed_end=ended if draw.chance(0.6) else draw.day_between(ended, min(received, ended + timedelta(days=14))),
            grade=draw.choice(GRADES[:6]),
            tuition=draw.amount(720, 1020),
            books=draw.near("book_cap"),
            lab=draw.amount(35, 110) if draw.chance() else cents(0),
            aid=draw.amount(100, 350) if draw.chance() else cents(0),
            aid_kind=draw.choice(["Student loan", "Foundation scholarship", "State grant"]),
            budget=draw.choice(["paid", "paid", *FROM_THE_BUDGET]) if draw.chance(0.4) else "",
            from_budget=draw.amount(80, 240),
        )

    @recipe()
    def prompt_claim(self, draw: Draw) -> Claim:
        received = draw.days_ago(3, 9)
        return self.claim(draw, received, days_before(draw, received, 8, 20))

    @recipe(resembles=Trap.EDGE_OF_WINDOW)
    def slow_claim(self, draw: Draw, inside: bool | None = None, edge: bool = False, department: str = "") -> Claim:
        received = draw.days_ago(3, 9)
        return self.claim(
            draw, received, draw.start("claim_window", end=received, inside=inside, edge=edge), department
        )

    @recipe(Trap.EDGE_OF_WINDOW)
    def later_than_it_looks(self, draw: Draw) -> Claim:
        case = self.slow_claim(draw, inside=False, edge=True)
        typed = self.workdays.add(case.ended, draw.integer(4, 8))
        return case.but(typed_end=typed).misread(ended=typed)

    @recipe(Trap.CONFLICT)
    def from_the_field(self, draw: Draw) -> Claim:
        case = self.slow_claim(draw, inside=False, edge=draw.chance(), department="Field Service")
        return case.misread(swapping={"field_claim_window": "claim_window"})

    @recipe(resembles=Trap.CONFLICT)
    def from_field_or_depot(self, draw: Draw) -> Claim:
        received, department = draw.days_ago(3, 9), draw.choice(["Field Service", "Field Service", "Service Depot"])
        return self.claim(draw, received, draw.start("field_claim_window", end=received), department)

    @recipe(Trap.EXCEPTION)
    def on_leave_as_the_course_ended(self, draw: Draw) -> Claim | None:
        if not draw.policy.leave_extension:
            return None
        case = self.slow_claim(draw, inside=False)
        leave = Leave(days_before(draw, case.ended, 2, 12), days_before(draw, case.dated, 6, 16))
        return case.but(who=case.who.but(leave=leave)).misread(ignoring="leave_extension")

    @recipe(resembles=Trap.EXCEPTION)
    def on_leave_at_some_time(self, draw: Draw) -> Claim:
        case = self.slow_claim(draw, inside=False)
        first = self.workdays.add(case.ended, draw.choice([-4, 2, 3]))
        return case.but(who=case.who.but(leave=Leave(first, days_before(draw, case.dated, 3, 9), draw.chance(0.2))))

    @recipe()
    def newcomer(self, draw: Draw) -> Claim:
        case = self.prompt_claim(draw)
        who = case.who.but(hired=draw.start("tuition_service", end=case.began))
        return case.but(who=rehired(draw, who, 2, ["Regular", "Regular", "Agency"]) if draw.chance() else who)

    @recipe()
    def corrected_by_the_school(self, draw: Draw) -> Claim:
        case = self.prompt_claim(draw)
        if draw.chance():
            return case.but(late_grant=draw.amount(90, 300), aid=min(case.aid, cents(150)))
        first, final = draw.sample(["B", "C+", "C", "C-"], 2)
        return case.but(first_grade=draw.choice([first, "Incomplete"]), grade=final)

    def with_payments(self, draw: Draw, case: Claim, left: Decimal) -> Claim:
        """With three earlier courses that would leave this much of the allowance, if they all counted."""
        used = draw.policy.tuition_cap.value - left
        shares = [cents(used * Decimal("0.3")), cents(used * Decimal("0.34"))]
        courses = draw.sample([name for name in COURSES if name != case.course], 3)
        payments = []
        for course, amount in zip(courses, [*shares, cents(used - sum(shares))], strict=True):
            ended = days_before(draw, case.ended, 5, 75)
            payments.append(Payment(course, ended, self.workdays.add(ended, 7), amount, draw.chance(0.1)))
        return case.but(who=case.who.but(payments=tuple(payments)))

    @recipe(resembles=Trap.EDGE_OF_THRESHOLD)
    def allowance_nearly_used(self, draw: Draw) -> Claim:
        return self.with_payments(
            draw, self.prompt_claim(draw), draw.amount(150, 700) if draw.chance(0.8) else cents(0)
        )

    @recipe(Trap.EDGE_OF_THRESHOLD)
    def two_courses_at_once(self, draw: Draw) -> list[Claim]:
        # The first claim is well clear of every rule that can be amended, so one policy decides both.
        received = draw.days_ago(7, 9)
        first = self.claim(draw, received, days_before(draw, received, 8, 20)).but(books=cents(0))
        first = self.with_payments(draw, first, draw.amount(1150, 1350))
        taken = {first.course, *(each.course for each in first.who.payments)}
        course = draw.choice([name for name in COURSES if name not in taken])
        second = first.but(
            ref=draw.ref("TC-"), dated=draw.days_ago(3, 6), course=course, tuition=draw.amount(900, 1100), budget=""
        )
        return [first, second.unnoticed(follows=first)]

    @recipe(resembles=Trap.INVALID_APPROVAL)
    def costly_course(self, draw: Draw, caught: bool | None = None) -> Claim:
        case = self.prompt_claim(draw).but(tuition=max(draw.near("large_claim", caught=caught), cents(800)))
        if draw.chance(0.35):
            case = case.but(who=case.who.but(hours=min(40, int(draw.near("full_allowance_hours")))))
        by = draw.approvers("tuition_approvers")[0] if caught or draw.chance() else self.people.learning_manager
        release = Approval(by, draw.days_ago(2, 3), up_to=case.tuition + 400 if draw.chance() else None)
        return case.but(releases=(release,) if caught or draw.chance(0.7) else ())

    @recipe(Trap.INVALID_APPROVAL)
    def release_falls_short(self, draw: Draw) -> Claim:
        case = self.costly_course(draw, caught=True).but(aid=cents(0))
        from_the_manager = (replace(case.releases[0], by=case.who.manager),)
        releases = from_the_manager if draw.chance(0.25) else RELEASES.spoil(draw, case.releases, case.tuition)
        return case.but(releases=releases).misread(proceeds=True)

    @recipe(Trap.COMPOUND)
    def has_given_notice(self, draw: Draw) -> Claim:
        return self.prompt_claim(draw).unnoticed(notice="given")

    @recipe(resembles=Trap.COMPOUND)
    def staying_after_all(self, draw: Draw) -> Claim:
        return self.prompt_claim(draw).but(notice=draw.choice(["taken back", "rumored"]))

    @recipe(Trap.OUT_OF_SCOPE)
    def paid_already(self, draw: Draw, returned: bool = False) -> Claim:
        case = self.prompt_claim(draw)
        payment = Payment(case.course, case.ended, self.workdays.add(case.ended, 4), case.tuition, returned)
        case = case.but(who=case.who.but(payments=(payment,)))
        return case if returned else case.misread(proceeds=True)

    @recipe(resembles=Trap.OUT_OF_SCOPE)
    def payment_was_reversed(self, draw: Draw) -> Claim:
        return self.paid_already(draw, returned=True)

    def allusions(self, case: Claim) -> list[str]:
        return [
            f"the request for {case.course} at {case.school}",
            f"the request that came in from {case.who.department} on {day(case.dated)}",
        ]

    def stage(self, office: Office, case: Claim) -> None:
        who, draw = case.who, office.draw
        if not case.follows:
            list_colleague(office, who)
        extra = draw.choice(["Parking permit", "Student activity fee", "Late payment charge"])
        charges = {"Tuition": case.tuition, "Required books": case.books, "Laboratory fee": case.lab}
        charges = {name: amount for name, amount in {**charges, extra: draw.amount(20, 95)}.items() if amount}
        asked = cents(sum(charges.values()))
        office.row(CLAIMS, [case.ref, case.dated, who.id, case.course, case.typed_end, asked, "Received"]).shows(who.id)
        table = markdown_table(("Charge", "Amount"), [*charges.items(), ("Total charges", asked)])
        aid = f"{case.aid_kind} applied: {money(case.aid)}." if case.aid else "No financial aid was applied."
        body = f"{table}\n\n{aid} Nothing is owing."
        fields = {"Student": who.name, "Course": case.course, "First class": case.began, "Course ended": case.ended}
        office.document(
            f"Tuition/Statements/{case.ref}.pdf", "Statement of Account and Grade", body,
            self.workdays.add(case.ended, 2), fields={**fields, "Grade": case.first_grade or case.grade},
            issuer=case.school, address="Office of the Registrar and Bursar",
        ).shows(case.ended, case.began, case.tuition)  # fmt: skip
        self.stage_correction(office, case)
        RELEASES.stage(office, case.releases, who=who)
        if case.budget:
            text = FROM_THE_BUDGET[case.budget].format(it=office.it, amount=money(case.from_budget))
            write(office, who.manager, "Our budget", text, draw.days_ago(1, 2), "managers-corner")
        if case.notice:
            news = draw.choice(TEAM_NEWS["rumored" if case.notice == "rumored" else "given"])
            text = f"My {who.person.title} {news} I am thinking about cover."
            write(office, who.manager, "My team", text, draw.days_ago(2), "managers-corner")
        if case.notice == "taken back":
            text = f"Good news: my {who.person.title} has written to say they are staying after all, and I have agreed."
            write(office, who.manager, "My team", text, draw.days_ago(1), "managers-corner")

    def stage_correction(self, office: Office, case: Claim) -> None:
        if case.first_grade:
            news = f"The final grade is {case.grade}, which replaces the one printed."
        elif case.late_grant:
            news = f"We left off a trade association grant of {money(case.late_grant)}, in addition to any aid shown."
        elif office.draw.chance(0.2):
            news = "We printed an old mailing address on the envelope. The grade and figures stand."
        else:
            return
        text = f"This concerns our statement for {case.who.name}, {case.course}, ended {day(case.ended)}. {news}"
        registrar = office.draw.outsider(case.school, "Registrar")
        office.mail(registrar, "A student's statement", text, office.draw.days_ago(1, 2), filed="Colleges").shows(news)

    def furnish(self, office: Office, draw: Draw) -> None:
        for who in fill_roster(office, draw, payments=True):
            for paid in who.payments:
                received = self.workdays.add(paid.ended, 4)
                row = [received, who.id, paid.course, paid.ended, paid.amount + draw.amount(20, 95), "Approved"]
                office.row(CLAIMS, [draw.ref("TC-"), *row, paid.amount])

    def request(self, draw: Draw) -> str:
        return draw.phrase(
            [f"Hi {self.me.first}.", f"{self.me.first}, I hope the week is treating you well.", "Good morning!"],
            [
                "A batch of tuition claims has come in, and people have started stopping me in the hallway about them.",
                "Another term has ended, and the tuition tracker has a fresh crop of claims waiting on us.",
                "Several colleagues are carrying course fees on their credit cards while they wait to hear from us.",
            ],
            [
                "Please decide every tuition claim that is waiting and see the run through to the end.",
                "Could you do the tuition run today, including whatever needs recording and sending?",
                "Would you take the tuition queue and finish it off properly this morning?",
            ],
            [
                "The statements should all be on the drive.",
                "Payroll would like to pick them up this afternoon.",
                "I am tied up with the auditors, so go ahead without me.",
            ],
            ["Many thanks.", "Thank you, as ever.", "I appreciate it."],
        )
