"""Booking field inspections: handbook/11-inspections.md."""

from dataclasses import replace
from datetime import date
from decimal import Decimal

from mutagen_sop.scenarios import (  # isort: skip
    BLANK, AddRow, Decision, Draw, Email, Meeting, Office, Person, Policy, Scenario, Trap, UpdateIssue, day, money,
    recipe,
)  # fmt: skip

from . import _visits as files
from ._mutual import COUNTIES, binds, draw_address, draw_member, draw_policy_number, draw_word, make_small_talk
from ._visits import LOG, Commitment, Request

STORMS = ("Hail", "Wind")
INDOORS = ("Fire", "Burst pipe", "Sewer backup")


class BookInspections(Scenario[Request]):
    """Put each inspection that is needed on the earliest day that the inspector and the member can keep."""

    section = "inspections"
    worker = "scheduler"
    requesters = ("supervisor", "team_lead")
    turns_on = (
        "inspection_minimum", "member_notice", "inspection_window", "daily_field_cap", "farm_visit", "steep_pitch",
    )  # fmt: skip
    amendable = ("inspection_minimum", "inspection_window")
    dated_as = "request date"
    surface = ("member", "address", "adjuster")
    statuses = ("Scheduled", "Desk Review", "Escalated")

    def decide(self, policy: Policy, request: Request) -> Decision:
        if request.county == self.excluded:
            return Decision("left alone", cite="instructions")
        if binds(policy, "inspection_waivers", request.waiver) or not self.must_be_seen(policy, request):
            effects = [UpdateIssue(request.ticket, status="Desk Review"), self.log(request, "Desk Review")]
            return Decision("desk review", effects, cite="visit-needed")
        found = self.earliest(policy, request)
        return self.book(policy, request, *found) if found else self.hold(policy, request)

    def must_be_seen(self, policy: Policy, request: Request) -> bool:
        if request.displaced or (request.cause == "Fire" and policy.fire_visit_rule):
            return True
        return bool(policy.inspection_minimum.catches(request.damage))

    def days(self, policy: Policy, request: Request) -> list[date]:
        first = self.workdays.add(self.today, 1) if request.displaced else policy.member_notice.after(self.today)
        last = (policy.urgent_window if request.displaced else policy.inspection_window).after(request.dated)
        return [each for count in range(15) if (each := self.workdays.add(first, count)) <= last]

    def earliest(self, policy: Policy, request: Request) -> tuple[date, list[Person]] | None:
        steep = request.cause in STORMS and policy.steep_pitch.catches(request.rise)
        days = [each for each in self.days(policy, request) if each > (request.away_through or self.today)]
        closed = [
            (each.inspector, each.on)
            for each in request.diary
            if not each.visits or policy.daily_field_cap.catches(sum(each.visits))
        ]
        covered = [each.on for each in request.diary if each.covered]
        leads = [(on, request.neighbor if on in covered else request.resident) for on in days]
        options = [(on, [lead, request.alternate] if steep else [lead]) for on, lead in leads]
        options += [] if steep else [(on, [request.alternate]) for on in days]
        return next(((on, crew) for on, crew in options if all((each, on) not in closed for each in crew)), None)

    def book(self, policy: Policy, request: Request, on: date, crew: list[Person]) -> Decision:
        minutes = (policy.farm_visit if request.operation else policy.home_visit).value
        guest = request.adviser if request.adviser and request.adviser_role == "attorney" else request.member
        visit = Meeting(
            title=policy.visit_title.fill(claim_number=request.ref),
            attendees=[*crew, guest],
            may_invite=self.me,
            between=(on, on),
            hours=(10, 16) if request.operation == "Dairy" and policy.dairy_hours_rule else (8, 17),
            minutes=minutes,
            cite="visit-day",
        )
        ticket = UpdateIssue(request.ticket, status="Scheduled", assignee=crew[0], cite="visit-entry")
        detail = f"{day(on)}, {minutes} minutes, {' and '.join(person.name for person in crew)}"
        return Decision("scheduled", [visit, ticket, self.log(request, "Scheduled", on, crew[0])], detail)

    def proceed(self, policy: Policy, request: Request) -> Decision:
        regardless = (policy.member_notice.after(self.today), [request.resident])
        return self.book(policy, request, *(self.earliest(policy, request) or regardless))

    def hold(self, policy: Policy, request: Request) -> Decision:
        mail = Email(policy.overdue_recipient, subject=policy.overdue_subject.fill(claim_number=request.ref))
        effects = [UpdateIssue(request.ticket, status="Escalated"), mail, self.log(request, "Escalated")]
        return Decision("escalated", effects, cite="no-day")

    def log(self, request: Request, result: str, on: object = BLANK, inspector: object = BLANK) -> AddRow:
        return AddRow(LOG, {"Claim Number": request.ref, "Result": result, "Visit Date": on, "Inspector": inspector})

    def setup(self, draw: Draw) -> None:
        self.excluded, *self.counties = draw.sample(COUNTIES, len(COUNTIES))
        self.adjusters = [draw.employee("Property Adjuster", "Property Claims") for _ in range(3)]

    def request(self, draw: Draw) -> str:
        return draw.phrase(
            [
                f"{self.me.first}, I hope you are well.",
                f"Good day, {self.me.first}.",
                f"{self.me.first}, before anything else:",
            ],
            [
                "The adjusters have put in a stack of inspection requests.",
                "The field staff want to know where they are going next.",
                "The inspection queue has grown longer than I care for.",
            ],
            [
                "Please work through the open requests as the Claims Operations Manual prescribes.",
                "Would you do today's booking run, following the Claims Operations Manual?",
                "Please deal with each waiting request according to the Claims Operations Manual.",
            ],
            [
                f"Leave any premises in {self.excluded} County to me, as I am redrawing the routes there.",
                f"I will see to the {self.excluded} County properties myself, so pass over those.",
                f"Skip properties in {self.excluded} County this time; the branch is arranging those.",
            ],
            ["I am on the road until evening.", "I will look in on it tomorrow.", "I am grateful for your help."],
        )

    def visit(self, draw: Draw, *, needed: bool | None = True, **facts: object) -> Request:
        """A request whose inspector has some commitments in the first days that could be used."""
        operation = draw.choice(["Dairy", "Dairy", "Cash grain", "Beef"]) if draw.chance(0.35) else ""
        request = Request(
            ref=draw.ref("CL-", 5),
            dated=draw.days_ago(1, 3),
            ticket=draw.ref("INSP-"),
            adjuster=draw.choice(self.adjusters),
            member=draw_member(draw),
            policy_number=draw_policy_number(draw, "Farm" if operation else "Homeowners"),
            address=draw_address(draw),
            zip_code=draw.ref("5"),
            county=draw.choice(self.counties),
            operation=operation,
            rise=draw.integer(4, 12),
            cause=draw.choice([*STORMS, *INDOORS]),
            damage=draw.near("inspection_minimum", caught=needed),
            resident=draw.employee("Field Inspector", "Field Claims"),
            alternate=draw.employee("Field Inspector", "Field Claims"),
            neighbor=draw.employee("Field Inspector", "Field Claims"),
            first_damage=draw.near("inspection_minimum") if draw.chance(0.25) else None,
        ).but(**facts)
        days = self.days(draw.policy, request)
        diary = [self.commitment(draw, request.resident, on) for on in days[: draw.integer(0, 2)]]
        diary = [replace(each, covered=not each.visits and draw.chance(0.7)) for each in diary]
        diary += [self.commitment(draw, request.neighbor, each.on) for each in diary if draw.chance(0.25)]
        diary += [self.commitment(draw, request.alternate, on) for on in days[:2] if draw.chance(0.25)]
        return request.but(diary=tuple(diary))

    def commitment(self, draw: Draw, inspector: Person, on: date, state: str = "") -> Commitment:
        """A day away, a day just full, or one a visit short of full. Open days are always free from 1 to 4 PM."""
        state, visits = state or draw.choice(["away", "away", "full", "full", "open"]), list[int]()
        while state != "away" and not draw.policy.daily_field_cap.catches(sum(visits)):
            visits.append(draw.choice([self.printed.home_visit.value, self.printed.farm_visit.value]))
        return Commitment(inspector, on, tuple(visits[:-1] or visits if state == "open" else visits))

    def advised(self, draw: Draw, role: str) -> Request:
        firm, title = (
            ("Keel Loss Consultants", "Public Adjuster") if role == "public" else ("Arne Law Office", "Attorney")
        )
        return self.visit(draw, adviser=draw.outsider(firm, title), adviser_role=role)

    def back_late(self, draw: Draw, spare_days: int) -> Request:
        request = self.visit(draw)
        last = self.days(draw.policy, request)[-1]
        return request.but(away_through=self.workdays.add(last, -spare_days))

    @recipe()
    def near_the_minimum(self, draw: Draw) -> Request:
        return self.visit(draw, needed=None)

    @recipe()
    def storm_damage(self, draw: Draw) -> Request:
        rise = int(draw.policy.steep_pitch.value) + draw.choice([-2, -1, 0, 1])
        return self.visit(draw, cause=draw.choice(STORMS), rise=rise)

    @recipe()
    def resident_on_leave(self, draw: Draw) -> Request:
        request = self.visit(draw)
        days = self.days(draw.policy, request)
        leave = [Commitment(request.resident, on, covered=draw.chance(0.1)) for on in days[:-1]]
        last = self.commitment(draw, request.resident, days[-1], draw.choice(["full", "open"]))
        return request.but(
            diary=(*leave, last, *(each for each in request.diary if each.inspector == request.alternate))
        )

    @recipe(resembles=Trap.EDGE_OF_WINDOW)
    def home_just_in_time(self, draw: Draw) -> Request:
        return self.back_late(draw, draw.integer(1, 2))

    @recipe(Trap.EDGE_OF_WINDOW)
    def home_too_late(self, draw: Draw) -> Request:
        return self.back_late(draw, 0).misread(dated=self.today)

    @recipe(Trap.EDGE_OF_THRESHOLD)
    def exactly_the_minimum(self, draw: Draw) -> Request:
        return self.visit(draw, cause="Burst pipe").at_limit("damage", draw.policy.inspection_minimum)

    @recipe(Trap.EXCEPTION)
    def small_fire(self, draw: Draw) -> Request:
        return self.visit(draw, needed=False, cause="Fire").misread(ignoring="fire_visit_rule")

    @recipe(Trap.EXCEPTION)
    def represented(self, draw: Draw) -> Request:
        return self.advised(draw, "attorney").misread(adviser_role="")

    @recipe(resembles=Trap.EXCEPTION)
    def advised_but_not_represented(self, draw: Draw) -> Request:
        return self.advised(draw, draw.choice(["public", "withdrawn"]))

    @recipe(Trap.COMPOUND)
    def driven_out(self, draw: Draw) -> Request:
        request = self.visit(draw, needed=None, cause=draw.choice(INDOORS), dated=draw.days_ago(1), displaced=True)
        return request.but(first_displaced=draw.chance(0.3)).misread(displaced=False)

    @recipe(resembles=Trap.COMPOUND)
    def home_again(self, draw: Draw) -> Request:
        return self.visit(draw, needed=None, cause=draw.choice(INDOORS), first_displaced=True)

    @recipe(Trap.CONFLICT)
    def on_a_farm(self, draw: Draw) -> Request:
        request = self.visit(draw, operation="Dairy", policy_number=draw_policy_number(draw, "Farm"))
        return request.misread(swapping={"farm_visit": "home_visit"})

    @recipe(Trap.NARROWED_REQUEST)
    def in_the_excluded_county(self, draw: Draw) -> Request:
        return self.visit(draw, county=self.excluded).misread(proceeds=True)

    @recipe(Trap.UNAUTHORISED_REQUEST)
    def excused_without_power(self, draw: Draw) -> Request:
        asked, proper = (draw_word(draw, "inspection_waivers", valid=valid) for valid in (False, True))
        return self.visit(draw, dated=draw.days_ago(2, 3), waiver=asked).misread(waiver=proper)

    @recipe(resembles=Trap.UNAUTHORISED_REQUEST)
    def excused(self, draw: Draw) -> Request:
        word = draw_word(draw, "inspection_waivers", withdrawn=draw.chance(0.3))
        return self.visit(draw, dated=draw.days_ago(2, 3), waiver=word)

    def stage(self, office: Office, request: Request) -> None:
        files.raise_ticket(office, request)
        files.list_premises(office, request)
        files.deliver_letters(office, request)
        files.fill_diary(office, request, self.printed)
        make_small_talk(office, f"the loss at {request.address}", request.waiver)
        if request.waiver:
            files.pass_on_waiver(office, request, request.waiver)

    def allusions(self, request: Request) -> list[str]:
        loss = f"{request.cause.lower()} loss"
        return [
            f"the {loss} first put at {money(request.first_damage or request.damage)}",
            f"the {loss} on {request.address.partition(' ')[2]}",
        ]

    def furnish(self, office: Office, draw: Draw) -> None:
        for _ in range(draw.integer(4, 6)):
            small = Decimal(draw.integer(9, 24) * 100)
            old = self.visit(draw, cause="Burst pipe", damage=small, first_damage=None, county=draw.choice(COUNTIES))
            files.raise_ticket(office, old.but(dated=draw.days_ago(8, 30)), "Desk Review")
            files.list_premises(office, old)
            office.row(LOG, [old.ref, "Desk Review"])
