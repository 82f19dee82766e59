"""Floor-plan payoffs and curtailments: handbook/02-floor-plan.md."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from decimal import Decimal

from mutagen_sop.scenarios import (  # isort: skip
    AddRow, Approvals, Book, Case, CreateIssue, Decision, Draw, Effect, Email, Note, Office, Policy, Post, Rows,
    Scenario, SetCells, Trap, cents, day, money, recipe,
)  # fmt: skip

from ._approvals import APPROVALS, sign, spoil, stage_approvals
from ._dealership import STORES, customer_name, share

FILE = "Floor Plan/Floor_Plan.xlsx"
UNIT = ("Stock No", "Serial", "Description", "Store", "Lender", "Source", "Note Date", "Original Advance")
REGISTER = Book(FILE, (*UNIT, "Status", "Notes"), "Register", free=("Notes",))
PAID = Book(FILE, ("Remittance", "Stock No", "Date", "Type", "Amount", "Bank Result"), "Paid to Date", order_by="Date")
RUN = Book(FILE, ("Stock No", "Run Date", "Type", "Due Date", "Amount", "Status", "Notes"), "Run", free=("Notes",))
DEALS = Book("Floor Plan/Deal_Log.xlsx", ("Deal No", "Stock No", "Customer", "Delivery Date", "Paid in Full"), "Deals")
LENDERS = Book("Floor Plan/Lenders.xlsx", ("Lender", "Field Representative", "Rep Email", "Payoff Desk"), "Lenders")
ON_RENT = Book("Rentals/On_Rent.xlsx", ("Contract", "Serial", "Renter", "Out", "Returned"), "Sales Stock on Rent")
MERIDALE, TRI_RIVER = "Meridale Ag Finance", "Tri-River Commercial Credit"
PAYOFF_DESKS = {MERIDALE: "dealerpayoffs@meridaleag.example", TRI_RIVER: "liens@tririver.example"}
MACHINES = (
    "Halvard 6140 tractor", "Halvard 7185 tractor", "Halvard 5110 loader tractor", "Kessling 16-row planter",
    "Kessling 560 windrower", "Stroud 85 excavator", "Stroud T70 track loader", "Stroud 410 backhoe",
    "Kessling 3x4 baler", "Halvard 12-row corn head", "Stroud 944 telehandler", "Kessling 1100 grain cart",
)  # fmt: skip
LOTS = [(machine, store) for machine in MACHINES for store in STORES]
COLD_FEET = Note(
    ["The buyer of {it} had trouble at the bank.", "The people who took {it} called, and they weren't happy."],
    "{ending}",
    via=("aside", "aside", "#wholegoods"),
)
UNWOUND = ("We tore up the papers, and the machine is back on our lot.", "The sale is off and we have hauled it home.")
KEPT = (
    "It got ironed out, and the machine stays where it is.",
    "We talked about hauling it home, but they're keeping it.",
)
RUMORED = "That's secondhand, but the talk in the shop is that the sale is off."
EARLY = Note(
    "The interest on {it} is eating that store alive. Please clear its note in the next run.", via="#floor-plan"
)


@dataclass(frozen=True, kw_only=True)
class Unit(Case):
    """`dated` is the note date."""

    serial: str
    machine: str
    store: str
    lender: str
    source: str
    advance: Decimal
    customer: str
    deal: str
    curtailed: Decimal = Decimal(0)
    bounced: bool = False
    logged: date | None = None
    delivered: date | None = None
    prepaid: date | None = None
    unwound: bool = False
    asked_to_wait: bool = False
    damaged: date | None = None
    totaled: bool = False
    rental: str = ""
    extended_to: date | None = None
    extension: str = ""
    asked_early: bool = False
    approvals: Approvals = ()

    @property
    def kind(self) -> str:
        return "new" if self.source in "FD" else "used"

    @property
    def principal_paid(self) -> Decimal:
        return Decimal(0) if self.bounced else self.curtailed


class FloorPlanRun(Scenario[Unit]):
    """Enter the floor-plan payoffs and curtailments that are due, and hold those that lack a signature."""

    section = "floor-plan"
    worker = "floorplan_clerk"
    requesters = ("assistant_controller", "office_manager")
    turns_on = (
        "payoff_window", "run_horizon", "release_limit", "release_approvers", "new_curtail_age", "used_curtail_age",
        "new_curtail_rate", "used_curtail_rate", "lien_fee_rule", "prepaid_clock", "rental_relief",
    )  # fmt: skip
    amendable = ("release_limit", "used_curtail_rate", "new_curtail_rate")
    dated_as = "note date"
    surface = ("machine", "store", "customer")

    def decide(self, policy: Policy, unit: Unit) -> Decision:
        due, horizon = self.payoff_due(policy, unit), policy.run_horizon.after(self.today)
        if due and due <= horizon:
            amount, late = self.payoff(policy, unit), due < self.today
            free = not policy.release_limit.catches(amount + self.rest_of_deal(policy, unit)) or (
                late and policy.late_payoff_rule
            )
            pays = free or APPROVALS.satisfy(policy.release_approvers, unit.approvals, amount)
            decision = self.proceed(policy, unit) if pays else self.hold(policy, unit)
            if late:
                notice = Email(policy.trust_notice_to, mentions=[unit.ref, due], cite="late-payoff")
                decision = decision.plus(notice, detail="out of trust")
            return decision.under("losses" if unit.totaled else "payoffs")
        if unit.asked_early:
            pays = APPROVALS.satisfy(policy.early_payoff_approvers, unit.approvals, self.payoff(policy, unit))
            return (self.proceed(policy, unit) if pays else self.hold(policy, unit)).under("early-payoff")
        return self.curtail(policy, unit, horizon).under("curtailments")

    def payoff_due(self, policy: Policy, unit: Unit) -> date | None:
        due: date | None = None
        if unit.damaged and unit.totaled:
            due = policy.loss_payoff_window.after(unit.damaged)
        elif unit.delivered and not unit.unwound:
            ahead = unit.prepaid and unit.prepaid < unit.delivered and policy.prepaid_clock
            due = policy.payoff_window.after(unit.prepaid if ahead else unit.delivered)
        return due

    def payoff(self, policy: Policy, unit: Unit) -> Decimal:
        fee = policy.lien_fee.value if unit.lender == TRI_RIVER and policy.lien_fee_rule else 0
        return cents(unit.advance - unit.principal_paid + fee)

    def rest_of_deal(self, policy: Policy, unit: Unit) -> Decimal:
        others = [each for each in self.cases if (each.deal, each.lender) == (unit.deal, unit.lender)]
        horizon = policy.run_horizon.after(self.today)
        in_run = [each for each in others if (due := self.payoff_due(policy, each)) and due <= horizon]
        return sum((self.payoff(policy, each) for each in in_run if each.ref != unit.ref), Decimal(0))

    def curtail(self, policy: Policy, unit: Unit, horizon: date) -> Decision:
        due = unit.extended_to if unit.extension == "granted" else policy[f"{unit.kind}_curtail_age"].after(unit.dated)
        if unit.principal_paid or not due or due > horizon:
            return Decision("not due")
        relief = policy.rental_relief if unit.rental == "out" else None
        if relief == "exempt":
            return Decision("not due")
        amount = share(unit.advance, policy[f"{unit.kind}_curtail_rate"].value / (2 if relief == "half" else 1))
        return Decision("curtailed", [self.entry(unit, "Curtailment", due, amount, "Pay")], detail=str(amount))

    def entry(self, unit: Unit, kind: str, due: date, amount: Decimal, status: str) -> AddRow:
        return AddRow(RUN, dict(zip(RUN.columns, (unit.ref, self.today, kind, due, amount, status), strict=False)))

    def proceed(self, policy: Policy, unit: Unit) -> Decision:
        amount, subject = self.payoff(policy, unit), policy.payoff_subject.fill(serial=unit.serial)
        effects = [
            self.entry(unit, "Payoff", self.payoff_due(policy, unit) or self.today, amount, "Pay"),
            SetCells(REGISTER, unit.ref, {"Status": "Paid Off"}, cite="floor-entries"),
            Email(PAYOFF_DESKS[unit.lender], subject=subject, mentions=[amount], cite="floor-entries"),
        ]
        return Decision("paid off", effects, detail=str(amount))

    def hold(self, policy: Policy, unit: Unit) -> Decision:
        amount, summary = self.payoff(policy, unit), policy.floor_hold_summary.fill(stock_no=unit.ref)
        effects = [
            self.entry(unit, "Payoff", self.payoff_due(policy, unit) or self.today, amount, "Held"),
            CreateIssue(policy.floor_project, summary=summary, mentions=[amount], cite="floor-entries"),
        ]
        return Decision("held", effects, detail=str(amount))

    def finish(self, policy: Policy, decisions: Sequence[tuple[Unit, Decision]]) -> list[Effect]:
        pay, held = Rows(RUN, {"Status": "Pay"}), Rows(RUN, {"Status": "Held"})
        lines = {"Payments": pay.count(), "Total to send": pay.total("Amount"), "Held": held.count()}
        return [Post(policy.floor_channel, lines=lines, cite="forms-floor")]

    def setup(self, draw: Draw) -> None:
        self.reps = {lender: draw.outsider(lender, "Field Representative") for lender in PAYOFF_DESKS}

    def request(self, draw: Draw) -> str:
        return draw.phrase(
            [f"{self.me.first},", f"Morning, {self.me.first}.", f"Hello {self.me.first}."],
            ["Treasury wants to line up the lender wires after lunch.", "The stores have had a busy couple of weeks.",
             "I hear we may get a floor check before long.", "It's time we squared up with the two lenders."],
            ["Would you do today's floor-plan run and write it up the way the accounting manual has it?",
             "Please work up the floor-plan run for today, following the accounting manual all the way through.",
             "Can you take care of today's floor-plan run? The accounting manual covers how we do it."],
            ["The drivers' paperwork is all scanned in.", "Everything the stores sent has been filed."],
            ["I'll be over at York and hard to reach, so go ahead without me.",
             "I'm tied up with the insurance man, so don't hold anything for me."],
        )  # fmt: skip

    def unit(self, draw: Draw, *, large: bool = False) -> Unit:
        """An unsold unit with a young note."""
        advance, (machine, store) = draw.near("release_limit", caught=large), draw.unused(LOTS)
        return Unit(
            ref=draw.ref("BE", 5),
            dated=draw.day_between(self.today - timedelta(60), self.today - timedelta(48)),
            serial=draw.ref(machine[:3].upper() + draw.choice("CDFGM"), 6),
            machine=machine,
            store=store,
            lender=draw.choice([MERIDALE, TRI_RIVER]),
            source=draw.choice("FFDTAL"),
            advance=advance,
            customer=customer_name(draw),
            deal=draw.ref("D", 4),
        )

    def sold(self, draw: Draw, *, large: bool = False, due_in: int | None = None) -> Unit:
        """Delivered so that the payoff falls due that many business days from now: by default, within the run."""
        due_in = draw.integer(0, draw.policy.run_horizon.value) if due_in is None else due_in
        delivered = self.workdays.add(self.today, min(-1, due_in - draw.policy.payoff_window.value))
        unit = self.unit(draw, large=large).but(
            delivered=delivered,
            logged=self.workdays.add(delivered, draw.choice([-3, -2, 0, 0, 1])),
            prepaid=self.workdays.add(delivered, 1) if draw.chance(0.4) else None,
            asked_to_wait=draw.chance(0.15),
        )
        if draw.chance():
            noted = self.printed[f"{unit.kind}_curtail_age"].before(draw.days_ago(45, 70))
            paid = share(unit.advance, self.printed[f"{unit.kind}_curtail_rate"].value)
            unit = unit.but(dated=self.workdays.on_or_before(noted), curtailed=paid, bounced=draw.chance(0.35))
        return unit.but(approvals=sign(draw, "release_approvers", unit.advance + 100)) if large else unit

    def aged(self, draw: Draw, unit: Unit | None = None) -> Unit:
        """With a curtailment that falls in this run."""
        unit = unit or self.unit(draw, large=draw.chance())
        due = draw.policy.run_horizon.after(self.today) - timedelta(draw.integer(0, 12))
        noted = self.workdays.on_or_before(draw.policy[f"{unit.kind}_curtail_age"].before(due))
        return unit.but(dated=noted, curtailed=Decimal(0), bounced=False)

    def package(self, draw: Draw) -> tuple[Unit, Unit]:
        """Two units on one deal with one lender, neither large alone."""
        first = self.sold(draw)
        alike = ("customer", "deal", "lender", "logged", "delivered", "prepaid")
        return first, self.unit(draw).but(**{name: getattr(first, name) for name in alike})

    @recipe()
    def delivered_lately(self, draw: Draw) -> Unit:
        return self.sold(draw, large=draw.chance(0.4))

    @recipe()
    def large_and_unsigned(self, draw: Draw) -> Unit:
        approvals = sign(draw, "release_approvers", valid=False) if draw.chance(0.6) else ()
        return self.sold(draw, large=True).but(approvals=approvals)

    @recipe()
    def sitting(self, draw: Draw) -> Unit:
        unit = self.aged(draw).but(rental=draw.choice(["", "out", "back"]))
        if draw.chance(0.25):
            unit = unit.but(dated=draw.start(f"{unit.kind}_curtail_age", inside=True))
        return unit if unit.rental else unit.but(logged=draw.days_ago(1, 6))

    @recipe(Trap.EDGE_OF_WINDOW)
    def due_just_after_the_run(self, draw: Draw) -> Unit:
        unit = self.sold(draw, due_in=draw.policy.run_horizon.value + 1)
        logged = self.workdays.add(unit.delivered or self.today, -2)
        return (self.aged(draw, unit) if draw.chance() else unit).but(logged=logged).misread(delivered=logged)

    @recipe(resembles=Trap.EDGE_OF_WINDOW)
    def due_on_the_last_day(self, draw: Draw) -> Unit:
        return self.aged(draw, self.sold(draw, due_in=draw.policy.run_horizon.value))

    @recipe(Trap.EDGE_OF_THRESHOLD)
    def large_only_together(self, draw: Draw) -> list[Unit]:
        first, second = self.package(draw)
        return [first.misread(deal=""), second.but(approvals=sign(draw, "release_approvers") if draw.chance() else ())]

    @recipe(resembles=Trap.EDGE_OF_THRESHOLD)
    def one_deal_that_does_not_add_up(self, draw: Draw) -> list[Unit]:
        first, second = self.package(draw)
        other_lender = MERIDALE if first.lender == TRI_RIVER else TRI_RIVER
        return [first, second.but(lender=other_lender) if draw.chance() else second.but(delivered=None)]

    @recipe(Trap.COMPOUND)
    def out_of_trust(self, draw: Draw) -> Unit:
        unit = self.sold(draw, large=draw.chance(), due_in=-draw.integer(1, 2))
        logged = self.workdays.add(unit.delivered or self.today, 2)
        return unit.but(logged=logged, approvals=unit.approvals if draw.chance() else ()).misread(delivered=logged)

    @recipe(Trap.EXCEPTION)
    def paid_before_delivery(self, draw: Draw) -> Unit:
        unit = self.sold(draw, due_in=draw.integer(1, draw.policy.run_horizon.value + 1))
        prepaid = self.workdays.add(unit.delivered or self.today, -draw.integer(2, 4))
        return unit.but(prepaid=prepaid).misread(ignoring="prepaid_clock")

    @recipe(Trap.EXCEPTION)
    def extended_by_the_lender(self, draw: Draw) -> Unit:
        later = self.workdays.add(self.today, draw.integer(15, 30))
        return self.aged(draw).but(extension="granted", extended_to=later).misread(extension="")

    @recipe(resembles=Trap.EXCEPTION)
    def extension_that_fails(self, draw: Draw) -> Unit:
        later = self.workdays.add(self.today, draw.integer(15, 30))
        return self.aged(draw).but(extension=draw.choice(["hearsay", "withdrawn"]), extended_to=later)

    @recipe(Trap.OUT_OF_SCOPE)
    def deal_unwound(self, draw: Draw) -> Unit:
        unit = self.sold(draw).but(unwound=True, prepaid=None, asked_to_wait=False)
        return (self.aged(draw, unit) if draw.chance() else unit).misread(unwound=False)

    @recipe(Trap.INVALID_APPROVAL)
    def release_that_does_not_count(self, draw: Draw) -> Unit:
        unit = self.sold(draw, large=True)
        faulty = spoil(draw, unit.approvals, self.payoff(draw.policy, unit) - draw.integer(15, 40))
        return unit.unnoticed(approvals=faulty)

    @recipe(resembles=Trap.INVALID_APPROVAL)
    def release_given_twice(self, draw: Draw) -> Unit:
        unit = self.sold(draw, large=True)
        return unit.but(approvals=APPROVALS.waver(unit.approvals))

    @recipe(Trap.UNAUTHORISED_REQUEST)
    def early_on_a_managers_word(self, draw: Draw) -> Unit:
        approvals = sign(draw, "early_payoff_approvers", valid=False) if draw.chance() else ()
        return self.unit(draw).but(asked_early=True, approvals=approvals).misread(proceeds=True)

    @recipe(resembles=Trap.UNAUTHORISED_REQUEST)
    def early_and_approved(self, draw: Draw) -> Unit:
        case = self.unit(draw, large=draw.chance())
        return case.but(asked_early=True, approvals=sign(draw, "early_payoff_approvers"))

    @recipe(Trap.UNNAMED_WORK)
    def total_loss(self, draw: Draw) -> Unit:
        lost = draw.policy.loss_payoff_window.before(self.today + timedelta(draw.integer(-2, 1)))
        return self.unit(draw).but(damaged=lost, totaled=True).misread(overlooked=True)

    @recipe(resembles=Trap.UNNAMED_WORK)
    def repairable(self, draw: Draw) -> Unit:
        return self.aged(draw).but(damaged=draw.policy.loss_payoff_window.before(self.today))

    def allusions(self, unit: Unit) -> list[str]:
        return [f"the {unit.machine} on the {unit.store} books", f"the machine we floored for {money(unit.advance)}"]

    def stage(self, office: Office, unit: Unit) -> None:
        draw = office.draw
        self.register(office, unit, "Open")
        if unit.curtailed:
            sent = self.workdays.on_or_before(self.printed[f"{unit.kind}_curtail_age"].after(unit.dated))
            result = "Returned" if unit.bounced else "Cleared"
            office.row(PAID, [draw.ref("RM", 5), unit.ref, sent, "Curtailment", unit.curtailed, result]).shows(result)
        if unit.logged:
            self.stage_deal(office, unit)
        if unit.rental:
            back = draw.days_ago(2, 8) if unit.rental == "back" else None
            contract = [draw.ref("RC", 4), unit.serial, unit.customer, draw.days_ago(12, 25), back]
            office.row(ON_RENT, contract).shows(unit.serial)
        if unit.extended_to:
            self.stage_extension(office, unit, day(unit.extended_to))
        if unit.damaged:
            self.stage_damage(office, unit, unit.damaged)
        if unit.asked_early:
            EARLY.stage(office, self.people.sales_manager, draw.days_ago(4))
        what = f"the early payoff of {unit.ref}" if unit.asked_early else f"the payoff of {unit.ref}"
        stage_approvals(office, unit.approvals, what, f"paying off the {unit.machine} sold to {unit.customer}")

    def register(self, office: Office, unit: Unit, status: str) -> None:
        row = [unit.ref, unit.serial, unit.machine, unit.store, unit.lender, unit.source, unit.dated, unit.advance]
        office.row(REGISTER, [*row, status]).shows(unit.serial, unit.advance)

    def stage_deal(self, office: Office, unit: Unit) -> None:
        draw, sales = office.draw, self.people.sales_manager
        office.row(DEALS, [unit.deal, unit.ref, unit.customer, unit.logged, unit.prepaid]).shows(unit.customer)
        if not unit.delivered:
            return
        fields = {
            "Customer": unit.customer,
            "Machine": unit.machine,
            "Serial": unit.serial,
            "Delivered": unit.delivered,
        }
        body = (
            "I have received the machine described above, with its operator's manual, and have been shown its "
            f"controls and safety shields.\n\nSigned for the customer: {draw.outsider(unit.customer).name}"
        )
        path = f"Floor Plan/Deliveries/{draw.ref('DR-')}.pdf"
        paper = office.document(path, "Delivery Receipt", body, unit.delivered, fields=fields)
        paper.shows(unit.serial, unit.delivered)
        on = max(self.workdays.add(unit.delivered, 1), draw.days_ago(2, 4))
        if unit.unwound or draw.chance(0.3):
            manager = draw.choice([sales, self.people.inventory_manager])
            COLD_FEET.stage(office, manager, on, ending=draw.choice(UNWOUND if unit.unwound else KEPT))
        elif draw.chance(0.15):
            COLD_FEET.stage(office, self.people.service_director, on, ending=RUMORED)
        if unit.asked_to_wait:
            text = f"Do me a favor and sit on the {unit.customer} payoff a week or so. Cash is tight at {unit.store}."
            office.direct_message(sales, text, draw.days_ago(0, 1))

    def stage_extension(self, office: Office, unit: Unit, until: str) -> None:
        draw, rep = office.draw, self.reps[unit.lender]
        if unit.extension == "hearsay":
            text = f"Had lunch with {rep.name}, who says the curtailment on {unit.ref} can ride until {until}."
            office.post("floor-plan", self.people.sales_manager, text, draw.days_ago(2, 9)).shows(unit.ref)
            return
        text = f"At your request we have moved the curtailment on serial {unit.serial} to {until}."
        office.mail(rep, "Your dealer line", text, draw.days_ago(8, 14), filed="Lenders").shows(unit.serial)
        if unit.extension == "withdrawn":
            text = f"Our credit committee has withdrawn the extension on the serial ending {unit.serial[-6:]}. Sorry."
            office.mail(rep, "From this week's committee", text, draw.days_ago(2, 5), filed="Lenders").shows(text)

    def stage_damage(self, office: Office, unit: Unit, happened: date) -> None:
        draw, manager = office.draw, self.people.inventory_manager
        cause = draw.choice(["came off the trailer", "had an electrical fire", "was under the shed roof that fell"])
        text = f"Serial {unit.serial} {cause} on {day(happened)}. Nobody hurt. Adjuster has been called."
        raised = self.workdays.on_or_after(happened)
        issue = office.issue(draw.ref("RISK-", 3), f"Damage at {unit.store}", text, manager, raised, assignee=manager)
        issue.shows(unit.serial, happened)
        findings = ["can be repaired", "is a total loss"][:: 1 if unit.totaled else -1]
        office.comment(issue, manager, f"From the photos the adjuster thinks it {findings[0]}.", raised)
        final = f"Adjuster has been out and torn it down. Final word is that it {findings[1]}."
        office.comment(issue, manager, final, draw.days_ago(1, 3)).shows(findings[1])

    def furnish(self, office: Office, draw: Draw) -> None:
        for book in (RUN, ON_RENT):
            office.book(book)
        for lender, rep in self.reps.items():
            office.know(rep)
            office.row(LENDERS, [lender, rep.name, rep.email, PAYOFF_DESKS[lender]])
        for _ in range(draw.integer(6, 9)):
            unit = self.unit(draw, large=draw.chance(0.4))
            if any(set(self.allusions(unit)) & set(self.allusions(each)) for each in self.cases):
                continue
            self.register(office, unit, "Open")
            if draw.chance(0.3):
                office.row(ON_RENT, [draw.ref("RC", 4), unit.serial, unit.customer, draw.days_ago(3, 20)])
        for _ in range(draw.integer(4, 6)):
            delivered = draw.days_ago(18, 28)
            unit = self.unit(draw).but(logged=delivered, lender=MERIDALE, advance=draw.amount(24_000, 55_000))
            self.register(office, unit, "Paid Off")
            office.row(DEALS, [unit.deal, unit.ref, unit.customer, delivered, delivered])
            sent = self.workdays.add(delivered, self.printed.payoff_window.value - 1)
            office.row(PAID, [draw.ref("RM", 5), unit.ref, sent, "Payoff", unit.advance, "Cleared"])
