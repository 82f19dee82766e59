"""Clearing the suspense account: handbook/09-suspense.md."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from decimal import Decimal

from mutagen_sop.scenarios import (  # isort: skip
    AddRow, Approval, Approvals, Book, Case, CreateIssue, Decision, Draw, Effect, Email, IssueKey, Note, Office, Person,
    Policy, Post, Rows, Scenario, SetCells, Trap, cents, day, money, recipe,
)  # fmt: skip

from ._approvals import APPROVALS
from ._firm import JOURNAL, UNBILLABLE, Engagement, draw_engagement, list_engagements

REGISTER = Book(
    "Ledgers/Suspense Register.xlsx",
    ("Item", "Posted", "Payee", "Amount", "Incurred by", "Status", "Reason", "Ticket", "Notes"),
    sheet="Account 1990",
    free=("Notes",),
)
PURCHASES = (
    ("Kestrel Aerial", "Drone survey"), ("Tollgate Reprographics", "Plan sets"), ("Bellwether Inn", "Crew lodging"),
    ("Ironwood Rentals", "Trench box hire"), ("Lumen Labs", "Soil testing"), ("Pinion Coach", "Site tour transport"),
    ("Marlow Hall", "Public meeting room"), ("Sextant Supply", "Survey consumables"), ("Corvid Data", "LiDAR license"),
    ("Northlight Models", "Scale model"), ("Tandem Traffic", "Turning counts"), ("Auger Brothers", "Test borings"),
    ("Plumbline Locating", "Utility locates"), ("Verity Title", "Easement search"), ("Skiff Marine", "Boat charter"),
    ("Lantern Language", "Interpreters"), ("Redline Barricade", "Lane closure"), ("Osprey Imaging", "Pipe video"),
    ("Cairn Outfitters", "Field gear"), ("Mosaic Displays", "Exhibit boards"), ("Thistle Ecology", "Wetland flagging"),
    ("Gantry Lift", "Bridge access truck"), ("Harrow Courier", "Sample freight"), ("Solstice Audio", "Noise monitors"),
    ("Fathom Dive", "Pier inspection"), ("Quill Reporting", "Hearing transcript"),
)  # fmt: skip
GIFTS = (
    "Fruit basket for client office",
    "Ball game tickets for client staff",
    "Engraved plaque for client's director",
)
EXTRAS = ("Rush handling", "Delivery to client office", "Meals for our field crew", "Weekend surcharge")
ITEM_APPROVALS = APPROVALS.but(
    silence_chance=0.4,
    ask=[
        "Sign-off needed on {ref}, {payee}{limit}",
        "Can I get a yes on {ref}, {payee}{limit}",
        "For approval: {ref}, {payee}{limit}",
    ],
    withdrawal=Note(
        ["I was too quick on {it}.", "I have had another look at {it}.", "About the {purchase} charge."],
        ["Take my name off it for now.", "Scratch my signature.", "I can't stand behind it."],
        via=("aside", "aside", "direct", "#finance-team"),
    ),
    restoration=Note(
        ["I spoke to {claimant} about {it}.", "I now have the story behind {it}."],
        ["I'm satisfied, so my name is back on it.", "My signature stands after all."],
        via=("aside", "direct"),
    ),
    harmless=Note(
        ["I was quick on {it}.", "I have had another look at {it}.", "About the {purchase} charge."],
        ["It is steep, but I'm content.", "I would give the same answer today."],
        via=("aside", "aside", "direct", "#finance-team"),
    ),
)
RECODED = Note(
    ["I quoted the wrong job for {it}, sorry.", "My field book has caught me out on {it}."],
    ["It belongs on {code}.", "That was for {code}."],
    via=("aside", "aside", "#ap-desk"),
)
RECHECKED = RECODED.saying("I thought I had quoted the wrong job for {it}, but my field book agrees with the receipt.")
SECOND_GUESSED = RECODED.saying("It wasn't my purchase, but I would have put {it} on {code}.")


@dataclass(frozen=True, kw_only=True)
class SuspenseItem(Case):
    posted: date
    payee: str
    purchase: str
    amount: Decimal
    incurred_by: Person
    engagement: Engagement
    miscoded_to: Engagement | None
    approvals: Approvals
    gifts: Decimal
    ticket: str
    claimed: bool = False

    @property
    def job(self) -> Engagement:
        return self.engagement.as_of(self.dated)


class ClearSuspense(Scenario[SuspenseItem]):
    """Clear or hold each open item in the suspense account, and report the run."""

    section = "suspense"
    worker = "ap_specialist"
    requesters = ("ap_supervisor", "close_coordinator")
    turns_on = ("suspense_limit", "suspense_approvers", "suspense_age_limit", "late_charge_window", "gift_limit")
    amendable = ("suspense_limit", "suspense_age_limit")
    dated_as = "transaction date"
    surface = ("payee", "purchase", "posted")

    def decide(self, policy: Policy, item: SuspenseItem) -> Decision:
        if item.claimed:
            return Decision("left alone")
        if not policy.suspense_age_limit.contains(item.dated, self.today):
            decision = self.hold(policy, item, "AGED")
        elif self.needs_approval(policy, item) and not self.approved(policy, item):
            decision = self.hold(policy, item, "UNAPPROVED")
        else:
            decision = self.proceed(policy, item)
        if item.gifts and policy.gift_limit.catches(item.gifts):
            notice = Email(policy.gift_mailbox, mentions=[item.ref, item.gifts], cite="gifts")
            decision = decision.plus(notice, detail="gift reported")
        return decision.under("suspense-tests")

    def needs_approval(self, policy: Policy, item: SuspenseItem) -> bool:
        pieces = [each for each in self.cases if each.ref != item.ref and self.same_purchase(each, item)]
        amount = item.amount + sum(each.amount for each in pieces if policy.split_charges)
        public = item.job.public and policy.public_sector_rule
        return bool((policy.public_sector_limit if public else policy.suspense_limit).catches(amount))

    def same_purchase(self, one: SuspenseItem, other: SuspenseItem) -> bool:
        return (one.payee, one.incurred_by, one.dated) == (other.payee, other.incurred_by, other.dated)

    def approved(self, policy: Policy, item: SuspenseItem) -> bool:
        standing = APPROVALS.standing(item.approvals, item.amount)
        signers = [self.away if self.stands_in(policy, approval) else approval.by for approval in standing]
        return bool(policy.suspense_approvers.accepts(*signers, claimant=item.incurred_by))

    def stands_in(self, policy: Policy, approval: Approval) -> bool:
        on_leave = approval.on in self.leave
        return bool(on_leave and policy.approval_stand_in and approval.by == policy.stand_in_approver.person)

    def proceed(self, policy: Policy, item: SuspenseItem) -> Decision:
        debit = item.job.charge_code(policy, item.dated)
        entry = {"Reference": item.ref, "Date": self.today, "Debit": debit, "Credit": "1990", "Amount": item.amount}
        effects = [
            SetCells(REGISTER, item.ref, {"Status": "Cleared"}, cite="suspense-clear"),
            AddRow(JOURNAL, entry, cite="closed-engagements" if debit == UNBILLABLE else "suspense-clear"),
        ]
        return Decision("cleared", effects, detail=f"to {debit}")

    def hold(self, policy: Policy, item: SuspenseItem, reason: str = "UNAPPROVED") -> Decision:
        cells = {"Status": policy.suspense_hold_status, "Reason": reason, "Ticket": IssueKey(item.ref)}
        issue = CreateIssue(
            policy.suspense_project,
            summary=policy.suspense_summary.fill(item=item.ref),
            assignee=policy.suspense_owner,
            mentions=[item.amount],
            cite="suspense-hold",
        )
        return Decision("held", [SetCells(REGISTER, item.ref, cells), issue], detail=reason)

    def finish(self, policy: Policy, decisions: Sequence[tuple[SuspenseItem, Decision]]) -> list[Effect]:
        cleared, held = Rows(REGISTER, {"Status": "Cleared"}), Rows(REGISTER, {"Status": policy.suspense_hold_status})
        lines = {
            "Items cleared": cleared.count(),
            "Value cleared": cleared.total("Amount"),
            "Items not cleared": held.listed(),
        }
        return [Post(policy.suspense_report_channel, lines=lines, cite="suspense-report")]

    def setup(self, draw: Draw) -> None:
        self.engineers = [draw.employee(title, "Projects") for title in ("Project Engineer", "Survey Lead", "Planner")]
        self.away: Person = draw.choice(draw.policy.suspense_approvers.holders)
        self.leave = (draw.days_ago(3), draw.days_ago(2))

    def request(self, draw: Draw) -> str:
        return draw.phrase(
            [f"Morning {self.me.first}.", f"Hi {self.me.first},", f"{self.me.first}, one for this morning:"],
            [
                "1990 has crept up again and I'd like it worked before anyone asks about it.",
                "Nobody has touched the suspense account since the last run, and it shows.",
                "I'm pulling the balance sheet pack together and suspense is the untidy page.",
            ],
            [
                "Could you go through the open items and deal with each one the way the AP Manual says?",
                "Please do a full suspense run today, by the manual, start to finish.",
                "Would you take the register and work whatever is open, following the AP Manual?",
            ],
            [
                "The backup should all be on the shared drive.",
                "People have been sending in their paperwork, so you should have what you need.",
                "As far as I know every item has its backup filed by now.",
            ],
            [
                "I'm in interviews until three, so don't wait on me.",
                "I'll be with the auditors most of the day. Thanks.",
            ],
        )

    def item(self, draw: Draw, *, large: bool | None = None, public: bool = False) -> SuspenseItem:
        """A recent item on an open engagement, properly approved if it is large."""
        large = draw.chance(0.6) if large is None else large
        payee, purchase = draw.unused(PURCHASES)
        posted, amount = draw.days_ago(6, 12), draw.near("suspense_limit", caught=large)
        item = SuspenseItem(
            ref=draw.ref("SUS-"),
            dated=min(posted, draw.start("suspense_age_limit", inside=True)),
            posted=posted,
            payee=payee,
            purchase=purchase,
            amount=amount,
            incurred_by=draw.choice(self.engineers),
            engagement=draw_engagement(draw, public=public or (large and draw.chance(0.3))),
            miscoded_to=draw_engagement(draw) if draw.chance(0.25) else None,
            approvals=(),
            gifts=draw.near("gift_limit", caught=False) if draw.chance(0.2) else Decimal(0),
            ticket=draw.ref("REC-", 3) if draw.chance(0.25) else "",
        )
        return self.signed(draw, item) if large else item

    def signed(self, draw: Draw, item: SuspenseItem, *, valid: bool = True) -> SuspenseItem:
        on = self.workdays.add(item.posted, 1)
        return item.but(approvals=ITEM_APPROVALS.draw(draw, "suspense_approvers", item.amount, valid=valid, on=on))

    def handed_over(self, draw: Draw, *, days_before: int) -> SuspenseItem:
        """An unapproved item between the two limits, whose engagement passed to a client of the other sector."""
        item, public = self.item(draw, large=False), draw.chance(0.6)
        closed, successor = self.workdays.add(item.dated, -days_before), draw_engagement(draw, public=public)
        engagement = replace(item.engagement, public=not public, closed=closed, continued_as=successor)
        return item.but(engagement=engagement, amount=draw.near("public_sector_limit", caught=True))

    @recipe()
    def routine(self, draw: Draw) -> SuspenseItem:
        return self.item(draw)

    @recipe()
    def short_of_approval(self, draw: Draw) -> SuspenseItem:
        return self.signed(draw, self.item(draw, large=True), valid=False)

    @recipe()
    def on_closed_engagement(self, draw: Draw) -> SuspenseItem:
        item = self.item(draw)
        return item.but(engagement=item.engagement.closed_near(draw, item.dated))

    @recipe(Trap.INVALID_APPROVAL)
    def approved_by_claimant(self, draw: Draw) -> SuspenseItem:
        item = self.item(draw, large=True)
        return item.unnoticed(incurred_by=item.approvals[0].by)

    @recipe(Trap.INVALID_APPROVAL)
    def approval_that_does_not_count(self, draw: Draw) -> SuspenseItem:
        item = self.item(draw, large=True)
        return item.unnoticed(approvals=APPROVALS.spoil(draw, item.approvals, cents(item.amount * Decimal("0.96"))))

    @recipe(resembles=Trap.INVALID_APPROVAL)
    def approval_withdrawn_and_restored(self, draw: Draw) -> SuspenseItem:
        item = self.item(draw, large=True)
        return item.but(approvals=APPROVALS.waver(item.approvals))

    @recipe(Trap.EDGE_OF_WINDOW)
    def just_too_old(self, draw: Draw) -> SuspenseItem:
        item = self.item(draw)
        return item.but(dated=draw.start("suspense_age_limit", inside=False, edge=True)).misread(dated=item.posted)

    @recipe(resembles=Trap.EDGE_OF_WINDOW)
    def old(self, draw: Draw) -> SuspenseItem:
        item = self.item(draw)
        return item.but(dated=min(item.posted, draw.start("suspense_age_limit", edge=draw.chance())))

    @recipe(Trap.EDGE_OF_THRESHOLD)
    def at_the_limit(self, draw: Draw) -> SuspenseItem:
        return self.item(draw, large=False).at_limit("amount", draw.policy.suspense_limit)

    @recipe(Trap.EXCEPTION)
    def split_purchase(self, draw: Draw) -> list[SuspenseItem]:
        first = self.item(draw, large=False).but(miscoded_to=None, ticket="").misread(ignoring="split_charges")
        return [first, first.but(ref=draw.ref("SUS-"), amount=draw.near("suspense_limit", caught=False))]

    @recipe(Trap.EXCEPTION)
    def on_public_engagement(self, draw: Draw) -> SuspenseItem:
        item = self.item(draw, large=False, public=True)
        return item.but(amount=draw.near("public_sector_limit", caught=True)).misread(ignoring="public_sector_rule")

    @recipe(resembles=Trap.EXCEPTION)
    def approved_by_stand_in(self, draw: Draw) -> SuspenseItem:
        item, signatures = self.item(draw, large=True), draw.policy.suspense_approvers.signatures
        others = [approval for approval in item.approvals if approval.by != self.away][: signatures - 1]
        on = draw.choice([*self.leave, draw.days_ago(1)])
        return item.but(approvals=(*others, Approval(draw.policy.stand_in_approver.person, on, item.amount)))

    @recipe(Trap.CONFLICT)
    def after_a_handover(self, draw: Draw) -> SuspenseItem:
        item = self.handed_over(draw, days_before=draw.integer(1, 12))
        return item.misread(engagement=replace(item.engagement, continued_as=None))

    @recipe(resembles=Trap.CONFLICT)
    def before_a_handover(self, draw: Draw) -> SuspenseItem:
        return self.handed_over(draw, days_before=-draw.integer(0, 4))

    @recipe(Trap.COMPOUND)
    def with_gifts(self, draw: Draw) -> SuspenseItem:
        return self.item(draw).but(gifts=draw.near("gift_limit", caught=True)).misread(gifts=Decimal(0))

    @recipe(Trap.OUT_OF_SCOPE)
    def in_other_hands(self, draw: Draw) -> SuspenseItem:
        return self.item(draw).but(ticket=draw.ref("REC-", 3), claimed=True).misread(claimed=False)

    def allusions(self, item: SuspenseItem) -> list[str]:
        return [f"the {money(item.amount)} charge", f"the charge with a receipt dated {day(item.dated)}"]

    def stage(self, office: Office, item: SuspenseItem) -> None:
        row = [item.ref, item.posted, item.payee, item.amount, item.incurred_by, "Open"]
        office.row(REGISTER, row).shows(item.amount, item.incurred_by)
        self.stage_backup(office, item)
        names = {"ref": item.ref, "payee": item.payee, "purchase": item.purchase.lower()}
        asker = self.people.close_coordinator
        ITEM_APPROVALS.stage(office, item.approvals, asker, item.posted, claimant=item.incurred_by.first, **names)
        self.stage_coding(office, item)
        if item.ticket:
            analyst, status = self.people.treasury_analyst, "In Progress" if item.claimed else "Done"
            summary, text = f"Trace {item.payee} debit", f"Matching the {money(item.amount)} in 1990 to the statement."
            issue = office.issue(item.ticket, summary, text, analyst, item.posted, status=status, assignee=analyst)
            issue.shows(item.payee, status)

    def stage_coding(self, office: Office, item: SuspenseItem) -> None:
        draw, on = office.draw, office.draw.days_ago(2, 5)
        if item.miscoded_to:
            RECODED.stage(office, item.incurred_by, on, code=item.engagement.code)
        elif draw.chance(0.12):
            RECHECKED.stage(office, item.incurred_by, on)
        elif draw.chance(0.12):
            onlooker = draw.choice([each for each in self.engineers if each != item.incurred_by])
            SECOND_GUESSED.stage(office, onlooker, on, code=draw.choice(self.cases).engagement.code)

    def stage_backup(self, office: Office, item: SuspenseItem) -> None:
        draw, engagement = office.draw, item.miscoded_to or item.engagement
        first_gift = cents(item.gifts * draw.integer(35, 65) / 100)
        lines = [*zip(draw.sample(GIFTS, 2), (first_gift, item.gifts - first_gift), strict=True)] if item.gifts else []
        lines.append((draw.choice(EXTRAS), draw.amount(40, 220)))
        lines = [(item.purchase, item.amount - sum(price for _, price in lines)), *draw.sample(lines, len(lines))]
        fields = {"Transaction date": item.dated, "Ordered by": item.incurred_by, "Your job": engagement.code}
        fields["Copy to"] = item.incurred_by.email  # The name alone may belong to two people.
        items = [(name, 1, price) for name, price in lines]
        receipt = office.invoice(f"Suspense/{item.ref}.pdf", item.payee, fields, items, item.dated, title="Receipt")
        receipt.shows(item.dated, item.amount, engagement.code)

    def furnish(self, office: Office, draw: Draw) -> None:
        office.event(f"{self.away.name} out of office", self.leave[0], [self.away], until=self.leave[1])
        engagements = [each for item in self.cases for each in (item.engagement, item.miscoded_to) if each]
        for _ in range(draw.integer(8, 12)):
            old, posted = self.item(draw, large=False), draw.days_ago(30, 70)
            amount, cleared = draw.amount(90, 700), self.workdays.add(posted, 3)
            office.row(REGISTER, [old.ref, posted, old.payee, amount, old.incurred_by, "Cleared"])
            office.row(JOURNAL, [old.ref, cleared, old.engagement.code, "1990", amount, old.purchase])
            closed = draw_engagement(draw, closed=draw.days_ago(80, 200))
            engagements += [old.engagement, replace(closed, continued_as=old.engagement if draw.chance(0.3) else None)]
        list_engagements(office, engagements)
