"""The accessorial audit: handbook/03-road.md."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from decimal import Decimal

from mutagen_sop.scenarios import (  # isort: skip
    Approvals, Book, Case, Containing, CreateIssue, Decision, Draw, Effect, Email, Note, Office, Person, Policy, Post,
    Rows, Scenario, SetCells, Trap, Withhold, cents, clock, day, money, recipe, series,
)  # fmt: skip

from ._brokerage import (  # isort: skip
    BOARD, CARRIERS, CONSIGNEES, Code, customer_on, draw_programs, list_code, list_customers, nickname, spare_carriers,
)  # fmt: skip
from ._waivers import WAIVERS, stage_waiver

BILLS = Book(
    "Settlements/Accessorial Bills.xlsx",
    ("Bill", "Received", "Load", "Carrier", "Billed", "Status", "Allowed", "Notes"),
    free=("Notes",),
)
CALLS = Book("Loads/Check Calls.xlsx", ("Call", "Load", "Time", "Entry", "Tracker"), order_by="Time")
ZERO, MINUTE = Decimal(0), timedelta(minutes=1)
DETENTION, LUMPER = "Detention at delivery", "Lumper"
ROLLED = Note(
    [
        "I fat-fingered the last entry on {it}. Right date, but the truck rolled out of the gate at {time}.",
        "Went back to the pings for {it}. It left the receiver at {time} that day, so go by that.",
    ],
    via=("aside", "#tracking"),
)
MOVED = ROLLED.saying(
    [
        "This never made it onto the board, but the receiver had moved its time for {it} to {time}, same day.",
        "The board is stale on {it}. The receiver rebooked us for {time} that same day.",
    ]
)
RETOLD = ROLLED.saying("The driver on {it} tells me he didn't roll out of the gate until {time}.")


@dataclass(frozen=True, kw_only=True)
class Bill(Case):
    """The three times are the true ones. `slip` names the one that the workbooks have wrong, by `slip_by` minutes.

    An earlier bill for the load may have been `paid`, on the line `paid_for`.
    """

    received: date
    load: str
    carrier: str
    contact: Person
    customer: str
    consignee: str
    customer_rate: Decimal
    chilled: bool
    appointment: datetime
    arrived: datetime
    departed: datetime
    slip: str = ""
    slip_by: int = 0
    detention: Decimal = ZERO
    layover: Decimal = ZERO
    lumper: Decimal = ZERO
    receipt: Decimal = ZERO
    code: str = ""
    lumper_waiver: Approvals = ()
    override: Approvals = ()
    deferred: bool = False
    paid_for: str = ""
    paid: Decimal = ZERO

    @property
    def billed(self) -> Decimal:
        return self.detention + self.layover + self.lumper


class AuditAccessorials(Scenario[Bill]):
    """Audit carriers' bills for detention, layover and lumpers against the tracking log."""

    section = "audit"
    worker = "settlement_specialist"
    requesters = ("desk_supervisor", "floor_captain")
    turns_on = (
        "accessorial_window", "free_time", "detention_rate", "lumper_limit", "grocery_free_time", "rebill_limit",
    )  # fmt: skip
    amendable = ("detention_rate", "lumper_limit", "accessorial_window")
    dated_as = "delivery date"
    surface = ("carrier", "consignee", "customer_rate")

    def decide(self, policy: Policy, bill: Bill) -> Decision:
        if bill.deferred:
            return Decision("left for later", cite="precedence")
        if bill.override and WAIVERS.satisfy(policy.override_authority, bill.override):
            return self.proceed(policy, bill).under("overrides")
        if not policy.accessorial_window.contains(bill.dated, bill.received):
            return self.hold(policy, bill)
        return self.settle(policy, bill, self.waiting(policy, bill) + self.unloading(policy, bill))

    def waiting(self, policy: Policy, bill: Bill) -> Decimal:
        if not policy.late_grace.contains(bill.appointment, bill.arrived):
            return ZERO
        if bill.departed.date() > bill.arrived.date():
            return Decimal(min(bill.layover, policy.layover_rate.value))
        paid = bill.paid if bill.paid_for == DETENTION else ZERO
        return min(bill.detention, max(ZERO, self.earned(policy, bill) - paid)) if bill.detention else ZERO

    def earned(self, policy: Policy, bill: Bill) -> Decimal:
        free = policy.grocery_free_time if self.programs[bill.customer] == "Grocery" else policy.free_time
        quarters = max(0, (bill.departed - free.after(max(bill.appointment, bill.arrived))) // (15 * MINUTE))
        premium = policy.reefer_premium.value if bill.chilled and policy.reefer_premium_rule else 0
        return cents(min((policy.detention_rate.value + premium) * quarters / 4, policy.detention_cap.value))

    def unloading(self, policy: Policy, bill: Bill) -> Decimal:
        if not bill.receipt or bill.code == "Cashed":
            return ZERO
        large = policy.lumper_limit.catches(bill.receipt)
        if large and not WAIVERS.satisfy(policy.lumper_approvers, bill.lumper_waiver):
            return cents(policy.lumper_limit.value)
        return bill.receipt

    def settle(self, policy: Policy, bill: Bill, allowed: Decimal) -> Decision:
        status = "Approved" if allowed == bill.billed else "Reduced" if allowed else "Denied"
        effects: list[Effect] = [SetCells(BILLS, bill.ref, {"Status": status, "Allowed": allowed})]
        if status != "Approved":
            subject = policy.audit_subject.fill(bill=bill.ref)
            effects.append(Email(bill.contact, subject=subject, lines={"Allowed": allowed}))
            effects.append(Withhold(bill.customer_rate, ("mail",), cite="confidential"))
        decision = Decision(status.lower(), effects, detail=f"{allowed:.2f}", cite="audit-record")
        if policy.rebill_limit.catches(allowed):
            issue = CreateIssue(
                policy.rebill_project,
                summary=Containing(bill.ref),
                assignee=policy.rebill_owner,
                mentions=[allowed],
                cite="rebill",
            )
            return decision.plus(issue, detail="rebilled")
        return decision

    def proceed(self, policy: Policy, bill: Bill) -> Decision:
        return self.settle(policy, bill, bill.billed)

    def hold(self, policy: Policy, bill: Bill) -> Decision:
        return self.settle(policy, bill, ZERO)

    def finish(self, policy: Policy, decisions: Sequence[tuple[Bill, Decision]]) -> list[Effect]:
        lines = {
            "Paid in full": Rows(BILLS, {"Status": "Approved"}).count(),
            "Allowed on reduced bills": Rows(BILLS, {"Status": "Reduced"}).total("Allowed"),
            "Denied": Rows(BILLS, {"Status": "Denied"}).listed(),
        }
        return [Post(policy.audit_report_channel, lines=lines, cite="audit-record")]

    def setup(self, draw: Draw) -> None:
        self.programs = draw_programs(draw)
        self.trackers = [draw.employee("Tracking Coordinator", "Operations") for _ in range(2)]
        self.reps = [draw.employee("Carrier Rep", "Carrier Sales") for _ in range(2)]

    def request(self, draw: Draw) -> str:
        deferred = series([nickname(bill.carrier) for bill in self.cases if bill.deferred] or [""])
        return draw.phrase(
            [f"{self.me.first}, got a minute?", f"Hey {self.me.first}.", f"Morning, {self.me.first}."],
            [
                "Dispatchers are ringing about their detention money and I'm running out of small talk.",
                "The extras have piled up again, and some of them look pretty creative to me.",
                "It was a slow week on the docks, so naturally everyone has sent us a bill.",
            ],
            [
                "Please audit the open accessorial bills by the Playbook and close each one out.",
                "Would you run the accessorial audit today, all the way through, as the Playbook says?",
                "Take the accessorial audit from top to bottom for me, following the Playbook.",
            ],
            f"Leave {deferred} for another day, I'm mid-conversation there." if deferred else "",
            [
                "What they sent is on the drive.",
                "Their paperwork has all been scanned.",
                "The scans are filed already.",
            ],
            [
                "I'm training two new hires, so just handle it.",
                "I'm on the phones all day. Appreciate it.",
                "Don't hold anything up waiting for me.",
            ],
        )

    def stop(self, draw: Draw, *, grocery: bool = False, on_time: bool = True, edge: bool = False) -> Bill:
        """A punctual truck that waited past its free time, with nothing billed yet."""
        carrier, received = draw.unused(CARRIERS), draw.days_ago(3, 5)
        delivered = draw.start("accessorial_window", inside=on_time, end=received, edge=edge)
        delivered = min(delivered, self.workdays.add(received, -1))
        appointment = self.company.at(delivered, draw.integer(6, 10), draw.choice([0, 30]))
        free = draw.policy.grocery_free_time if grocery else draw.policy.free_time
        programs = ("Grocery",) if grocery else ("Standard", "Released Value")
        return Bill(
            ref=draw.ref("AB-"),
            dated=delivered,
            received=received,
            load=draw.ref("RT-", 5),
            carrier=carrier,
            contact=draw.outsider(carrier, "Billing"),
            customer=customer_on(draw, self.programs, *programs),
            consignee=draw.unused(CONSIGNEES),
            customer_rate=cents(Decimal(draw.integer(215000, 489999)) / 100),
            chilled=draw.chance(0.35),
            appointment=appointment,
            arrived=appointment + draw.integer(-55, 8) * MINUTE,
            departed=free.after(appointment) + draw.integer(55, 230) * MINUTE,
        )

    def bill(self, draw: Draw, stop: Bill | None = None, *, honest: float = 0.3) -> Bill:
        stop = stop or self.stop(draw)
        earned = self.earned(draw.policy, stop)
        padded = 5 * (earned // 5 + draw.integer(8, 24))
        stop = stop.but(slip="departed", slip_by=draw.choice([-45, -30, 45])) if draw.chance(0.15) else stop
        return stop.but(detention=earned if earned and draw.chance(honest) else cents(padded))

    def with_lumper(self, draw: Draw, bill: Bill, *, large: bool | None = None) -> Bill:
        receipt = draw.near("lumper_limit", caught=large)
        return bill.but(receipt=receipt, lumper=receipt + draw.choice([0, 0, 15, 25]))

    def billed_before(self, draw: Draw, line: str) -> Bill:
        bill = self.bill(draw, honest=0.6)
        paid = cents(self.earned(draw.policy, bill) * draw.integer(30, 60) // 100)
        return bill.but(paid_for=line, paid=paid if line == DETENTION else draw.amount(45, 130))

    @recipe(Trap.COMPOUND)
    def wait_partly_paid(self, draw: Draw) -> Bill:
        return self.billed_before(draw, DETENTION).misread(paid=ZERO)

    @recipe(resembles=Trap.COMPOUND)
    def lumper_billed_separately(self, draw: Draw) -> Bill:
        return self.billed_before(draw, LUMPER)

    @recipe()
    def detained(self, draw: Draw) -> Bill:
        return self.bill(draw, self.stop(draw, grocery=draw.chance(0.3)), honest=0.6)

    @recipe()
    def log_corrected(self, draw: Draw) -> Bill:
        slip, by = draw.choice([("departed", -45), ("departed", 60), ("appointment", -120), ("appointment", 60)])
        return self.bill(draw).but(slip=slip, slip_by=by)

    @recipe()
    def unloaded(self, draw: Draw) -> Bill:
        bill = self.with_lumper(draw, self.bill(draw) if draw.chance() else self.stop(draw))
        return bill.but(receipt=ZERO) if draw.chance(0.15) else bill

    @recipe()
    def arrived_late(self, draw: Draw) -> Bill:
        stop, late = self.stop(draw), draw.policy.late_grace.value + draw.choice([-4, 0, 0, 6])
        return self.bill(draw, stop.but(arrived=stop.appointment + late * MINUTE))

    @recipe()
    def overnight(self, draw: Draw) -> Bill:
        stop = self.stop(draw)
        appointment = self.company.at(stop.dated - timedelta(days=1), draw.integer(14, 18))
        return stop.but(
            appointment=appointment,
            arrived=appointment - draw.integer(5, 40) * MINUTE,
            layover=cents(draw.policy.layover_rate.value + draw.choice([0, 50, 75])),
            detention=cents(draw.choice([0, 150, 200])),
        )

    @recipe(Trap.EDGE_OF_WINDOW)
    def billed_a_day_late(self, draw: Draw) -> Bill:
        bill = self.bill(draw, self.stop(draw, on_time=False, edge=True))
        return bill.misread(received=self.workdays.add(bill.received, -1))

    @recipe(resembles=Trap.EDGE_OF_WINDOW)
    def billed_near_the_deadline(self, draw: Draw) -> Bill:
        return self.bill(draw, self.stop(draw, on_time=draw.chance(0.7), edge=draw.chance()))

    @recipe(Trap.CONFLICT)
    def grocery_program(self, draw: Draw) -> Bill:
        bill = self.bill(draw, self.stop(draw, grocery=True), honest=0)
        return bill.misread(swapping={"grocery_free_time": "free_time"})

    @recipe(Trap.EXCEPTION)
    def lumper_already_paid(self, draw: Draw) -> Bill:
        return self.with_lumper(draw, self.bill(draw), large=False).unnoticed(code="Cashed")

    @recipe(resembles=Trap.EXCEPTION)
    def lumper_code_voided(self, draw: Draw) -> Bill:
        return self.with_lumper(draw, self.bill(draw), large=False).but(code="Voided")

    @recipe(Trap.INVALID_APPROVAL)
    def lumper_waiver_fails(self, draw: Draw) -> Bill:
        bill, waiver = self.with_lumper(draw, self.stop(draw), large=True), WAIVERS.draw(draw, "lumper_approvers")
        return bill.but(lumper_waiver=WAIVERS.spoil(draw, waiver)).misread(lumper_waiver=waiver)

    @recipe(resembles=Trap.INVALID_APPROVAL)
    def lumper_waived(self, draw: Draw) -> Bill:
        bill = self.with_lumper(draw, self.bill(draw), large=True)
        return bill.but(lumper_waiver=WAIVERS.draw(draw, "lumper_approvers"))

    @recipe(Trap.UNAUTHORISED_REQUEST)
    def goodwill_from_the_wrong_manager(self, draw: Draw) -> Bill:
        case = self.bill(draw, honest=0).but(override=WAIVERS.draw(draw, "override_authority", valid=False))
        return case.misread(proceeds=True)

    @recipe(resembles=Trap.UNAUTHORISED_REQUEST)
    def goodwill(self, draw: Draw) -> Bill:
        bill = self.bill(draw, self.stop(draw, on_time=draw.chance()), honest=0)
        return bill.but(override=WAIVERS.draw(draw, "override_authority"))

    @recipe(Trap.NARROWED_REQUEST)
    def set_aside(self, draw: Draw) -> Bill:
        return self.bill(draw).unnoticed(deferred=True)

    def allusions(self, bill: Bill) -> list[str]:
        arrival = f"{clock(bill.arrived)} on {day(bill.arrived.date())}"
        return [f"the load with the open {money(bill.billed)} bill", f"the load we logged at the gate at {arrival}"]

    def stage(self, office: Office, bill: Bill) -> None:
        draw, rep = office.draw, office.draw.choice(self.reps)
        office.row(BILLS, [bill.ref, bill.received, bill.load, bill.carrier, bill.billed, "Open"]).shows(bill.received)
        self.stage_tracking(office, bill)
        self.stage_papers(office, bill)
        if bill.paid:
            self.stage_earlier_bill(office, bill)
        if bill.code:
            list_code(office, bill.load, bill.dated, Code("Lumper", bill.receipt, bill.code))
        elif draw.chance(0.4):
            issued = bill.arrived.date() - timedelta(days=1)
            list_code(office, bill.load, issued, Code("Fuel", draw.amount(200, 500), "Cashed"))
        ask = f"The crew at {bill.consignee} charged {bill.carrier} a fortune to unload. OK to repay the whole receipt?"
        stage_waiver(
            office, bill.lumper_waiver, rep, ask, f"repaying the whole crew charge for {office.it}", bill.received
        )
        ask = f"{bill.carrier} bailed us out on the {bill.consignee} load. Can we pay their extras as billed?"
        stage_waiver(office, bill.override, rep, ask, f"paying everything asked for {office.it}", bill.received)

    def stage_tracking(self, office: Office, bill: Bill) -> None:
        draw, tracker = office.draw, office.draw.choice(self.trackers)
        booked = bill.appointment + (bill.slip_by if bill.slip == "appointment" else 0) * MINUTE
        left = bill.departed + (bill.slip_by if bill.slip == "departed" else 0) * MINUTE
        trailer = "Reefer" if bill.chilled or draw.chance(0.3) else "Dry van"
        row = [bill.load, bill.customer, bill.consignee, bill.carrier, bill.contact.email, trailer]
        office.row(BOARD, [*row, "36 F" if bill.chilled else None, booked, bill.customer_rate]).shows(bill.customer)
        entries = {
            "Loaded": bill.arrived - draw.integer(1100, 1500) * MINUTE,
            "Parked near consignee": bill.arrived - draw.integer(35, 90) * MINUTE,
            "Arrived": bill.arrived,
            "Empty": min(left, bill.departed) - draw.integer(16, 40) * MINUTE,
            "Departed": left,
        }
        for entry, moment in entries.items():
            office.row(CALLS, [draw.ref("CC-", 6), bill.load, moment, entry, tracker])
        noticed = draw.day_between(self.workdays.add(bill.received, 1), draw.days_ago(2))
        if bill.slip == "appointment":
            MOVED.stage(office, tracker, noticed, time=clock(bill.appointment))
        elif bill.slip:
            ROLLED.stage(office, tracker, noticed, time=clock(bill.departed))
        elif bill.detention and draw.chance(0.35):
            RETOLD.stage(office, draw.choice(self.reps), noticed, time=clock(bill.departed + 50 * MINUTE))

    def stage_earlier_bill(self, office: Office, bill: Bill) -> None:
        ref = office.draw.ref("AB-")
        office.row(BILLS, [ref, bill.dated, bill.load, bill.carrier, bill.paid, "Approved", bill.paid]).shows(bill.paid)
        if bill.paid_for == LUMPER:
            self.stage_papers(office, bill.but(ref=ref, detention=ZERO, lumper=bill.paid, receipt=bill.paid))
        else:
            self.stage_papers(office, bill.but(ref=ref, detention=bill.paid))

    def stage_papers(self, office: Office, bill: Bill) -> None:
        draw, path = office.draw, f"Settlements/Bills/{bill.ref}"
        lines = {DETENTION: bill.detention, "Layover": bill.layover, LUMPER: bill.lumper}
        fields = {
            "Load": bill.load,
            "Consignee": bill.consignee,
            "In": bill.arrived - draw.integer(0, 35) * MINUTE,
            "Out": bill.departed + draw.integer(0, 55) * MINUTE,
        }
        items = [(name, 1, amount) for name, amount in lines.items() if amount]
        office.invoice(f"{path}.pdf", bill.carrier, fields, items, bill.dated).shows(bill.billed)
        if bill.receipt:
            fields = {"Dock": bill.consignee, "Carrier": bill.carrier, "Worked": day(bill.dated)}
            items = [("Unload and restack", 1, bill.receipt)]
            receipt = office.invoice(
                f"{path} receipt.pdf", "Strongback Unloading", fields, items, bill.dated, title="Receipt"
            )
            receipt.shows(bill.receipt)

    def furnish(self, office: Office, draw: Draw) -> None:
        list_customers(office, self.programs)
        for name in spare_carriers(draw, (bill.carrier for bill in self.cases), 8):
            load, delivered, amount = draw.ref("RT-", 5), draw.days_ago(30, 60), draw.amount(60, 180)
            cells = [draw.ref("AB-"), self.workdays.add(delivered, 2), load, name, amount, "Approved", amount]
            office.row(BILLS, cells)
            row = [load, draw.choice(list(self.programs)), draw.choice(CONSIGNEES), name, draw.outsider(name).email]
            office.row(BOARD, [*row, "Dry van", None, self.company.at(delivered, 8), draw.amount(1500, 2100)])
            list_code(office, load, self.workdays.add(delivered, -1), Code("Fuel", draw.amount(200, 500), "Cashed"))
