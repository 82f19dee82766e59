"""Cargo claim intake: handbook/04-claims.md."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from decimal import Decimal

from mutagen_sop.scenarios import (  # isort: skip
    AddRow, Book, Case, Comment, Containing, Decision, Draw, Effect, Email, Meeting, Note, Office, Person, Policy,
    Post, Rows, Scenario, Trap, UpdateIssue, cents, day, money, recipe,
)  # fmt: skip

from ._brokerage import (  # isort: skip
    BOARD, CARRIERS, CONSIGNEES, customer_on, draw_programs, list_customers, nickname, spare_carriers,
)  # fmt: skip

REGISTER = Book("Claims/Claim Register.xlsx", ("Claim", "Load", "Result", "Value", "Notes"), free=("Notes",))
# Name, usual price in dollars, and weight in pounds.
FOODS = (
    ("canned tomatoes", 28, 42), ("dog kibble", 36, 40), ("maple syrup", 88, 24), ("ground coffee", 74, 18),
    ("olive oil", 96, 30), ("granola bars", 41, 14), ("bread flour", 24, 50), ("honey", 68, 26), ("cat treats", 52, 12),
    ("dried pasta", 26, 20), ("salsa", 33, 22), ("basmati rice", 45, 40),
)  # fmt: skip
MACHINES = (
    ("air compressors", 190, 34), ("pressure washers", 160, 30), ("sewing machines", 140, 17), ("miter saws", 180, 32),
    ("label printers", 150, 9), ("sump pumps", 110, 16), ("dehumidifiers", 170, 33), ("bench grinders", 95, 19),
    ("paper shredders", 120, 21), ("stand mixers", 200, 25), ("shop vacuums", 85, 15), ("space heaters", 70, 11),
    ("floor buffers", 210, 38), ("battery chargers", 90, 13),
)  # fmt: skip
BUYERS = ("Second Chance Liquidators", "Dent and Ding Outlet", "Magpie Closeouts", "Last Stop Surplus")
ZERO = Decimal(0)
PHONED = Note(
    ["{buyer} rang me about {it}.", "Had {buyer} on the line over {it}."], "{news}", via=("aside", "#back-office")
)
TOLD_ME = Note(
    [
        "I should have passed this on. The customer emailed me on {on} that the goods in {it} had turned up damaged.",
        "Found a text from the customer, dated {on}, saying that the goods in {it} were damaged. It only came to me.",
    ],
    via=("aside", "#back-office"),
)
ASKED_ME = TOLD_ME.saying(
    "Found a text from the customer, dated {on}, about the goods in {it}. It only asks if they had arrived."
)


@dataclass(frozen=True)
class Bid:
    """`now` is the bidder's latest figure, and zero if it has pulled out."""

    buyer: str
    first: Decimal
    now: Decimal


@dataclass(frozen=True, kw_only=True)
class Claim(Case):
    filed: date
    load: str
    carrier: str
    contact: Person
    customer: str
    consignee: str
    goods: str
    food: bool
    units: int
    price: Decimal
    weight: int
    repack: Decimal
    recount: int = 0
    bids: tuple[Bid, ...] = ()
    secondhand: bool = False
    seal_broken: bool = False
    noted: bool = True
    heads_up: date | None = None
    taken: bool = False
    split: bool = False


class IntakeClaims(Scenario[Claim]):
    """Value each new cargo claim on the Jira board, then file it with the carrier or decline it."""

    section = "claims"
    worker = "claims_specialist"
    requesters = ("desk_supervisor", "floor_captain")
    turns_on = ("claim_window", "concealed_window", "claim_floor", "large_claim_limit", "released_value")
    amendable = ("concealed_window", "claim_floor", "large_claim_limit")
    dated_as = "delivery date"
    surface = ("carrier", "consignee", "goods")
    statuses = ("Filed", "Declined")

    def decide(self, policy: Policy, claim: Claim) -> Decision:
        if claim.taken:
            return Decision("left alone")
        if reason := self.out_of_time(policy, claim):
            return self.hold(policy, claim, reason)
        together = [each for each in self.cases if each.load == claim.load] if claim.split else [claim]
        total = sum(self.value(policy, each) for each in together if not self.out_of_time(policy, each))
        return self.proceed(policy, claim) if policy.claim_floor.catches(total) else self.hold(policy, claim, "SMALL")

    def out_of_time(self, policy: Policy, claim: Claim) -> str:
        if not policy.claim_window.contains(claim.dated, claim.filed):
            return "LATE"
        in_time = claim.noted or policy.concealed_window.contains(claim.dated, claim.heads_up or claim.filed)
        return "" if in_time else "CONCEALED"

    def value(self, policy: Policy, claim: Claim) -> Decimal:
        units = claim.recount or claim.units
        value = units * claim.price
        if claim.bids and not (claim.food and claim.seal_broken and policy.seal_rule):
            value -= max(bid.now for bid in claim.bids)
        if claim.repack and policy.repack_rule:
            value += claim.repack
        if claim.secondhand and self.programs[claim.customer] == "Released Value":
            value = min(value, units * claim.weight * policy.released_value.value)
        return cents(value)

    def proceed(self, policy: Policy, claim: Claim) -> Decision:
        value = self.value(policy, claim)
        owner = policy.large_claim_owner if policy.large_claim_limit.catches(value) else None
        effects = [
            UpdateIssue(claim.ref, status="Filed", assignee=owner),
            Email(claim.contact, subject=policy.claim_subject.fill(claim=claim.ref), lines={"Amount claimed": value}),
            AddRow(REGISTER, {"Claim": claim.ref, "Load": claim.load, "Result": "Filed", "Value": value}),
        ]
        decision = Decision("filed", effects, detail=f"{value}", cite="claims-file")
        if owner:
            on = policy.inspection_window.after(self.today)
            visit = Meeting(title=Containing(claim.ref), attendees=[owner], on=on, cite="big-claims")
            return decision.plus(visit, detail="inspection")
        return decision

    def hold(self, policy: Policy, claim: Claim, reason: str = "LATE") -> Decision:
        effects = [
            UpdateIssue(claim.ref, status="Declined"),
            Comment(claim.ref, lines={"Reason": reason}),
            AddRow(REGISTER, {"Claim": claim.ref, "Load": claim.load, "Result": "Declined", "Value": ZERO}),
        ]
        return Decision("declined", effects, detail=reason, cite="claims-decline")

    def finish(self, policy: Policy, decisions: Sequence[tuple[Claim, Decision]]) -> list[Effect]:
        filed, declined = Rows(REGISTER, {"Result": "Filed"}), Rows(REGISTER, {"Result": "Declined"})
        lines = {
            "Claims filed": filed.count(),
            "Value filed": filed.total("Value"),
            "Claims declined": declined.listed(),
        }
        return [Post(policy.claim_report_channel, lines=lines, cite="claims-report")]

    def setup(self, draw: Draw) -> None:
        self.programs = draw_programs(draw)
        self.shippers = {name: draw.outsider(name, "Traffic Manager") for name in self.programs}
        self.buyers = {name: draw.outsider(name, "Buyer") for name in BUYERS}
        self.seller = draw.employee("Account Executive", "Customer Sales")

    def request(self, draw: Draw) -> str:
        return draw.phrase(
            [f"{self.me.first}, hello.", f"Hey there, {self.me.first}.", f"Good morning {self.me.first}."],
            [
                "Apparently every forklift in America had a bad month, because the claims board is full.",
                "Sales wants to know where their customers' damage claims stand, and I have nothing to tell them.",
                "We've let new cargo claims sit for a few days and it's making me itchy.",
            ],
            [
                "Please run claim intake today and do whatever the Playbook calls for on each.",
                "Can you work intake on the Jira board, by the Playbook, until it's finished?",
                "I'd like intake done properly this morning, with the Playbook open.",
            ],
            [
                "The forms and receipts have been scanned.",
                "You'll find the documents on the drive.",
                "All the paper we have is filed.",
            ],
            [
                "I'm out at a shipper until four, so go ahead without me.",
                "I won't be reachable for most of today.",
                "Thanks, I owe you a barbecue lunch.",
            ],
        )

    def claim(self, draw: Draw, worth: Decimal | None = None, *, food: bool | None = None) -> Claim:
        """Recent damage that the receiver wrote down, worth about this much at invoice price."""
        food = draw.chance(0.45) if food is None else food
        goods, usual, weight = draw.unused(FOODS if food else MACHINES)
        carrier, filed, price = draw.unused(CARRIERS), draw.days_ago(4, 6), draw.amount(usual, usual + 9)
        return Claim(
            ref=draw.ref("CLM-", 3),
            dated=self.workdays.add(filed, -draw.integer(4, 30)),
            filed=filed,
            load=draw.ref("RT-", 5),
            carrier=carrier,
            contact=draw.outsider(carrier, "Safety and Claims"),
            customer=draw.choice(list(self.programs)),
            consignee=draw.unused(CONSIGNEES),
            goods=goods,
            food=food,
            units=max(2, round((worth or draw.amount(2200, 5800)) / price)),
            price=price,
            weight=weight,
            repack=draw.amount(60, 190) if draw.chance(0.3) else ZERO,
        )

    def bid_on(self, draw: Draw, claim: Claim) -> Claim:
        shares = sorted(draw.sample(range(12, 36), 2))
        low, high = (cents(5 * (claim.units * claim.price * share // 500)) for share in shares)
        runner_up, leader = draw.sample(BUYERS, 2)
        latest = draw.choice([high, ZERO, ZERO, high + 40, low - 20])
        return claim.but(bids=(Bid(runner_up, low, low), Bid(leader, high, max(latest, ZERO))))

    def hidden(self, draw: Draw, *, in_time: bool, edge: bool = False, food: bool | None = None) -> Claim:
        claim = self.claim(draw, food=food)
        told = self.workdays.add(claim.filed, -draw.integer(4, 14))
        delivered = draw.start("concealed_window", inside=in_time, end=told, edge=edge)
        return claim.but(noted=False, heads_up=told, dated=min(delivered, self.workdays.add(told, -1)))

    def halves(self, draw: Draw, claim: Claim) -> list[Claim]:
        """Two claims on this load for different goods, each too small alone."""
        worth = draw.policy.claim_floor.value * Decimal("0.7")
        parts = [claim, self.claim(draw, food=True)]
        return [
            claim.but(
                ref=each.ref, goods=each.goods, price=each.price, weight=each.weight, units=round(worth / each.price),
                repack=ZERO, split=True,
            )
            for each in parts
            if parts[0].goods != parts[1].goods
        ]  # fmt: skip

    @recipe(Trap.EDGE_OF_THRESHOLD)
    def enough_together(self, draw: Draw) -> list[Claim]:
        claim = self.hidden(draw, in_time=True, food=True) if draw.chance() else self.claim(draw, food=True)
        return [each.misread(split=False) for each in self.halves(draw, claim)]

    @recipe(resembles=Trap.EDGE_OF_THRESHOLD)
    def other_half_told_too_late(self, draw: Draw) -> list[Claim]:
        halves = self.halves(draw, self.hidden(draw, in_time=True, edge=True, food=True))
        return [*halves[:1], *(each.but(heads_up=None) for each in halves[1:])]

    @recipe()
    def salvaged(self, draw: Draw) -> Claim:
        return self.bid_on(draw, self.claim(draw))

    @recipe()
    def recounted(self, draw: Draw) -> Claim:
        claim = self.claim(draw)
        return self.bid_on(draw, claim).but(recount=claim.units + draw.choice([-3, -2, 2, 4]))

    @recipe()
    def modest(self, draw: Draw) -> Claim:
        return self.claim(draw, draw.near("claim_floor"))

    @recipe()
    def sizeable(self, draw: Draw) -> Claim:
        return self.claim(draw, draw.near("large_claim_limit"))

    @recipe()
    def from_last_year(self, draw: Draw) -> Claim:
        claim = self.claim(draw)
        return claim.but(dated=draw.start("claim_window", end=claim.filed))

    @recipe()
    def found_on_unpacking(self, draw: Draw) -> Claim:
        return self.hidden(draw, in_time=draw.chance(0.6))

    @recipe(Trap.EDGE_OF_WINDOW)
    def warned_early_but_filed_late(self, draw: Draw) -> Claim:
        claim = self.claim(draw)
        delivered = draw.start("claim_window", inside=False, end=claim.filed, edge=True)
        told = self.workdays.add(delivered, 2)
        return claim.but(dated=delivered, heads_up=told).misread(filed=told)

    @recipe(Trap.EDGE_OF_WINDOW)
    def told_a_day_late(self, draw: Draw) -> Claim:
        return self.hidden(draw, in_time=False, edge=True).misread(noted=True)

    @recipe(resembles=Trap.EDGE_OF_WINDOW)
    def told_on_the_last_day(self, draw: Draw) -> Claim:
        return self.hidden(draw, in_time=True, edge=True)

    @recipe()
    def small_after_salvage(self, draw: Draw) -> Claim:
        return self.bid_on(draw, self.claim(draw, draw.policy.claim_floor.value + 50, food=True))

    @recipe()
    def enough_after_salvage(self, draw: Draw) -> Claim:
        return self.bid_on(draw, self.claim(draw, draw.policy.claim_floor.value * 2, food=True))

    @recipe(Trap.EXCEPTION)
    def released_value(self, draw: Draw) -> Claim:
        claim = self.claim(draw, food=False).but(customer=customer_on(draw, self.programs, "Released Value"))
        return claim.unnoticed(secondhand=True)

    @recipe(Trap.EXCEPTION)
    def food_with_broken_seal(self, draw: Draw) -> Claim:
        return self.bid_on(draw, self.claim(draw, food=True)).but(seal_broken=True).misread(ignoring="seal_rule")

    @recipe(resembles=Trap.EXCEPTION)
    def secondhand_with_broken_seal(self, draw: Draw) -> Claim:
        return self.bid_on(draw, self.claim(draw, food=False)).but(secondhand=True, seal_broken=draw.chance())

    @recipe(Trap.COMPOUND)
    def large_on_recount(self, draw: Draw) -> Claim:
        claim = self.claim(draw, draw.policy.large_claim_limit.value - 600)
        return claim.unnoticed(recount=claim.units + int(1500 / claim.price))

    @recipe(resembles=Trap.COMPOUND)
    def large_until_salvage(self, draw: Draw) -> Claim:
        return self.bid_on(draw, self.claim(draw, draw.policy.large_claim_limit.value + 400))

    @recipe(Trap.OUT_OF_SCOPE)
    def someone_elses(self, draw: Draw) -> Claim:
        return self.claim(draw).unnoticed(taken=True)

    def allusions(self, claim: Claim) -> list[str]:
        return [
            f"the claim for {claim.units} units that we stamped in on {day(claim.filed)}",
            f"the claim whose sales invoice is at {money(claim.price)} a unit",
        ]

    def stage(self, office: Office, claim: Claim) -> None:
        draw = office.draw
        assignee = self.people.claims_manager if claim.taken else draw.choice([self.me, None])
        text = draw.phrase(
            f"{claim.customer} has a damage claim on load {claim.load}.",
            ["They sounded calm about it.", "They would like an answer soon.", "Good account, be gentle."],
            "Papers are on the drive.",
        )
        summary = f"Damaged {claim.goods}, {claim.customer}"
        office.issue(claim.ref, summary, text, self.seller, claim.filed, assignee=assignee).shows(claim.load)
        row = [claim.load, claim.customer, claim.consignee, claim.carrier, claim.contact.email, "Dry van", None]
        booked = self.company.at(claim.dated - timedelta(days=draw.choice([0, 0, 1])), draw.integer(7, 14))
        if all(each["Load"] != claim.load for each in office.rows(BOARD)):
            office.row(BOARD, [*row, booked, draw.amount(1400, 3900)]).shows(claim.contact.email)
        self.stage_papers(office, claim)
        self.stage_mail(office, claim)

    def stage_papers(self, office: Office, claim: Claim) -> None:
        draw, path = office.draw, f"Claims/{claim.ref}"
        asked = cents(claim.price * draw.choice([100, 115, 125, 140]) / 100)
        items = [(f"Damaged {claim.goods}", claim.units, asked)]
        charges = {"Repacking by outside crew": claim.repack} if claim.repack else {}
        charges |= {"Our staff time": draw.amount(50, 160)} if draw.chance(0.3) else {}
        fields: dict[str, object] = {"Load": claim.load, "Received by Redtail": claim.filed}
        form = office.invoice(
            f"{path} claim form.pdf",
            claim.customer,
            fields,
            items,
            claim.filed,
            charges=charges,
            title="Claim for loss or damage",
        )
        form.shows(claim.filed, claim.units)
        damage = ["Pallets leaning, cartons crushed.", "Rear pallets wet.", "Fork holes through several cartons."]
        clean = ["Received subject to inspection.", "Subject to count and inspection.", "All pallets received."]
        remark = (damage if claim.noted else clean)[int(claim.load[-3:]) % 3]  # Claims on one load share a receipt.
        seal = draw.choice(["Missing on arrival", "Broken on arrival"]) if claim.seal_broken else "Intact"
        fields = {"Load": claim.load, "Carrier": claim.carrier, "Delivered": claim.dated, "Seal": seal}
        receipt = office.document(
            f"{path} delivery receipt.pdf",
            "Delivery receipt",
            f"Receiver's remarks: {remark}",
            claim.dated,
            fields=fields,
            issuer=claim.consignee,
        )
        receipt.shows(claim.dated, remark, seal)
        condition = draw.choice(["Used", "Refurbished"]) if claim.secondhand else "New"
        fields = {"Sold to": claim.consignee, "Condition": condition, "Unit weight": f"{claim.weight} lb"}
        items = [(claim.goods.capitalize(), max(claim.units, claim.recount) + draw.integer(30, 160), claim.price)]
        sale = office.invoice(
            f"{path} sales invoice.pdf", claim.customer, fields, items, claim.dated - timedelta(days=3)
        )
        sale.shows(claim.price, condition)

    def stage_mail(self, office: Office, claim: Claim) -> None:
        draw, shipper, where = office.draw, self.shippers[claim.customer], nickname(claim.consignee)
        subject, about = f"{where} delivery", f"the {claim.goods} we sent to {where}"
        if claim.heads_up and draw.chance():
            TOLD_ME.stage(office, self.seller, draw.days_ago(2, 3), on=day(claim.heads_up))
        elif claim.heads_up:
            text = f"I'm told some of {about} turned out to be damaged. I'll get you numbers when I have them."
            mail = office.mail(shipper, subject, text, claim.heads_up, to=self.seller, cc=self.me, filed="Customers")
            mail.shows(where)
        if draw.chance(0.15 if claim.noted else 0.4):
            ASKED_ME.stage(office, self.seller, draw.days_ago(2, 3), on=day(claim.dated))
        if draw.chance(0.4):
            text = f"The signed receipt for {about} has reached us, so Accounting can bill them. Thanks."
            office.mail(shipper, subject, text, self.workdays.add(claim.dated, 1), filed="Customers")
        if claim.recount:
            text = f"The warehouse has been through {about} a second time. The damaged count is {claim.recount}."
            office.mail(shipper, subject, text, draw.days_ago(1, 3), filed="Customers").shows(claim.recount)
        for bid in claim.bids:
            self.stage_bid(office, claim, bid)

    def stage_bid(self, office: Office, claim: Claim, bid: Bid) -> None:
        draw, buyer, where = office.draw, self.buyers[bid.buyer], nickname(claim.consignee)
        text = f"We'll give {money(bid.first)} for the lot of {claim.goods} sitting at {where}, as is."
        office.mail(buyer, f"Offer on {claim.goods}", text, draw.days_ago(3, 4), filed="Salvage").shows(bid.first)
        later, manager = draw.days_ago(1, 2), self.people.claims_manager
        if bid.now == bid.first:
            if draw.chance(0.4):
                rumor = (self.seller, f"Sounds like they would go to {money(bid.first * 2)}.")
                sender, news = draw.choice([rumor, (manager, "They have had a look and their figure stands.")])
                PHONED.stage(office, sender, later, buyer=buyer.name, news=news)
        elif draw.chance(0.6):
            news = f"Their figure is now {money(bid.now)}." if bid.now else "They are out, and want no part of it."
            PHONED.stage(office, manager, later, buyer=buyer.name, news=news)
        else:
            change = f"Make our offer {money(bid.now)}." if bid.now else "We're out, so tear up our offer."
            text = f"My man went and looked at that lot over at {where}. {change}"
            office.mail(buyer, "After a look", text, later, filed="Salvage").shows(change)

    def furnish(self, office: Office, draw: Draw) -> None:
        list_customers(office, self.programs)
        for name in spare_carriers(draw, (claim.carrier for claim in self.cases), 6):
            key, load, customer = draw.ref("CLM-", 3), draw.ref("RT-", 5), draw.choice(list(self.programs))
            text, manager = f"Load {load}, hauled by {name}. Notice has gone out.", self.people.claims_manager
            office.issue(
                key,
                f"Shifted load, {customer}",
                text,
                self.seller,
                draw.days_ago(30, 90),
                status=draw.choice(["Filed", "Done"]),
                assignee=manager,
            )
            office.row(REGISTER, [key, load, "Filed", draw.amount(1200, 5000)])
