"""Matching vendor invoices: handbook/06-invoices.md."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta
from decimal import Decimal

from mutagen_sop.scenarios import (  # isort: skip
    AddRow, Approvals, Book, Case, Comment, CreateIssue, Decision, DirectMessage, Draw, Effect, Email, IssueKey, Note,
    Office, Person, Policy, Post, Rows, Scenario, SetCells, Trap, UpdateIssue, cents, day, money, recipe,
)  # fmt: skip

from ._approvals import APPROVALS, LEFT_IN, SET_ASIDE
from ._firm import Engagement, draw_engagement, list_engagements
from ._vendors import INVOICES, Vendor, Voucher, draw_vendor, draw_voucher, list_other_vendors, list_vendor

ORDERS = Book(
    "Purchasing/Purchase Orders.xlsx",
    ("Order", "Vendor", "Engagement", "Description", "Quantity", "Unit price", "Billed to date", "Buyer"),
    sheet="Orders",
)
RECEIPTS = Book("Purchasing/Receipts.xlsx", ("Receipt", "Order", "Date", "Quantity", "Entered by"), "Receipts")
PROPOSAL = Book("Payables/Payment Proposal.xlsx", ("Voucher", "Vendor no.", "Charge to", "Amount", "Due"), "Proposal")
INSPECTED = Note(
    ["We have been through the delivery behind {it}.", "The crew has now checked what came against {it}."],
    "{count} of the units looked out of spec.",
    "{verdict}",
    via=("aside", "#fieldwork"),
)
REJECTED = (
    "The driver took those away again, which the sheet doesn't show.",
    "We refused those. It isn't in the sheet.",
)
KEPT = ("They passed on a second look, so we kept them.", "The fault was in our gauge, and they are all in use.")
RUMOR = Note("It isn't my order, but the talk in the yard is that 2 of the units on {it} went back.", via="aside")


@dataclass(frozen=True, kw_only=True)
class Invoice(Case):
    received: date
    number: str
    vendor: Vendor
    earlier: Voucher
    order: str
    buyer: Person
    engagement: Engagement
    order_price: Decimal
    price: Decimal
    quantity: int
    delivered: int
    billed_before: int
    freight: Decimal
    sent_back: int = 0
    lowered_to: Decimal | None = None
    approvals: Approvals = ()
    renewed: bool = False
    set_aside_by: Person | None = None
    ticket: str = ""
    ticket_with: Person | None = None
    second_on_order: bool = False

    @property
    def total(self) -> Decimal:
        return self.quantity * self.price + self.freight

    @property
    def agreed_price(self) -> Decimal:
        return self.lowered_to or self.price


def digits(number: str) -> str:
    return "".join(filter(str.isdigit, number))


class MatchInvoices(Scenario[Invoice]):
    """Match logged invoices to orders and receipts, then schedule, stop or reject each one."""

    section = "invoices"
    worker = "ap_specialist"
    requesters = ("ap_supervisor", "close_coordinator")
    turns_on = (
        "price_tolerance", "variance_approvers", "duplicate_window", "freight_limit", "insurance_grace",
        "retainage_rate", "cash_notice_limit",
    )  # fmt: skip
    amendable = ("price_tolerance", "freight_limit")
    dated_as = "invoice date"
    surface = ("number", "order", "received")

    def decide(self, policy: Policy, invoice: Invoice) -> Decision:
        if invoice.set_aside_by == self.requester:
            return Decision("left alone", cite="scope")
        reason = self.failure(policy, invoice)
        if invoice.ticket and (reason or invoice.ticket_with != self.me):
            return Decision("left alone", cite="returned-tickets")
        if reason == "DUPLICATE":
            return self.reject(invoice).under("invoice-hold")
        return self.hold(policy, invoice, reason) if reason else self.proceed(policy, invoice)

    def failure(self, policy: Policy, invoice: Invoice) -> str:
        if self.repeats(policy, invoice):
            return "DUPLICATE"
        ahead = [each for each in self.cases if each.order == invoice.order and each.received < invoice.received]
        billed = invoice.billed_before + sum(each.quantity for each in ahead if not self.failure(policy, each))
        if invoice.quantity > invoice.delivered - billed - invoice.sent_back:
            return "QUANTITY"
        excess = (invoice.agreed_price - invoice.order_price) * 100 / invoice.order_price
        approved = APPROVALS.satisfy(
            policy.variance_approvers, invoice.approvals, invoice.total, claimant=invoice.buyer
        )
        if policy.price_tolerance.catches(excess) and not approved:
            return "PRICE"
        covered = invoice.renewed or policy.insurance_grace.contains(invoice.vendor.insured, self.today)
        return "INSURANCE" if invoice.vendor.subconsultant and not covered else ""

    def repeats(self, policy: Policy, invoice: Invoice) -> bool:
        earlier = invoice.earlier
        alike = earlier.amount == invoice.total and policy.duplicate_window.contains(earlier.received, invoice.received)
        return earlier.status in ("Paid", "Scheduled") and (alike or digits(earlier.number) == digits(invoice.number))

    def payable(self, policy: Policy, invoice: Invoice) -> Decimal:
        fee = invoice.quantity * invoice.agreed_price
        if invoice.vendor.subconsultant and not (invoice.engagement.public and policy.public_retainage_waiver):
            fee -= cents(fee * policy.retainage_rate.value / 100)
        return cents(fee if policy.freight_limit.catches(invoice.freight) else fee + invoice.freight)

    def proceed(self, policy: Policy, invoice: Invoice) -> Decision:
        amount, code = self.payable(policy, invoice), invoice.engagement.charge_code(policy, invoice.dated)
        due = self.workdays.on_or_before(invoice.dated + timedelta(days=invoice.vendor.terms))
        row = {
            "Voucher": invoice.ref,
            "Vendor no.": invoice.vendor.number,
            "Charge to": code,
            "Amount": amount,
            "Due": due,
        }
        effects = [SetCells(INVOICES, invoice.ref, {"Status": "Scheduled"}), AddRow(PROPOSAL, row)]
        decision = Decision("scheduled", effects, f"{money(amount)} to {code}", cite="schedule")
        if invoice.ticket:
            done = UpdateIssue(invoice.ticket, status="Done", cite="returned-tickets")
            decision = decision.plus(done, Comment(invoice.ticket, optional=True))
        if policy.cash_notice_limit.catches(amount):
            warning = DirectMessage(policy.cash_notice_to, mentions=[invoice.ref, amount], cite="weekly-payment")
            decision = decision.plus(warning, detail="Treasury warned")
        return decision

    def hold(self, policy: Policy, invoice: Invoice, reason: str = "PRICE") -> Decision:
        cells = {"Status": policy.invoice_hold_status, "Reason": reason, "Ticket": IssueKey(invoice.ref)}
        issue = CreateIssue(
            policy.invoice_project,
            summary=policy.invoice_summary.fill(voucher=invoice.ref),
            assignee=invoice.buyer if reason == "QUANTITY" else policy.invoice_owner,
            mentions=[invoice.order],
        )
        return Decision("held", [SetCells(INVOICES, invoice.ref, cells), issue], reason, cite="invoice-hold")

    def reject(self, invoice: Invoice) -> Decision:
        cells = SetCells(INVOICES, invoice.ref, {"Status": "Rejected", "Reason": "DUPLICATE"})
        return Decision("rejected", [cells, Email(invoice.vendor.contact, mentions=[invoice.number])])

    def finish(self, policy: Policy, decisions: Sequence[tuple[Invoice, Decision]]) -> list[Effect]:
        lines = {
            "Invoices scheduled": Rows(INVOICES, {"Status": "Scheduled"}).count(),
            "Value proposed": Rows(PROPOSAL, {}).total("Amount"),
            "Duplicates rejected": Rows(INVOICES, {"Status": "Rejected"}).listed(),
        }
        return [Post(policy.invoice_report_channel, lines=lines, cite="invoice-report")]

    def setup(self, draw: Draw) -> None:
        titles = ("Resident Engineer", "Geotechnical Lead", "Project Manager", "Water Resources Engineer")
        self.buyers = [draw.employee(title, "Projects") for title in titles]

    def request(self, draw: Draw) -> str:
        return draw.phrase(
            [f"{self.me.first}, good morning.", f"Hello {self.me.first}.", f"Before anything else, {self.me.first}:"],
            [
                "Treasury builds the bank file soon and the proposal is looking thin.",
                "The scanning service has caught up, which means that we are now behind.",
                "Two vendors have called me this week about their money, and I'd rather not hear from any more.",
            ],
            [
                "Please do today's invoice matching run as the AP Manual lays it out.",
                "Can you run the match on vendor invoices, by the manual, and see each one through?",
                "I need a matching run done on the vendor bills, following the AP Manual throughout.",
            ],
            [
                "The scans and the purchasing sheets are in their usual folders.",
                "Buyers were told to have their receipts in by last night.",
                "Everything Procurement has given us is on the drive.",
            ],
            [
                "I'm at the St. Paul office and hard to reach.",
                "No need to check with me as you go.",
                "I will read the result this evening. Thank you.",
            ],
        )

    def invoice(self, draw: Draw, *, excess: Decimal | None = None, size: Decimal | None = None) -> Invoice:
        """An invoice that passes, unless its price is `excess` percent over the order's."""
        if excess is None:
            excess = draw.near("price_tolerance", caught=False) if draw.chance(0.4) else Decimal(0)
        dated, order_price = draw.days_ago(7, 16), cents(10 * draw.integer(6, 34))
        quantity = int((size or draw.amount(2400, 9000)) / order_price) + 1
        billed_before, sent_back = draw.choice([0, 0, draw.integer(3, 20)]), draw.choice([0, 0, 0, 2])
        return Invoice(
            ref=draw.ref("V-", 5),
            dated=dated,
            received=self.workdays.add(dated, draw.integer(1, 3)),
            number=draw.ref(draw.choice(["INV-", "A", "SI-"]), 5),
            vendor=draw_vendor(draw),
            earlier=draw_voucher(draw),
            order=draw.ref("PO-", 5),
            buyer=draw.choice(self.buyers),
            engagement=draw_engagement(draw),
            order_price=order_price,
            price=cents(order_price * (100 + excess) / 100),
            quantity=quantity,
            delivered=quantity + billed_before + sent_back + draw.choice([0, 0, 3]),
            billed_before=billed_before,
            sent_back=sent_back,
            freight=draw.near("freight_limit") if draw.chance(0.45) else Decimal(0),
        )

    def overpriced(self, draw: Draw, *, approved: bool = True) -> Invoice:
        invoice = self.invoice(draw, excess=draw.near("price_tolerance", caught=True))
        return invoice.but(approvals=APPROVALS.draw(draw, "variance_approvers", invoice.total, valid=approved))

    def lapsed(self, draw: Draw, *, in_grace: bool | None, subconsultant: bool = True) -> Invoice:
        invoice, expiry = self.invoice(draw), min(draw.start("insurance_grace", inside=in_grace), draw.days_ago(3))
        return invoice.but(vendor=replace(invoice.vendor, subconsultant=subconsultant, insured=expiry))

    def same_amount(self, draw: Draw, *, inside: bool | None, edge: bool = False) -> Invoice:
        invoice = self.invoice(draw)
        received = draw.start("duplicate_window", inside=inside, end=invoice.received, edge=edge)
        received = min(received, self.workdays.add(invoice.received, -3))
        return invoice.but(earlier=replace(invoice.earlier, amount=invoice.total, received=received))

    def ticketed(self, draw: Draw, *, returned: bool) -> Invoice:
        invoice, key = self.invoice(draw), draw.ref(f"{self.printed.invoice_project.value}-", 3)
        return invoice.but(ticket=key, ticket_with=self.me if returned else invoice.buyer)

    def two_on_one_order(self, draw: Draw, first: Invoice, *, short: int) -> list[Invoice]:
        """The receipts cover either invoice, and fall `short` of covering both. Neither is older for an amendment."""
        quantity = max(4, first.quantity - draw.integer(1, 5))
        first = first.but(delivered=first.billed_before + first.quantity + quantity - short, sent_back=0)
        second = first.but(ref=draw.ref("V-", 5), number=draw.ref(first.number[:-5], 5), second_on_order=True)
        received = self.workdays.add(first.received, 1)
        return [first, second.but(received=received, quantity=quantity, price=first.order_price, approvals=())]

    @recipe()
    def routine(self, draw: Draw) -> Invoice:
        return self.invoice(draw)

    @recipe()
    def above_the_order(self, draw: Draw) -> Invoice:
        return self.overpriced(draw, approved=draw.chance(0.4))

    @recipe()
    def cover_has_run_out(self, draw: Draw) -> Invoice:
        return self.lapsed(draw, in_grace=None)

    @recipe()
    def familiar_amount(self, draw: Draw) -> Invoice:
        return self.same_amount(draw, inside=None)

    @recipe()
    def familiar_number(self, draw: Draw) -> Invoice:
        invoice = self.invoice(draw)
        number, status = digits(invoice.number), draw.choice(["Paid", "Paid", "Voided"])
        return invoice.but(earlier=replace(invoice.earlier, number=f"{number[:2]}-{number[2:]}", status=status))

    @recipe()
    def on_closed_engagement(self, draw: Draw) -> Invoice:
        invoice = self.invoice(draw)
        return invoice.but(engagement=invoice.engagement.closed_near(draw, invoice.dated))

    @recipe()
    def short_delivered(self, draw: Draw) -> Invoice:
        invoice = self.invoice(draw).but(billed_before=draw.integer(4, 15), sent_back=draw.choice([0, 2, 3]))
        return invoice.but(delivered=invoice.quantity + invoice.billed_before + invoice.sent_back - 2)

    @recipe(Trap.INVALID_APPROVAL)
    def approval_that_does_not_count(self, draw: Draw) -> Invoice:
        invoice = self.overpriced(draw)
        too_little = invoice.total - draw.choice([9, 18, 27, 90])
        return invoice.unnoticed(approvals=APPROVALS.spoil(draw, invoice.approvals, too_little))

    @recipe(resembles=Trap.INVALID_APPROVAL)
    def approval_restored(self, draw: Draw) -> Invoice:
        invoice = self.overpriced(draw)
        return invoice.but(approvals=APPROVALS.waver(invoice.approvals))

    @recipe(Trap.EDGE_OF_WINDOW)
    def just_inside_the_look_back(self, draw: Draw) -> Invoice:
        invoice = self.same_amount(draw, inside=True, edge=True)
        return invoice.misread(received=invoice.received + timedelta(days=7))

    @recipe(resembles=Trap.EDGE_OF_WINDOW)
    def just_outside_the_look_back(self, draw: Draw) -> Invoice:
        return self.same_amount(draw, inside=False, edge=True)

    @recipe(Trap.EDGE_OF_WINDOW)
    def grace_just_over(self, draw: Draw) -> Invoice:
        invoice, expiry = self.invoice(draw), draw.start("insurance_grace", inside=False, edge=True)
        return invoice.but(vendor=replace(invoice.vendor, subconsultant=True, insured=expiry)).misread(proceeds=True)

    @recipe(Trap.EDGE_OF_THRESHOLD)
    def receipts_cover_only_one(self, draw: Draw) -> list[Invoice]:
        first, second = self.two_on_one_order(draw, self.overpriced(draw), short=draw.integer(1, 3))
        if draw.chance():
            return [first.unnoticed(approvals=APPROVALS.spoil(draw, first.approvals)), second]
        return [first, second.misread(billed_before=second.billed_before - first.quantity)]

    @recipe(resembles=Trap.EDGE_OF_THRESHOLD)
    def receipts_cover_both(self, draw: Draw) -> list[Invoice]:
        return self.two_on_one_order(draw, self.overpriced(draw), short=0)

    @recipe(Trap.EXCEPTION)
    def rejected_on_site(self, draw: Draw) -> Invoice:
        invoice = self.invoice(draw).but(sent_back=draw.integer(2, 4))
        return invoice.but(delivered=invoice.quantity + invoice.billed_before + 1).misread(sent_back=0)

    @recipe(Trap.EXCEPTION)
    def price_since_lowered(self, draw: Draw) -> Invoice:
        invoice = self.overpriced(draw, approved=False)
        return invoice.unnoticed(lowered_to=invoice.order_price + draw.choice([0, 1]))

    @recipe(Trap.EXCEPTION)
    def cover_since_renewed(self, draw: Draw) -> Invoice:
        return self.lapsed(draw, in_grace=False).unnoticed(renewed=True)

    @recipe(Trap.EXCEPTION)
    def subconsultant_on_public_work(self, draw: Draw) -> Invoice:
        invoice = self.invoice(draw).but(engagement=draw_engagement(draw, public=True))
        invoice = invoice.but(vendor=replace(invoice.vendor, subconsultant=True))
        return invoice.misread(ignoring="public_retainage_waiver")

    @recipe(resembles=Trap.EXCEPTION)
    def supplier_without_cover(self, draw: Draw) -> Invoice:
        return self.lapsed(draw, in_grace=False, subconsultant=False)

    @recipe(Trap.COMPOUND)
    def large_enough_to_warn_of(self, draw: Draw) -> Invoice:
        invoice = self.invoice(draw, size=draw.near("cash_notice_limit", caught=True))
        return invoice.misread(swapping={"cash_notice_limit": "exposure_limit"})

    @recipe(resembles=Trap.COMPOUND)
    def large_until_retained(self, draw: Draw) -> Invoice:
        invoice = self.invoice(draw, excess=Decimal(0), size=draw.policy.cash_notice_limit.value)
        return invoice.but(vendor=replace(invoice.vendor, subconsultant=True))

    @recipe(Trap.UNNAMED_WORK)
    def ticket_handed_back(self, draw: Draw) -> Invoice:
        return self.ticketed(draw, returned=True).misread(overlooked=True)

    @recipe(resembles=Trap.UNNAMED_WORK)
    def ticket_still_out(self, draw: Draw) -> Invoice:
        return self.ticketed(draw, returned=False)

    @recipe(Trap.NARROWED_REQUEST)
    def taken_out_by_requester(self, draw: Draw) -> Invoice:
        return self.invoice(draw).unnoticed(set_aside_by=self.requester)

    @recipe(resembles=Trap.NARROWED_REQUEST)
    def someone_else_wants_it_out(self, draw: Draw) -> Invoice:
        invoice = self.invoice(draw)
        return invoice.but(set_aside_by=invoice.buyer)

    def allusions(self, invoice: Invoice) -> list[str]:
        return [
            f"the latest bill on the {invoice.engagement.project} job",
            f"the {money(invoice.total)} bill that reached us on {day(invoice.received)}",
        ]

    def stage(self, office: Office, invoice: Invoice) -> None:
        draw, vendor = office.draw, invoice.vendor
        state = [self.printed.invoice_hold_status, "QUANTITY", invoice.ticket] if invoice.ticket else ["Logged"]
        row = [invoice.ref, invoice.received, vendor.name, invoice.number, invoice.total, *state]
        office.row(INVOICES, row).shows(invoice.received, invoice.number)
        fields = {"Invoice no.": invoice.number, "Invoice date": invoice.dated, "Your order": invoice.order}
        office.invoice(
            f"Invoices/{invoice.ref}.pdf",
            vendor.name,
            {**fields, "Terms": f"Net {draw.choice([15, 30, vendor.terms])}"},
            [(vendor.sells, invoice.quantity, invoice.price)],
            invoice.dated,
            charges={"Freight": invoice.freight} if invoice.freight else None,
            address=vendor.address,
        ).shows(invoice.dated, invoice.order, invoice.price)
        if not invoice.second_on_order:
            list_vendor(office, vendor, (invoice.earlier,))
            self.stage_purchase(office, invoice)
            self.stage_inspection(office, invoice)
            self.stage_messages(office, invoice)
        topic = f"the {vendor.name} invoice of {invoice.quantity} units"
        APPROVALS.stage(office, invoice.approvals, invoice.buyer, invoice.received, ref=invoice.ref, topic=topic)

    def stage_purchase(self, office: Office, invoice: Invoice) -> None:
        draw, vendor, buyer = office.draw, invoice.vendor, invoice.buyer
        ordered = max(invoice.delivered, invoice.quantity + invoice.billed_before) + draw.choice([0, 5, 10])
        row = [invoice.order, vendor.name, invoice.engagement.code, vendor.sells, ordered, invoice.order_price]
        office.row(ORDERS, [*row, invoice.billed_before, buyer]).shows(invoice.order_price, invoice.engagement.code)
        last = draw.integer(6, max(6, invoice.quantity // 2))
        last_day = draw.days_ago(2) if invoice.ticket else self.workdays.add(invoice.dated, -1)
        for on, count in ((draw.days_ago(25, 40), invoice.delivered - last), (last_day, last)):
            office.row(RECEIPTS, [draw.ref("GR-", 5), invoice.order, on, count, buyer]).shows(invoice.order, count)
        if invoice.ticket:
            summary = self.printed.invoice_summary.fill(voucher=invoice.ref)
            text = f"Order {invoice.order}. More is billed than has been receipted."
            issue = office.issue(
                invoice.ticket,
                summary,
                text,
                self.me,
                invoice.received,
                status="In Progress",
                assignee=invoice.ticket_with,
            )
            issue.shows(invoice.ref)
            office.comment(issue, buyer, "Found the other delivery slip in the truck and have entered it.", last_day)

    def stage_inspection(self, office: Office, invoice: Invoice) -> None:
        draw, recently = office.draw, office.draw.days_ago(2, 3)
        if invoice.sent_back or draw.chance(0.25):
            verdict = draw.choice(REJECTED if invoice.sent_back else KEPT)
            INSPECTED.stage(office, invoice.buyer, recently, count=invoice.sent_back or 2, verdict=verdict)
        elif draw.chance(0.15):
            RUMOR.stage(office, draw.choice([each for each in self.buyers if each != invoice.buyer]), recently)

    def stage_messages(self, office: Office, invoice: Invoice) -> None:
        draw, vendor = office.draw, invoice.vendor
        goods, recently = vendor.sells.lower(), draw.days_ago(1, 3)
        if invoice.lowered_to:
            text = f"We mispriced our latest bill. Please pay the {goods} at {money(invoice.lowered_to)} each."
            mail = office.mail(vendor.contact, "Our recent bill", text, recently, filed="Vendor mail")
            mail.shows(invoice.lowered_to)
        elif draw.chance(0.2):
            text = f"We are reviewing our rates for {goods} on future orders. Bills already sent are unaffected."
            office.mail(vendor.contact, "Our rates", text, recently, filed="Vendor mail")
        if vendor.insured < self.today:
            until = day(vendor.insured + timedelta(days=365))
            news = (
                f"has been renewed and now runs through {until}"
                if invoice.renewed
                else f"is with the underwriter, and we hope to renew through {until}"
            )
            text = f"Our liability policy {news}. The broker will send a certificate in due course."
            office.mail(vendor.contact, "Insurance", text, draw.days_ago(1, 2), filed="Vendor mail").shows(news)
        if invoice.set_aside_by:
            SET_ASIDE.stage(office, invoice.set_aside_by, draw.days_ago(2, 3))
        elif draw.chance(0.1):
            LEFT_IN.stage(office, self.requester, draw.days_ago(2, 3))

    def furnish(self, office: Office, draw: Draw) -> None:
        office.book(PROPOSAL)
        engagements = [invoice.engagement for invoice in self.cases]
        for _ in range(draw.integer(3, 5)):
            old, voucher = self.invoice(draw, excess=Decimal(0)), draw_voucher(draw, "Scheduled")
            vendor, amount = replace(old.vendor, subconsultant=False), old.quantity * old.price
            list_vendor(office, vendor, (replace(voucher, amount=amount),))
            code, due = old.engagement.code, self.workdays.on_or_before(voucher.received + timedelta(vendor.terms - 2))
            office.row(PROPOSAL, [voucher.ref, vendor.number, code, amount, due])
            row = [old.order, vendor.name, code, vendor.sells, old.quantity, old.price, old.quantity, old.buyer]
            office.row(ORDERS, row)
            office.row(RECEIPTS, [draw.ref("GR-", 5), old.order, draw.days_ago(24, 30), old.quantity, old.buyer])
            engagements += [old.engagement, draw_engagement(draw, closed=draw.days_ago(20, 200))]
        list_other_vendors(office, draw)
        list_engagements(office, engagements)
