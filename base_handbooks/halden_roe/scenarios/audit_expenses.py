"""Auditing staff expense reports: handbook/10-expenses.md."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from decimal import Decimal

from mutagen_sop.scenarios import (  # isort: skip
    AddRow, Approvals, Book, Case, Decision, DirectMessage, Draw, Effect, Email, Note, Office, Person, Policy, Post,
    Rows, Scenario, SetCells, Trap, cents, day, money, recipe,
)  # fmt: skip

from ._approvals import APPROVALS, LEFT_IN, SET_ASIDE
from ._firm import PLACES, Engagement, draw_engagement, list_engagements

REGISTER = Book(
    "Expenses/Expense Register.xlsx",
    ("Report", "Submitted", "Employee", "Claimed", "Status", "Payable", "Reason", "Notes"),
    sheet="Reports",
    free=("Notes",),
)
REIMBURSEMENTS = Book("Expenses/Reimbursements.xlsx", ("Report", "Employee", "Charge to", "Amount"), "For Payroll")
STAFF = Book("Masters/Staff.xlsx", ("Employee", "Title", "Commute miles"), "Staff")
TITLES = ("Staff Engineer", "Construction Inspector", "Hydrologist", "Transportation Planner", "Party Chief")
ALLOWED = ("Parking", "Internet access", "Printing")
PERSONAL = ("Room service", "Minibar", "Movies", "Pet fee", "Restaurant")
OCCASIONS = ("progress meeting", "design workshop", "site walk", "utility coordination", "safety briefing")
RECODED = Note(
    ["I copied the wrong line from my timesheet onto {it}.", "There is a slip of mine on {it}."],
    ["The whole trip was for the {project} job.", "All of that time was spent on the {project}, so please move it."],
    via=("aside", "#ap-desk"),
)
REMEASURED = RECODED.saying("I misread my own handwriting when I filled in {it}. The drive was {miles} miles in all.")
RECHECKED = RECODED.saying("I thought there was a slip of mine on {it}, but my field book agrees with what I wrote.")
LIFT = Note(
    ["I was on the same trip as the person behind {it}.", "I hear you have {it}. I was out there too."],
    "{how}",
    via=("aside", "aside", "#fieldwork"),
)
CARRIED = ("We went out and came home together in my truck, with me at the wheel.", "I drove us both, there and back.")
NOT_CARRIED = (
    "I offered a seat in my truck, but in the end we each drove our own, there and back.",
    "We got there and home separately, though I drove us both around the site one afternoon.",
)


@dataclass(frozen=True, kw_only=True)
class Report(Case):
    """`dated` is the last day of the trip. `miles` is the true distance; the report adds `overstated`."""

    submitted: date
    traveler: Person
    place: str
    engagement: Engagement
    nights: int
    room: Decimal
    extras: tuple[tuple[str, Decimal], ...]
    meals_claimed: Decimal
    meals_provided: int
    miles: int
    rate_claimed: Decimal
    from_home: bool
    commute: int
    passenger: bool = False
    overstated: int = 0
    miscoded_to: Engagement | None = None
    approvals: Approvals = ()
    set_aside_by: Person | None = None

    @property
    def first_day(self) -> date:
        return self.dated - timedelta(days=self.nights)

    @property
    def tax(self) -> Decimal:
        return cents(self.room * self.nights * Decimal("0.11"))

    @property
    def hotel_claimed(self) -> Decimal:
        return self.room * self.nights + self.tax + sum(price for _, price in self.extras)

    @property
    def mileage_claimed(self) -> Decimal:
        return cents((self.miles + self.overstated) * self.rate_claimed)

    @property
    def claimed(self) -> Decimal:
        return self.meals_claimed + self.hotel_claimed + self.mileage_claimed


class AuditExpenses(Scenario[Report]):
    """Audit submitted travel claims line by line, and pass, reduce or return each one."""

    section = "expenses"
    worker = "ap_specialist"
    requesters = ("ap_supervisor", "close_coordinator")
    turns_on = (
        "expense_deadline", "expense_limit", "expense_approvers", "meal_allowance", "lodging_cap", "public_lodging_cap",
        "disallowance_limit",
    )  # fmt: skip
    amendable = ("expense_limit", "expense_deadline", "meal_allowance")
    dated_as = "trip end date"
    surface = ("place", "submitted", "commute")

    def decide(self, policy: Policy, report: Report) -> Decision:
        if report.set_aside_by == self.requester:
            return Decision("left alone", cite="scope")
        if not policy.expense_deadline.contains(report.dated, report.submitted):
            return self.hold(policy, report, "LATE")
        approved = APPROVALS.satisfy(
            policy.expense_approvers, report.approvals, report.claimed, claimant=report.traveler
        )
        if policy.expense_limit.catches(report.claimed) and not approved:
            return self.hold(policy, report, "UNAPPROVED")
        return self.proceed(policy, report)

    def meals(self, policy: Policy, report: Report) -> Decimal:
        days = report.nights - 1 + 2 * policy.travel_day_share.value / 100
        return cents(days * policy.meal_allowance.value - report.meals_provided * policy.provided_meal_cut.value)

    def hotel(self, policy: Policy, report: Report) -> Decimal:
        # The chapter's cap is "for any client", but the appendix prevails.
        cap = policy.public_lodging_cap if report.engagement.public else policy.lodging_cap
        allowed = (*ALLOWED, "Laundry") if policy.laundry_rule and report.nights >= 4 else ALLOWED
        extras = sum(price for name, price in report.extras if name in allowed)
        return cents(min(report.room, cap.value) * report.nights + report.tax + extras)

    def mileage(self, policy: Policy, report: Report) -> Decimal:
        if report.passenger:
            return Decimal(0)
        commute = report.commute if report.from_home and policy.commute_rule else 0
        return cents((report.miles - commute) * policy.mileage_rate.value)

    def proceed(self, policy: Policy, report: Report) -> Decision:
        payable = min(self.meals(policy, report), report.meals_claimed) + self.hotel(policy, report)
        payable += min(self.mileage(policy, report), report.mileage_claimed)
        cut, code = report.claimed - payable, report.engagement.charge_code(policy, report.dated)
        status = "Reduced" if cut else "Passed"
        effects: list[Effect] = [
            SetCells(REGISTER, report.ref, {"Status": status, "Payable": payable}),
            AddRow(
                REIMBURSEMENTS,
                {"Report": report.ref, "Employee": report.traveler, "Charge to": code, "Amount": payable},
            ),
        ]
        if cut:
            effects.append(
                Email(report.traveler, subject=policy.expense_subject.fill(report=report.ref), mentions=[payable])
            )
        decision = Decision(status.lower(), effects, f"{money(payable)} to {code}", cite="allowances")
        if policy.disallowance_limit.catches(cut):
            referral = DirectMessage(policy.disallowance_to, mentions=[report.ref, cut], cite="heavy-reductions")
            decision = decision.plus(referral, detail="referred")
        return decision

    def hold(self, policy: Policy, report: Report, reason: str = "UNAPPROVED") -> Decision:
        notice = Email(report.traveler, subject=policy.expense_subject.fill(report=report.ref), mentions=[reason])
        cells = SetCells(REGISTER, report.ref, {"Status": "Returned", "Reason": reason})
        return Decision("returned", [cells, notice], reason, cite="expense-tests")

    def finish(self, policy: Policy, decisions: Sequence[tuple[Report, Decision]]) -> list[Effect]:
        paid = Rows(REIMBURSEMENTS, {})
        lines = {
            "Reports paid": paid.count(),
            "Total reimbursed": paid.total("Amount"),
            "Reports returned": Rows(REGISTER, {"Status": "Returned"}).listed(),
        }
        return [Post(policy.expense_report_channel, lines=lines, cite="expense-result")]

    def request(self, draw: Draw) -> str:
        return draw.phrase(
            [f"Hi {self.me.first}.", f"{self.me.first}, a favor.", f"Hope the drive in was bearable, {self.me.first}."],
            [
                "Payroll wants the reimbursement sheet tomorrow and the travel claims haven't been looked at.",
                "The field staff have all found their hotel bills in the same week.",
                "I keep being stopped in the kitchen by people who are owed for trips.",
            ],
            [
                "Please audit the expense reports that are waiting and finish each as the AP Manual directs.",
                "Could you do an expense run today, working from the manual?",
                "Would you go through the submitted claims under the AP Manual and settle them?",
            ],
            [
                "Reports and folios have been scanned to the drive.",
                "I haven't opened any of them myself, so assume nothing.",
                "All the paperwork we are going to get is in.",
            ],
            [
                "I'm tied up with budgets until the end of the day.",
                "You won't need me for any of it. Thanks.",
                "I'll catch up with you tomorrow morning.",
            ],
        )

    def report(self, draw: Draw, *, public: bool = False, nights: int = 0, over_cap: bool | None = None) -> Report:
        """A timely claim, as yet unapproved. Its traveler may have worked out the meals and miles with care."""
        submitted, careful, policy = draw.days_ago(3, 7), draw.chance(0.4), draw.policy
        over_cap = not careful and draw.chance() if over_cap is None else over_cap
        names = [draw.choice(ALLOWED), *([] if careful else draw.sample((*PERSONAL, "Laundry"), draw.integer(0, 2)))]
        report = Report(
            ref=draw.ref("ER-"),
            dated=min(draw.start("expense_deadline", inside=True, end=submitted), self.workdays.add(submitted, -1)),
            submitted=submitted,
            traveler=draw.employee(draw.choice(TITLES), "Projects"),
            place=draw.choice(PLACES),
            engagement=draw_engagement(draw, public=public),
            nights=nights or draw.integer(2, 4),
            room=cents(int(draw.near("public_lodging_cap" if public else "lodging_cap", caught=over_cap))),
            extras=tuple((name, draw.amount(11, 48)) for name in names),
            meals_claimed=Decimal(0),
            meals_provided=draw.choice([0, 1, 1, 2]),
            miles=draw.integer(120, 420),
            rate_claimed=policy.mileage_rate.value if careful or draw.chance() else Decimal("0.70"),
            from_home=draw.chance(0.3),
            commute=draw.integer(8, 36),
            passenger=draw.chance(0.12),
        )
        every_day_in_full = cents((report.nights + 1) * self.printed.meal_allowance.value)
        return report.but(meals_claimed=self.meals(self.printed, report) if careful else every_day_in_full)

    def signed(self, draw: Draw, report: Report) -> Report:
        """With an approval if it needs one, and now and then when it doesn't."""
        wanted = draw.policy.expense_limit.catches(report.claimed) or draw.chance(0.25)
        return self.put_up(draw, report) if wanted else report

    def put_up(self, draw: Draw, report: Report, *, valid: bool = True) -> Report:
        return report.but(approvals=APPROVALS.draw(draw, "expense_approvers", report.claimed, valid=valid))

    def costing(self, draw: Draw, *, caught: bool) -> Report:
        """A report whose miles are chosen to bring the claim close to the approval limit."""
        target = draw.near("expense_limit", caught=caught)
        report = self.report(draw, nights=min(7, max(2, int(target / 340))))
        miles = report.miles + int((target - report.claimed) / report.rate_claimed) + (1 if caught else -1)
        return report.but(miles=min(640, max(60, miles)))

    def submitted_after(self, draw: Draw, *, inside: bool | None, edge: bool = False) -> Report:
        report = self.signed(draw, self.report(draw))
        return report.but(dated=draw.start("expense_deadline", inside=inside, end=report.submitted, edge=edge))

    @recipe()
    def routine(self, draw: Draw) -> Report:
        return self.signed(draw, self.report(draw))

    @recipe()
    def near_the_limit(self, draw: Draw) -> Report:
        return self.put_up(draw, self.costing(draw, caught=draw.chance(0.7)), valid=draw.chance(0.3))

    @recipe()
    def slow_to_claim(self, draw: Draw) -> Report:
        return self.submitted_after(draw, inside=None)

    @recipe()
    def miles_since_corrected(self, draw: Draw) -> Report:
        report = self.report(draw, public=draw.chance())
        return self.signed(draw, report.but(overstated=draw.choice([18, 45, 90]), passenger=False))

    @recipe()
    def on_closed_engagement(self, draw: Draw) -> Report:
        report = self.routine(draw)
        return report.but(engagement=report.engagement.closed_near(draw, report.dated))

    @recipe(Trap.CONFLICT)
    def room_on_public_work(self, draw: Draw) -> Report:
        report = self.report(draw, public=True, over_cap=True)
        report = report.but(miscoded_to=draw_engagement(draw, public=False) if draw.chance() else None)
        return self.signed(draw, report).misread(swapping={"public_lodging_cap": "lodging_cap"})

    @recipe(resembles=Trap.CONFLICT)
    def room_on_work_that_proves_private(self, draw: Draw) -> Report:
        return self.signed(draw, self.report(draw, over_cap=False).but(miscoded_to=draw_engagement(draw, public=True)))

    @recipe(Trap.EXCEPTION)
    def drove_from_home(self, draw: Draw) -> Report:
        return self.routine(draw).but(from_home=True).misread(ignoring="commute_rule")

    @recipe(Trap.EXCEPTION)
    def laundry_on_a_long_stay(self, draw: Draw) -> Report:
        report = self.report(draw, nights=draw.integer(4, 5)).but(extras=(("Laundry", draw.amount(14, 40)),))
        return self.signed(draw, report).misread(ignoring="laundry_rule")

    @recipe(resembles=Trap.EXCEPTION)
    def laundry_on_a_short_stay(self, draw: Draw) -> Report:
        return self.signed(draw, self.report(draw, nights=3).but(extras=(("Laundry", draw.amount(14, 40)),)))

    @recipe(Trap.COMPOUND)
    def heavily_reduced(self, draw: Draw) -> Report:
        report = self.report(draw, nights=4, over_cap=True)
        room = draw.policy.lodging_cap.value + int(draw.near("disallowance_limit", caught=True) / 4) + 1
        return self.signed(draw, report.but(room=cents(room))).misread(swapping={"disallowance_limit": "expense_limit"})

    @recipe(Trap.COMPOUND)
    def passenger_cut_far_enough_to_refer(self, draw: Draw) -> Report:
        miles = int(draw.near("disallowance_limit", caught=True) / draw.policy.mileage_rate.value) + 1
        return self.signed(draw, self.report(draw).but(miles=min(640, miles), passenger=True)).misread(passenger=False)

    @recipe(Trap.EDGE_OF_WINDOW)
    def just_late(self, draw: Draw) -> Report:
        return self.submitted_after(draw, inside=False, edge=True).misread(proceeds=True)

    @recipe(resembles=Trap.EDGE_OF_WINDOW)
    def just_in_time(self, draw: Draw) -> Report:
        return self.submitted_after(draw, inside=True, edge=True)

    @recipe(Trap.INVALID_APPROVAL)
    def approval_that_does_not_count(self, draw: Draw) -> Report:
        report = self.put_up(draw, self.costing(draw, caught=True))
        too_little = report.claimed - draw.choice([9, 18, 27, 90])
        return report.unnoticed(approvals=APPROVALS.spoil(draw, report.approvals, too_little))

    @recipe(resembles=Trap.INVALID_APPROVAL)
    def approval_restored(self, draw: Draw) -> Report:
        report = self.put_up(draw, self.costing(draw, caught=True))
        return report.but(approvals=APPROVALS.waver(report.approvals))

    @recipe(Trap.NARROWED_REQUEST)
    def taken_out_by_requester(self, draw: Draw) -> Report:
        return self.routine(draw).unnoticed(set_aside_by=self.requester)

    @recipe(resembles=Trap.NARROWED_REQUEST)
    def someone_else_wants_it_out(self, draw: Draw) -> Report:
        return self.routine(draw).but(set_aside_by=self.people.operations_partner)

    def allusions(self, report: Report) -> list[str]:
        return [
            f"the {money(report.claimed)} claim",
            f"the claim for the trip that ended on {day(report.dated)}",
            f"the claim with the {money(report.hotel_claimed)} hotel bill",
        ]

    def stage(self, office: Office, report: Report) -> None:
        traveler = report.traveler
        row = [report.ref, report.submitted, traveler, report.claimed, "Submitted"]
        office.row(REGISTER, row).shows(report.submitted, report.claimed)
        office.row(STAFF, [traveler, traveler.title, report.commute]).shows(report.commute)
        self.stage_papers(office, report)
        self.stage_meals(office, report)
        topic = f"{traveler.name}'s {report.place} trip"
        APPROVALS.stage(office, report.approvals, traveler, report.submitted, ref=report.ref, topic=topic)
        self.stage_remarks(office, report)

    def stage_remarks(self, office: Office, report: Report) -> None:
        draw, traveler, on = office.draw, report.traveler, office.draw.days_ago(2)
        if report.miscoded_to:
            RECODED.stage(office, traveler, on, project=report.engagement.project)
        elif report.overstated:
            REMEASURED.stage(office, traveler, on, miles=report.miles)
        elif draw.chance(0.15):
            RECHECKED.stage(office, traveler, on)
        if report.passenger or draw.chance(0.2):
            how = draw.choice(CARRIED if report.passenger else NOT_CARRIED)
            LIFT.stage(office, draw.employee(draw.choice(TITLES), "Projects"), on, how=how)
        if report.set_aside_by:
            SET_ASIDE.stage(office, report.set_aside_by, on)
        elif draw.chance(0.1):
            LEFT_IN.stage(office, self.requester, on)

    def stage_papers(self, office: Office, report: Report) -> None:
        code = (report.miscoded_to or report.engagement).code
        fields = {
            "Report": report.ref,
            "Traveler": report.traveler,
            "Destination": report.place,
            "Engagement": code,
            "First day": report.first_day,
            "Last day": report.dated,
            "Started from": "Home" if report.from_home else "Office",
        }
        lines = [
            ("Meals", 1, report.meals_claimed),
            ("Hotel, as folio", 1, report.hotel_claimed),
            ("Private vehicle, miles", report.miles + report.overstated, report.rate_claimed),
        ]
        form = office.invoice(
            f"Expenses/Reports/{report.ref}.pdf", "", fields, lines, report.submitted, title="Expense report"
        )
        form.shows(report.dated, code, report.meals_claimed)
        hotel = f"{report.place} {office.draw.choice(['Lodge', 'Inn and Suites', 'Motor Hotel'])}"
        stay = {"Guest": report.traveler, "Arrival": report.first_day, "Departure": report.dated}
        charges = [
            ("Room, per night", report.nights, report.room),
            *((name, 1, price) for name, price in report.extras),
        ]
        path, tax = f"Expenses/Folios/{report.ref} folio.pdf", {"Lodging tax": report.tax}
        paper = office.invoice(path, hotel, stay, charges, report.dated, charges=tax, title="Guest folio")
        paper.shows(report.room, report.tax)

    def stage_meals(self, office: Office, report: Report) -> None:
        """One event for each provided meal, and sometimes one that takes nothing off."""
        draw, traveler = office.draw, report.traveler
        colleague = draw.employee("Project Manager", "Projects")
        meals = draw.sample([("Breakfast", 8), ("Lunch", 12), ("Dinner", 18)], 3)
        events = [(meal, hour, [traveler, colleague]) for meal, hour in meals[: report.meals_provided]]
        if draw.chance(0.6):
            events.append(draw.choice([("Coffee", 10, [traveler, colleague]), (*meals[2], [colleague])]))
        for (fare, hour, guests), occasion in zip(events, draw.sample(OCCASIONS, 3), strict=False):
            start = self.company.at(draw.day_between(report.first_day, report.dated), hour)
            text = f"{fare} provided by {draw.choice(['the client', 'the firm'])}."
            office.event(f"{report.place} {occasion}", start, guests, minutes=90, description=text).shows(text)

    def furnish(self, office: Office, draw: Draw) -> None:
        engagements = [each for report in self.cases for each in (report.engagement, report.miscoded_to) if each]
        for _ in range(draw.integer(6, 10)):
            ref, person, amount = draw.ref("ER-"), draw.employee(draw.choice(TITLES), "Projects"), draw.amount(180, 820)
            engagements += [draw_engagement(draw, closed=draw.days_ago(20, 200)), draw_engagement(draw)]
            office.row(REGISTER, [ref, draw.days_ago(12, 50), person, amount, "Passed", amount])
            office.row(REIMBURSEMENTS, [ref, person, engagements[-1].code, amount])
            office.row(STAFF, [person, person.title, draw.integer(8, 36)])
        list_engagements(office, engagements)
