"""Filing proofs of delivery and inspection records: handbook/04-office.md."""

from dataclasses import dataclass
from datetime import date, timedelta

from mutagen_sop.scenarios import (  # isort: skip
    AddRow, Book, Case, CreateIssue, Decision, Draw, Email, MoveFile, Note, Office, Person, Policy, Scenario, Trap,
    cents, clock, day, markdown_table, recipe,
)  # fmt: skip

from ._plant import CARRIERS, CONSIGNEES, Account, draw_account, list_accounts

INDEX = Book("Records/Index.xlsx", ("Scan", "Result", "Notes"), "Index", free=("Notes",))
SHIPMENTS = Book(
    "Shipping/Shipments.xlsx",
    ("Order", "Account", "Item", "Ship date", "Cases shipped", "Consignee", "Appointment time"),
    sheet="Shipments",
)
CHARGES = Book("Billing/Accessorials.xlsx", ("Order", "Account", "Code", "Amount", "Notes"), "Charges", free=("Notes",))
ROOM_LIST = Book("Masters/Rooms.xlsx", ("Room code", "Room"), "Sanitation rooms")
AREAS = {"CD": "Cooler dock", "FD": "Freezer dock", "IR": "Inspection room", "RP": "Repack room", "TR": "Temper room"}
ROOMS = {
    f"{code}{10 + bay}": f"{area}, {side} bay"
    for code, area in AREAS.items()
    for bay, side in enumerate(("north", "east", "center", "south", "west"), 1)
}
SITES = ("Door handle", "Scale platform", "Strip curtain", "Work table", "Wrapper turntable", "Hand sink tap")
CUT = Note(
    [
        "We ran out while picking {it}. Only {cases} went on the truck, and the sheet still has the old figure.",
        "The load ticket for {it} has turned up, and it left here as {cases} cases. Use that figure.",
    ],
    via=("aside", "#inventory"),
)
NOT_CUT = CUT.saying("The load ticket for {it} has turned up, and it agrees with the sheet at {cases} cases.")
GUESSED = CUT.saying("The customer has an idea that {it} left here as {cases} cases, and I expect they are right.")
DISOWNED = Note(
    [
        "My name is on {it}, but I was called away and never made that check. Take it off.",
        "I put my name to {it} by mistake, thinking it was another room. I don't vouch for it.",
    ],
    via=("aside", "#quality"),
)
OWNED = DISOWNED.saying("My name is on {it}, and I was asked if I really made that check. I did.")


@dataclass(frozen=True)
class Receipt:
    """`early` is the minutes by which the truck beat its appointment, which was `due` at that hour and minute."""

    order: str
    account: Account
    consignee: str
    shipped: int
    early: int
    due: tuple[int, int]


@dataclass(frozen=True, kw_only=True)
class Scan(Case):
    """A proof of delivery if it has a `receipt`, and otherwise an inspection record."""

    tray: str
    receipt: Receipt | None = None
    signed: bool = True
    on_file: bool = False
    short: int = 0
    corrected: bool = False
    waited: int = 0
    room: str = ""
    inspector: Person | None = None
    verifier: Person | None = None
    worst: int = 0
    retest: int = 0
    disowned: bool = False
    revisit: bool = False

    @property
    def path(self) -> str:
        return f"Scans/{self.tray}/{self.ref}.pdf"


class FileScans(Scenario[Scan]):
    """Rename and file scanned delivery receipts and inspection records, raising what each one sets off."""

    section = "filing"
    worker = "clerk"
    requesters = ("office_supervisor", "shift_supervisor")
    turns_on = ("claim_limit", "swab_limit", "swab_verifiers", "free_time", "contract_free_time", "detention_rate")
    amendable = ("claim_limit", "swab_limit", "free_time")
    dated_as = "delivery or inspection date"
    surface = ("tray",)

    def decide(self, policy: Policy, scan: Scan) -> Decision:
        if scan.on_file:
            return self.move(scan, "Duplicate", f"Scans/Duplicates/{scan.ref}")
        if scan.receipt:
            return (self.proceed(policy, scan) if scan.signed else self.hold(policy, scan)).under("file-pods")
        return (self.proceed(policy, scan) if self.verified(policy, scan) else self.hold(policy, scan)).under(
            "file-swabs"
        )

    def verified(self, policy: Policy, scan: Scan) -> bool:
        return not scan.disowned and scan.verifier != scan.inspector and policy.swab_verifiers.accepts(scan.verifier)

    def fails(self, policy: Policy, scan: Scan) -> bool:
        limit = policy.recheck_limit if self.failed_last_time(policy, scan) else policy.swab_limit
        return bool(limit.catches(scan.retest if scan.retest and policy.retest_rule else scan.worst))

    def failed_last_time(self, policy: Policy, scan: Scan) -> bool:
        """No room has more than one earlier record."""
        earlier = (each for each in self.cases if scan.revisit and each.room == scan.room and each.dated < scan.dated)
        return any(self.verified(policy, each) and self.fails(policy, each) for each in earlier)

    def proceed(self, policy: Policy, scan: Scan) -> Decision:
        return self.file_receipt(policy, scan, scan.receipt) if scan.receipt else self.file_inspection(policy, scan)

    def hold(self, policy: Policy, scan: Scan) -> Decision:
        return self.move(scan, "Query", f"Scans/Queries/{scan.ref}")

    def move(self, scan: Scan, result: str, target: str) -> Decision:
        row = AddRow(INDEX, {"Scan": scan.ref, "Result": result}, cite="index")
        return Decision(result.lower(), [MoveFile(scan.path, f"{target}.pdf"), row])

    def file_receipt(self, policy: Policy, scan: Scan, receipt: Receipt) -> Decision:
        account, name = receipt.account, policy.pod_name.fill(order=receipt.order, date=scan.dated.isoformat())
        shortage = cents(scan.short * account.item.value)
        if shortage and policy.claim_limit.catches(shortage):
            notice = Email(policy.claim_mailbox, mentions=[receipt.order, shortage])
            decision = self.move(scan, "Claim", f"{policy.claims_folder}/{name}").plus(notice)
        else:
            decision = self.move(scan, "Filed", f"Records/POD/{account.code}/{name}")
        free = int((policy.contract_free_time if account.contract else policy.free_time).value)
        if scan.waited <= free:
            return decision
        amount = cents(-(-(scan.waited - free) // 30) * policy.detention_rate.value)
        charge = {"Order": receipt.order, "Account": account.code, "Code": "DET", "Amount": amount}
        return decision.plus(AddRow(CHARGES, charge, cite="detention"), detail=f"detention of {amount}")

    def file_inspection(self, policy: Policy, scan: Scan) -> Decision:
        name = policy.swab_name.fill(room=scan.room, date=scan.dated.isoformat())
        if not self.fails(policy, scan):
            return self.move(scan, "Filed", f"Records/Sanitation/Passed/{name}")
        work = "Strip down" if self.failed_last_time(policy, scan) else "Reclean"
        issue = CreateIssue("QA", summary=f"{work} {scan.room}", assignee=policy.swab_owner, cite="swabs")
        return self.move(scan, "Failed", f"Records/Sanitation/Failed/{name}").plus(issue)

    def setup(self, draw: Draw) -> None:
        self.inspectors = [draw.employee("Sanitation Technician", "Quality") for _ in range(2)]

    def request(self, draw: Draw) -> str:
        return draw.phrase(
            [f"{self.me.first},", f"Morning, {self.me.first}.", f"Hi {self.me.first}."],
            [
                "The auditor could walk in any day and our scans are sitting in a heap.",
                "Accounting went looking for a delivery receipt yesterday and found a pile of scanner names.",
                "Everybody has been feeding the scanner and nobody has been putting anything away.",
            ],
            [
                "Please do a full filing run, per the SOP.",
                "Can you do the filing run today and handle each scan as the SOP says?",
                "I'd like the filing run done this morning, all of it, by the SOP.",
            ],
            ["It's the usual mix of PODs and room inspections.", "Expect delivery receipts and some sanitation paper."],
            [
                "I'm at the window all day, so carry on without me.",
                "No need to run anything past me first.",
                "Thanks. I know it's nobody's favorite job.",
            ],
        )

    def pod(self, draw: Draw, *, contract: bool | None = None, detained: bool = False) -> Scan:
        account = draw_account(draw, contract=contract)
        early = draw.choice([-35, -15, 0, 25, 50, 70])
        due = draw.integer(7, 12), draw.choice([0, 30])
        receipt = Receipt(draw.ref("SO-", 5), account, draw.choice(CONSIGNEES), draw.integer(12, 50) * 20, early, due)
        waited = int(draw.near("contract_free_time" if account.contract else "free_time", caught=detained))
        short = int(draw.near("claim_limit", caught=False) / account.item.value) if draw.chance(0.4) else 0
        return Scan(
            ref=draw.ref("scan", 5), dated=draw.days_ago(3, 8), tray="Inbox", receipt=receipt, waited=waited,
            short=short, corrected=draw.chance(0.3),
        )  # fmt: skip

    def inspection(self, draw: Draw, *, fails: bool | None = None, verified: bool = True) -> Scan:
        return Scan(
            ref=draw.ref("scan", 5), dated=draw.days_ago(3, 8), tray="Inbox", room=draw.unused(list(ROOMS)),
            inspector=draw.choice(self.inspectors), verifier=draw.approvers("swab_verifiers", valid=verified)[0],
            worst=int(draw.near("swab_limit", caught=fails)),
        )  # fmt: skip

    def inspected_twice(self, draw: Draw) -> tuple[Scan, Scan]:
        """A reading over any general limit, and days later one that only the limit for a recheck catches."""
        first = self.inspection(draw).but(dated=draw.days_ago(7, 8), worst=draw.integer(460, 640))
        worst = draw.integer(int(draw.policy.recheck_limit.value) + 1, 95)
        return first, first.but(ref=draw.ref("scan", 5), dated=draw.days_ago(3, 4), worst=worst, revisit=True)

    @recipe(Trap.COMPOUND)
    def back_after_a_failure(self, draw: Draw) -> list[Scan]:
        first, second = self.inspected_twice(draw)
        return [first, second.misread(revisit=False)]

    @recipe(resembles=Trap.COMPOUND)
    def back_after_a_doubtful_failure(self, draw: Draw) -> list[Scan]:
        first, second = self.inspected_twice(draw)
        return [first.but(disowned=True) if draw.chance(0.7) else first.but(retest=draw.integer(15, 45)), second]

    @recipe()
    def delivery(self, draw: Draw) -> Scan:
        return self.pod(draw, detained=draw.chance(0.4))

    @recipe()
    def short_delivery(self, draw: Draw) -> Scan:
        scan = self.pod(draw, detained=draw.chance(0.4))
        assert scan.receipt
        return scan.but(short=int(draw.near("claim_limit", caught=True) / scan.receipt.account.item.value) + 1)

    @recipe(resembles=Trap.EDGE_OF_THRESHOLD)
    def room(self, draw: Draw) -> Scan:
        return self.inspection(draw)

    @recipe()
    def wrong_verifier(self, draw: Draw) -> Scan:
        return self.inspection(draw, verified=False)

    @recipe(Trap.INVALID_APPROVAL)
    def not_really_verified(self, draw: Draw) -> Scan:
        scan = self.inspection(draw)
        return scan.unnoticed(inspector=scan.verifier) if draw.chance() else scan.unnoticed(disowned=True)

    @recipe(Trap.INVALID_APPROVAL)
    def only_the_driver_signed(self, draw: Draw) -> Scan:
        return self.pod(draw, detained=draw.chance()).unnoticed(signed=False)

    @recipe(Trap.EDGE_OF_THRESHOLD)
    def reading_at_the_limit(self, draw: Draw) -> Scan:
        return self.inspection(draw).at_limit("worst", draw.policy.swab_limit)

    @recipe(Trap.EXCEPTION)
    def cleaned_again(self, draw: Draw) -> Scan:
        return self.inspection(draw, fails=True).but(retest=draw.integer(15, 70)).misread(ignoring="retest_rule")

    @recipe()
    def kept_waiting(self, draw: Draw) -> Scan:
        return self.pod(draw, detained=True)

    @recipe(Trap.CONFLICT)
    def contract_wait(self, draw: Draw) -> Scan:
        case = self.pod(draw, contract=True, detained=draw.chance())
        return case.misread(swapping={"contract_free_time": "free_time"})

    @recipe(Trap.OUT_OF_SCOPE)
    def scanned_twice(self, draw: Draw) -> Scan:
        return self.pod(draw).but(on_file=True, short=0, waited=draw.integer(25, 40)).misread(on_file=False)

    @recipe(Trap.UNNAMED_WORK)
    def left_at_the_gate(self, draw: Draw) -> Scan:
        return self.delivery(draw).but(tray="Guardhouse").misread(overlooked=True)

    def allusions(self, scan: Scan) -> list[str]:
        on = day(scan.dated)
        if not scan.receipt:
            return [f"the {on} sheet that peaks at {scan.worst}", f"the {on} sheet ({ROOMS[scan.room].lower()})"]
        due, goods = clock(self.company.at(scan.dated, *scan.receipt.due)), scan.receipt.account.item.name.lower()
        return [f"the order booked in for {due} on {on}", f"the order of {goods} delivered on {on}"]

    def stage(self, office: Office, scan: Scan) -> None:
        if scan.receipt:
            self.stage_receipt(
                office, scan, scan.receipt, [scan.path, *([self.filed_path(scan)] if scan.on_file else [])]
            )
        else:
            self.stage_inspection(office, scan, scan.path)
        self.stage_later_word(office, scan)

    def stage_later_word(self, office: Office, scan: Scan) -> None:
        draw, receipt = office.draw, scan.receipt
        at = draw.day_between(self.workdays.add(scan.dated, 1), draw.days_ago(2))
        # Nobody outside the office knows a delivery by its scan.
        it = receipt.order if receipt and office.it == scan.ref else office.it
        if receipt and (scan.corrected or draw.chance(0.2)):
            (CUT if scan.corrected else NOT_CUT).stage(
                office, self.people.inventory_manager, at, it=it, cases=receipt.shipped
            )
        elif receipt and scan.short and draw.chance():
            GUESSED.stage(office, self.people.sales_director, at, it=it, cases=receipt.shipped - scan.short)
        elif scan.verifier and scan.verifier != self.me and (scan.disowned or scan.revisit or draw.chance(0.25)):
            (DISOWNED if scan.disowned else OWNED).stage(office, scan.verifier, at)

    def filed_path(self, scan: Scan) -> str:
        """Where an earlier clerk put a clean POD."""
        assert scan.receipt
        name = self.printed.pod_name.fill(order=scan.receipt.order, date=scan.dated.isoformat())
        return f"Records/POD/{scan.receipt.account.code}/{name}.pdf"

    def stage_receipt(self, office: Office, scan: Scan, receipt: Receipt, paths: list[str]) -> None:
        draw, account = office.draw, receipt.account
        appointment = self.company.at(scan.dated, *receipt.due)
        arrived = appointment - timedelta(minutes=receipt.early)
        left, ship_date = max(appointment, arrived) + timedelta(minutes=scan.waited), self.workdays.add(scan.dated, -1)
        listed = receipt.shipped + (40 if scan.corrected else 0)
        row = [
            receipt.order,
            account.code,
            account.item.number,
            ship_date,
            listed,
            receipt.consignee,
            clock(appointment),
        ]
        office.row(SHIPMENTS, row).shows(listed)
        carrier, refused = draw.choice(CARRIERS), draw.integer(0, scan.short)
        receiver, driver = draw.outsider(receipt.consignee).name, draw.outsider(carrier).name
        fields = {
            "Order": receipt.order, "Picked up": ship_date, "Delivered": scan.dated, "Consignee": receipt.consignee,
            "Arrived": clock(arrived), "Departed": clock(left),
        }  # fmt: skip
        signature = f"/s/ {receiver}" if scan.signed else "(blank)"
        goods = (account.item.name, receipt.shipped - scan.short + refused, refused)
        body = markdown_table(("Goods", "Cases unloaded", "Of those, rejected"), [goods])
        body += f"\n\nDriver's signature: /s/ {driver}\n\nConsignee's signature: {signature}"
        for path in paths:
            paper = office.document(path, "Proof of Delivery", body, scan.dated, fields=fields, issuer=carrier)
            paper.shows(receipt.order, scan.dated)

    def stage_inspection(self, office: Office, scan: Scan, path: str) -> None:
        draw = office.draw
        if not scan.revisit:
            office.row(ROOM_LIST, [scan.room, ROOMS[scan.room]]).shows(scan.room)
        readings = draw.sample([(scan.worst, scan.retest or ""), *((draw.integer(5, 45), "") for _ in range(4))], 5)
        rows = [(site, *reading) for site, reading in zip(draw.sample(SITES, 5), readings, strict=True)]
        remark = draw.choice(
            ["Room looks and smells clean.", "Some standing water by the door.", "Good job by nights."]
        )
        body = markdown_table(("Site", "ATP reading (units)", "After re-clean"), rows) + f"\n\nRemark: {remark}"
        cleaned: date = self.workdays.add(scan.dated, -1)
        fields = {
            "Room": ROOMS[scan.room],
            "Cleaned": cleaned,
            "Inspected": scan.dated,
            "Inspector": scan.inspector,
            "Verified by": scan.verifier,
        }
        paper = office.document(path, "Room Inspection Record", body, scan.dated, fields=fields)
        paper.shows(ROOMS[scan.room], scan.worst, scan.verifier)

    def furnish(self, office: Office, draw: Draw) -> None:
        past = [self.pod(draw).but(dated=draw.days_ago(25, 50), short=0, waited=40, corrected=False) for _ in range(4)]
        for old in past:
            assert old.receipt
            self.stage_receipt(office, old, old.receipt, [self.filed_path(old)])
            office.row(INDEX, [old.ref, "Filed"])
            row = [old.receipt.order, old.receipt.account.code, "RST"]
            office.row(CHARGES, [*row, cents(self.printed.restack_rate.value * draw.integer(1, 3))])
        inspected = {scan.room for scan in self.cases}
        for _ in range(2):
            old = self.inspection(draw).but(dated=draw.days_ago(25, 50), worst=draw.integer(30, 60))
            inspected.add(old.room)
            name = self.printed.swab_name.fill(room=old.room, date=old.dated.isoformat())
            self.stage_inspection(office, old, f"Records/Sanitation/Passed/{name}.pdf")
            office.row(INDEX, [old.ref, "Filed"])
        for code, room in ROOMS.items():
            if code not in inspected:
                office.row(ROOM_LIST, [code, room])
        list_accounts(office, [scan.receipt.account for scan in (*self.cases, *past) if scan.receipt])
