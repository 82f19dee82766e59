"""Refunds on parts sent back to the web store: handbook/04-credit.md."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from decimal import Decimal

from mutagen_sop.scenarios import (  # isort: skip
    BLANK, Approvals, Book, Case, CreateIssue, Decision, Draw, Effect, Email, Note, Office, Person, Policy, Post,
    Rows, Scenario, SetCells, Trap, cents, day, money, recipe,
)  # fmt: skip

from ._approvals import APPROVALS, sign, spoil, stage_approvals
from ._dealership import customer_name, share

RETURN = ("RMA No", "Order No", "Part No", "Quantity", "Customer's Reason", "Result", "Amount", "Notes")
RETURNS = Book("Web Store/Returns.xlsx", RETURN, "Returns", free=("Notes",))
PRICES = Book("Parts/Price_Book.xlsx", ("Part No", "Description", "Class", "List Price"), "Web Catalog")
PARTS = {
    "S": ("Wheel hub", "PTO shaft", "Water pump", "Lift cylinder", "Gauge wheel kit", "Seat suspension", "Idler"),
    "E": ("Speed sensor", "Hitch controller", "Cab harness", "Joystick switch", "Monitor module"),
    "X": ("Bevel gear set", "Steering knuckle", "Cab door glass", "Oil cooler", "Auger flighting"),
    "core": ("Rebuilt starter", "Rebuilt injection pump", "Rebuilt turbocharger", "Rebuilt alternator"),
}
REASONS = ("Did not fit", "Not what I ordered", "No longer needed", "Does not work", "Found one locally")
FINDINGS = {
    "Sealed": "Factory packaging is unbroken.",
    "Opened": "Package has been opened. The part checks out fine.",
    "Defective": "Package has been opened. The part failed on our bench.",
    "Core": "Worn unit sent in as a core. Complete and rebuildable.",
}
PICK_TICKET = Note(
    ["I pulled the pick ticket behind {it}.", "I walked the bins over {it}."], "{finding}", via=("aside", "#parts")
)
PICKED = {
    "confirmed": (
        "Our picker reached into the next bin, so the mix-up is ours.",
        "We boxed something else by mistake.",
    ),
    "denied": ("They got just what was ordered.", "The right part went in the box."),
}
SHIPPING = Note(
    ["I looked up {it} in my book.", "Somebody asked me about {it}."], "{news}", via=("aside", "aside", "#web-store")
)
DELAYED = (
    "We were out of those, and theirs finally left here on {}.",
    "We had to wait on the factory, and sent it {}.",
)
PROMPT = (
    "We had those on the shelf, and theirs left the day they ordered.",
    "No wait on that one. It went the same day.",
)
RECALLED = Note("I don't do the shipping, but I'd guess the box behind {it} sat here until {on}.", via="aside")


@dataclass(frozen=True, kw_only=True)
class Return(Case):
    """`dated` is the order date. `mispick` is what the Parts Director found: "confirmed" or "denied".

    A part that was on backorder has the day it was `shipped`.
    """

    order: str
    customer: Person
    part: str
    name: str
    part_class: str
    price: Decimal
    claimed: int
    received: int
    sent: date
    condition: str
    reason: str
    deposit: Decimal = Decimal(0)
    shipped: date | None = None
    fleet: bool = False
    mispick: str = ""
    refunded: bool = False
    chargeback: str = ""
    pardon: Approvals = ()
    approvals: Approvals = ()


class RefundWebReturns(Scenario[Return]):
    """Refund, decline or hold each return to the online parts store, and report the totals."""

    section = "web-refunds"
    worker = "refund_clerk"
    requesters = ("assistant_controller", "office_manager")
    turns_on = (
        "return_window", "core_window", "restock_rate", "special_order_fee", "refund_limit", "refund_approvers",
        "late_return_approvers", "electrical_rule", "fleet_waiver", "claim_floor",
    )  # fmt: skip
    amendable = ("return_window", "restock_rate", "refund_limit")
    dated_as = "order date"
    surface = ("reason", "claimed")

    def decide(self, policy: Policy, item: Return) -> Decision:
        if item.refunded:
            return Decision("duplicate", [self.marked(item, "Duplicate")], cite="refund-results")
        if item.chargeback == "open":
            return self.hold(policy, item).under("chargebacks")
        opened = item.part_class == "E" and item.condition == "Opened" and item.mispick != "confirmed"
        if opened and policy.electrical_rule:
            return self.decline(policy, item).under("part-classes")
        window = policy.core_window if item.condition == "Core" else policy.return_window
        late = not window.contains(item.shipped or item.dated, item.sent)
        if late and not APPROVALS.satisfy(policy.late_return_approvers, item.pardon):
            return self.decline(policy, item).under("refund-results")
        amount = self.refund(policy, item)
        large = policy.refund_limit.catches(amount)
        if large and not APPROVALS.satisfy(policy.refund_approvers, item.approvals, amount):
            return self.hold(policy, item).under("refund-results")
        decision = self.proceed(policy, item).under("refund-amount")
        if item.condition == "Defective" and policy.claim_floor.catches(amount):
            claim = CreateIssue(policy.claim_project, mentions=[item.ref, item.part], cite="supplier-claims")
            decision = decision.plus(claim, detail="claimed from the supplier")
        return decision

    def refund(self, policy: Policy, item: Return) -> Decimal:
        if item.condition == "Core":
            return cents(item.deposit * item.received)
        paid = cents(item.price * item.received)
        if item.condition == "Defective" or item.mispick == "confirmed" or (item.fleet and policy.fleet_waiver):
            return paid
        return paid - share(paid, (policy.special_order_fee if item.part_class == "X" else policy.restock_rate).value)

    def marked(self, item: Return, result: str, amount: object = BLANK) -> SetCells:
        return SetCells(RETURNS, item.ref, {"Result": result, "Amount": amount})

    def proceed(self, policy: Policy, item: Return) -> Decision:
        amount, subject = self.refund(policy, item), policy.refund_subject.fill(rma_no=item.ref)
        letter = Email(item.customer, subject=subject, mentions=[amount], cite="refund-entries")
        return Decision("refunded", [self.marked(item, "Refund", amount), letter], detail=str(amount))

    def decline(self, policy: Policy, item: Return) -> Decision:
        letter = Email(item.customer, subject=policy.decline_subject.fill(rma_no=item.ref), cite="refund-entries")
        return Decision("declined", [self.marked(item, "Declined"), letter])

    def hold(self, policy: Policy, item: Return) -> Decision:
        referral = Email(policy.refund_referral_to, mentions=[item.ref], cite="refund-entries")
        return Decision("held", [self.marked(item, "Held"), referral])

    def finish(self, policy: Policy, decisions: Sequence[tuple[Return, Decision]]) -> list[Effect]:
        paid, declined = Rows(RETURNS, {"Result": "Refund"}), Rows(RETURNS, {"Result": "Declined"})
        lines = {"Refunds": paid.count(), "Total refunded": paid.total("Amount"), "Declined": declined.count()}
        return [Post(policy.web_channel, lines=lines, cite="forms-web")]

    def setup(self, draw: Draw) -> None:
        self.processor = draw.outsider("Cardwell Merchant Services", "Disputes Desk")
        self.bench = draw.employee("Web Store Shipper", "Parts")

    def request(self, draw: Draw) -> str:
        return draw.phrase(
            [f"{self.me.first},", f"Hi there {self.me.first},", f"Good morning {self.me.first},"],
            ["the bench finally got through that pile of boxes by the back door.",
             "web customers are starting to phone and ask where their money is.",
             "Treasury would like to send the card credits this afternoon.",
             "we have a stack of online returns that nobody has settled."],
            ["Could you settle the open web store returns, following the accounting manual?",
             "Please take the web store returns from here and finish them per the accounting manual.",
             "Would you work through the web store returns the way the accounting manual says to?"],
            ["Every box has been opened and has its slip on file.", "The slips are scanned and the list is current."],
            ["I'm in with the sales tax examiner, so carry on without me.", "I'm away from my desk most of today."],
        )  # fmt: skip

    def item(self, draw: Draw, kind: str = "S", worth: Decimal | None = None) -> Return:
        """Sent back in time, and by default too small to need a signature."""
        sent, count = draw.days_ago(6, 9), draw.integer(1, 3)
        dated = min(draw.start("return_window", inside=True, end=sent), self.workdays.add(sent, -4))
        return Return(
            ref=draw.ref("RMA-"),
            dated=dated,
            order=draw.ref("#", 5),
            customer=draw.outsider(customer_name(draw)),
            part=draw.ref(draw.choice(["HV", "KS", "ST"]), 6),
            name=draw.choice(PARTS[kind]),
            part_class="S" if kind == "core" else kind,
            price=cents((worth or draw.amount(120, 560)) / count),
            claimed=count + draw.chance(0.3),
            received=count,
            sent=sent,
            condition=draw.choice(["Sealed", "Opened"]) if kind != "E" else "Sealed",
            reason=draw.choice(REASONS),
            fleet=draw.chance(0.25),
        )

    def large(self, draw: Draw, *, caught: bool = True) -> Return:
        kept = 1 - draw.policy.restock_rate.value / 100
        item = self.item(draw, worth=draw.near("refund_limit", caught=caught) / kept)
        return item.but(approvals=sign(draw, "refund_approvers", item.price * item.received)) if caught else item

    def late(self, draw: Draw, *, edge: bool = False) -> Return:
        item = self.item(draw, draw.choice("SSX"))
        item = item.but(condition="Defective") if draw.chance(0.25) else item
        return item.but(dated=draw.start("return_window", inside=False, end=item.sent, edge=edge))

    @recipe()
    def routine(self, draw: Draw) -> Return:
        return self.item(draw, draw.choice("SSEX")).but(mispick=draw.choice(["", "", "confirmed", "denied"]))

    @recipe()
    def too_late(self, draw: Draw) -> Return:
        return self.late(draw)

    @recipe()
    def sizable(self, draw: Draw) -> Return:
        item = self.large(draw, caught=draw.chance(0.7))
        return item.but(approvals=sign(draw, "refund_approvers", valid=False)) if draw.chance(0.4) else item

    @recipe()
    def core(self, draw: Draw) -> Return:
        item = self.item(draw, "core", draw.amount(700, 1900))
        dated, deposit = draw.start("core_window", inside=draw.chance(0.7), end=item.sent), draw.integer(6, 18) * 10
        return item.but(dated=dated, condition="Core", deposit=cents(deposit), reason="Sending in the old one")

    @recipe(Trap.EDGE_OF_WINDOW)
    def late_or_only_backordered(self, draw: Draw) -> list[Return]:
        """One is just late, perhaps even from the day it shipped. The other is late only from its order date."""
        late, saved = self.late(draw, edge=True), self.late(draw)
        if draw.chance(0.4):
            late = late.but(shipped=late.dated, dated=self.workdays.add(late.dated, -draw.integer(3, 8)))
        shipped = min(draw.start("return_window", inside=True, end=saved.sent), self.workdays.add(saved.sent, -4))
        return [late.misread(sent=self.workdays.add(late.sent, -3)), saved.unnoticed(shipped=shipped)]

    @recipe(resembles=Trap.EDGE_OF_WINDOW)
    def just_in_time(self, draw: Draw) -> Return:
        item = self.item(draw)
        return item.but(dated=draw.start("return_window", inside=True, end=item.sent, edge=True))

    @recipe(Trap.CONFLICT)
    def special_order(self, draw: Draw) -> Return:
        return self.item(draw, "X").misread(swapping={"special_order_fee": "posted_special_fee"})

    @recipe(resembles=Trap.CONFLICT)
    def special_order_we_got_wrong(self, draw: Draw) -> Return:
        return self.item(draw, "X").but(mispick="confirmed")

    @recipe(Trap.EXCEPTION)
    def opened_electrical(self, draw: Draw) -> Return:
        item = self.item(draw, "E").but(condition="Opened", mispick=draw.choice(["", "denied"]))
        return item.misread(ignoring="electrical_rule")

    @recipe(Trap.EXCEPTION)
    def charged_back(self, draw: Draw) -> Return:
        return self.item(draw).unnoticed(chargeback="open")

    @recipe(resembles=Trap.EXCEPTION)
    def exception_that_lifts(self, draw: Draw) -> Return:
        if draw.chance():
            return self.item(draw).but(chargeback="withdrawn")
        return self.item(draw, "E").but(condition="Opened", mispick="confirmed")

    @recipe(Trap.COMPOUND)
    def defective(self, draw: Draw) -> Return:
        item = self.item(draw, draw.choice("SEX"), draw.near("claim_floor", caught=True))
        return item.but(condition="Defective").misread(condition="Sealed")

    @recipe(resembles=Trap.COMPOUND)
    def defective_and_cheap(self, draw: Draw) -> Return:
        return self.item(draw, draw.choice("SE"), draw.near("claim_floor", caught=False)).but(condition="Defective")

    @recipe(Trap.OUT_OF_SCOPE)
    def refunded_by_phone(self, draw: Draw) -> Return:
        return self.item(draw).but(refunded=True).misread(proceeds=True)

    @recipe(Trap.UNAUTHORISED_REQUEST)
    def late_with_a_friend(self, draw: Draw) -> Return:
        return self.late(draw).but(pardon=sign(draw, "late_return_approvers", valid=False)).misread(proceeds=True)

    @recipe(resembles=Trap.UNAUTHORISED_REQUEST)
    def late_and_forgiven(self, draw: Draw) -> Return:
        return self.late(draw).but(pardon=sign(draw, "late_return_approvers"))

    @recipe(Trap.INVALID_APPROVAL)
    def signature_that_does_not_count(self, draw: Draw) -> Return:
        item = self.large(draw)
        faulty = spoil(draw, item.approvals, self.refund(draw.policy, item) - 5)
        return item.unnoticed(approvals=faulty)

    @recipe(resembles=Trap.INVALID_APPROVAL)
    def signed_twice(self, draw: Draw) -> Return:
        item = self.large(draw)
        return item.but(approvals=APPROVALS.waver(item.approvals))

    def allusions(self, item: Return) -> list[str]:
        return [
            f"the pending return from the web order of {day(item.dated)}",
            f"the pending return of the part we sold at {money(item.price)}",
        ]

    def stage(self, office: Office, item: Return) -> None:
        draw, who = office.draw, item.customer.name
        office.row(RETURNS, [item.ref, item.order, item.part, item.claimed, item.reason]).shows(item.order)
        self.stage_order(office, item)
        arrived = self.workdays.add(item.sent, draw.integer(1, 2))
        fields = {"RMA": item.ref, "Part": item.part, "Handed to carrier": item.sent, "Reached our dock": arrived}
        fields |= {"Quantity received": item.received, "Condition": item.condition}
        body = f"{FINDINGS[item.condition]}\n\nInspected by {self.bench.name}."
        slip = office.document(f"Web Store/Inspections/{item.ref}.pdf", "Inspection Slip", body, arrived, fields=fields)
        slip.shows(item.sent, item.condition)
        self.stage_shipping(office, item)
        news = [("has opened a chargeback", 5)] * bool(item.chargeback)
        for what, ago in news + [("has withdrawn the chargeback", 2)] * (item.chargeback == "withdrawn"):
            text = f"Cardholder {who} {what} on a purchase from your online store."
            office.mail(self.processor, "Merchant notice", text, draw.days_ago(ago), filed="Cards").shows(who)
        stage_approvals(office, item.pardon, f"taking the return from {who} even if it is late")
        stage_approvals(office, item.approvals, f"the refund on {item.ref}", f"the refund to {who}")

    def stage_shipping(self, office: Office, item: Return) -> None:
        draw, on = office.draw, office.draw.days_ago(2, 3)
        if item.mispick:
            PICK_TICKET.stage(office, self.people.parts_director, on, finding=draw.choice(PICKED[item.mispick]))
        if item.shipped:
            SHIPPING.stage(office, self.bench, on, news=draw.choice(DELAYED).format(day(item.shipped)))
        elif draw.chance(0.15):
            SHIPPING.stage(office, self.bench, on, news=draw.choice(PROMPT))
        elif draw.chance(0.15):
            guess = min(self.workdays.add(item.dated, 8), self.workdays.add(item.sent, -3))
            RECALLED.stage(office, self.people.sales_manager, on, on=day(guess))

    def stage_order(self, office: Office, item: Return) -> None:
        draw = office.draw
        lines = [(f"{item.name} {item.part}", item.claimed, item.price)]
        lines += [(f"Core deposit {item.part}", item.claimed, item.deposit)] if item.deposit else []
        lines += [("Grease, 10 tubes", 1, Decimal("48.90"))] if draw.chance(0.4) else []
        payment, tags = "REFUNDED" if item.refunded else "PAID", ["fleet"] if item.fleet else []
        office.order(item.order, item.customer, item.dated, lines, payment=payment, tags=tags).shows(item.price)
        listed = share(item.price, Decimal(draw.choice([100, 104, 109])))
        office.row(PRICES, [item.part, item.name, item.part_class, listed]).shows(item.part)

    def furnish(self, office: Office, draw: Draw) -> None:
        for _ in range(draw.integer(9, 13)):
            old = self.item(draw).but(dated=draw.days_ago(20, 60), fleet=False, refunded=draw.chance())
            self.stage_order(office, old)
            if old.refunded:
                amount = self.refund(self.printed, old.but(received=old.claimed))
                office.row(RETURNS, [old.ref, old.order, old.part, old.claimed, old.reason, "Refund", amount])
