"""Carrier setup: handbook/02-setup.md."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from decimal import Decimal

from mutagen_sop.scenarios import (  # isort: skip
    AddRow, Approvals, Book, Case, CreateIssue, Decision, DirectMessage, Draw, Effect, Email, Note, Office, Person,
    Policy, Post, Rows, Scenario, SetCells, Trap, day, markdown_table, money, recipe,
)  # fmt: skip

from ._brokerage import CARRIERS, nickname, spare_carriers
from ._waivers import WAIVERS, stage_waiver

QUEUE = Book(
    "Carriers/Setup Queue.xlsx", ("Packet", "Carrier", "MC", "Rep", "Status", "Reason", "Notes"), free=("Notes",)
)
MASTER = Book("Carriers/Carrier Master.xlsx", ("MC", "Carrier", "Packet", "Cargo cover", "Cover ends"))
REGISTRY = Book(
    "Carriers/Registry Snapshot.xlsx",
    ("MC", "Legal name", "Authority", "Granted", "Reinstated", "Contact changed", "Power units"),
)
BARRED = Book("Carriers/Do Not Use.xlsx", ("Company", "Owner", "Phone", "Why", "Added", "Lifted"))
TARGET = ("copper wire", "almonds", "bourbon", "game consoles", "frozen shrimp", "cosmetics", "brass fittings")
ORDINARY = ("aluminum wire", "peanuts", "beer", "dishwashers", "paper towels", "steel shelving", "apple juice")
AGENCIES = ("Mudflap Insurance Agency", "Crossroads Risk Partners", "Overland Assurance Group", "Kingpin Underwriters")
SERVICES = ("Drop trailer", "Weekend pickups", "Port card", "Driver assist", "Canada")
OFFENSES = ("Double brokered", "Held a load hostage", "Forged certificate", "Took advance and vanished")
SWITCHED = Note(
    [
        "Lost the run I had lined up for {it}. They'll start on {goods} instead.",
        "Change of plan for {it}: the first thing they pull for us will be {goods}.",
    ],
    via=("aside", "#capacity"),
)
UNCHANGED = SWITCHED.saying("Nearly lost the run I had lined up for {it}, but they still start on {goods}.")
BORROWED = SWITCHED.saying("Not my carrier, but if you ask me {it} will end up starting on {goods}.")


@dataclass(frozen=True)
class Update:
    """Later word about the insurance, from the `producer`, the `carrier` or an `other` agency."""

    source: str
    limit: Decimal | None = None
    ends: date | None = None


@dataclass(frozen=True, kw_only=True)
class Packet(Case):
    carrier: str
    mc: str
    owner: Person
    phone: str
    rep: Person
    goods: str
    granted: date
    contact_changed: date
    producer: str
    limit: Decimal
    deductible: Decimal
    ends: date
    hazmat: bool
    new_goods: str = ""
    reinstated: date | None = None
    barred_by: str = ""
    lifted: bool = False
    update: Update | None = None
    waiver: Approvals = ()
    queued: bool = True


class VetCarriers(Scenario[Packet]):
    """Pass, decline or freeze each new carrier's packet, and report the run."""

    section = "setup"
    worker = "setup_specialist"
    requesters = ("desk_supervisor", "floor_captain")
    turns_on = ("authority_age", "authority_waivers", "cargo_floor", "insurance_runway", "contact_change_window")
    amendable = ("authority_age", "cargo_floor")
    dated_as = "received date"
    surface = ("carrier", "producer", "phone")

    def decide(self, policy: Policy, packet: Packet) -> Decision:
        barred = packet.barred_by and not packet.lifted
        if barred or policy.contact_change_window.contains(packet.contact_changed, packet.dated):
            return self.freeze(policy, packet).under("fraud-screen")
        since = packet.reinstated if packet.reinstated and policy.reinstatement_rule else packet.granted
        young = policy.authority_age.contains(since, self.today)
        if young and not WAIVERS.satisfy(policy.authority_waivers, packet.waiver):
            return self.hold(policy, packet, "AUTHORITY")
        cover, ends = self.insurance(policy, packet)
        risky = young or (packet.new_goods or packet.goods) in TARGET
        floor = policy.high_value_floor if risky else policy.cargo_floor
        if not floor.catches(cover) or policy.insurance_runway.contains(self.today, ends):
            return self.hold(policy, packet)
        return self.proceed(policy, packet)

    def insurance(self, policy: Policy, packet: Packet) -> tuple[Decimal, date]:
        word = packet.update if packet.update and packet.update.source == "producer" else Update("producer")
        deductible = packet.deductible if policy.deductible_rule else 0
        return (word.limit or packet.limit) - deductible, word.ends or packet.ends

    def record(self, packet: Packet, **cells: object) -> Effect:
        if packet.queued:
            return SetCells(QUEUE, packet.ref, cells)
        row = {"Packet": packet.ref, "Carrier": packet.carrier, "MC": packet.mc, **cells}
        return AddRow(QUEUE, row, cite="stray-packets")

    def letter(self, policy: Policy, packet: Packet, **lines: object) -> Email:
        return Email(packet.owner, subject=policy.setup_subject.fill(packet=packet.ref), lines=lines)

    def proceed(self, policy: Policy, packet: Packet) -> Decision:
        row = (packet.mc, packet.carrier, packet.ref, *self.insurance(policy, packet))
        effects = [
            self.record(packet, Status=policy.setup_approved_status),
            AddRow(MASTER, dict(zip(MASTER.columns, row, strict=True))),
            self.letter(policy, packet, Decision="Approved"),
        ]
        decision = Decision("passed", effects, cite="setup-pass")
        if packet.hazmat:
            notice = DirectMessage(policy.hazmat_notice_to, mentions=[packet.mc], cite="hazmat-setup")
            return decision.plus(notice, detail="hazmat review")
        return decision

    def hold(self, policy: Policy, packet: Packet, reason: str = "INSURANCE") -> Decision:
        effects = [
            self.record(packet, Status="Declined", Reason=reason),
            self.letter(policy, packet, Decision="Declined", Reason=reason),
        ]
        return Decision("declined", effects, detail=reason, cite="setup-decline")

    def freeze(self, policy: Policy, packet: Packet) -> Decision:
        summary = policy.fraud_summary.fill(packet=packet.ref)
        issue = CreateIssue(policy.fraud_project, summary=summary, assignee=policy.fraud_owner, mentions=[packet.mc])
        return Decision("frozen", [self.record(packet, Status="Frozen", Reason="IDENTITY"), issue])

    def finish(self, policy: Policy, decisions: Sequence[tuple[Packet, Decision]]) -> list[Effect]:
        lines = {
            "Approved": Rows(QUEUE, {"Status": policy.setup_approved_status}).listed(),
            "Declined": Rows(QUEUE, {"Status": "Declined"}).listed(),
        }
        return [Post(policy.setup_report_channel, lines=lines, cite="setup-report")]

    def setup(self, draw: Draw) -> None:
        self.reps = [draw.employee("Carrier Rep", "Carrier Sales") for _ in range(3)]

    def request(self, draw: Draw) -> str:
        return draw.phrase(
            [f"Hey, {self.me.first}.", f"{self.me.first}, good morning.", f"Morning, {self.me.first}."],
            [
                "Trucks are tight and the reps keep wandering over to ask about their new carriers.",
                "We have a pile of applicants and more freight than trucks to put under it.",
                "Carrier packets have been stacking up since last week and the floor is getting loud.",
            ],
            [
                "Please do a full setup run today, the way the Playbook has it.",
                "Can you run carrier setup and take everything through to a decision, per the Playbook?",
                "I need a complete setup run out of you, Playbook style.",
            ],
            [
                "The registry pull is fresh as of this morning.",
                "Paperwork is on the drive in the usual spot.",
                "Everybody swears their paperwork is in order, naturally.",
            ],
            [
                "I'm tied up on a customer call, so use your own head.",
                "No need to check with me as you go.",
                "I'll be away from my desk until late afternoon.",
            ],
        )

    def packet(self, draw: Draw) -> Packet:
        """An applicant with nothing wrong."""
        carrier, received = draw.unused(CARRIERS), draw.days_ago(4, 7)
        granted = draw.start("authority_age", inside=False) - timedelta(days=draw.choice([0, 0, 200, 900]))
        return Packet(
            ref=draw.ref("PK-"),
            dated=received,
            carrier=carrier,
            mc=draw.ref("", 7),
            owner=draw.outsider(carrier, "Owner"),
            phone=self.phone(draw),
            rep=draw.choice(self.reps),
            goods=draw.choice(ORDINARY),
            granted=granted,
            contact_changed=max(granted, draw.start("contact_change_window", inside=False, end=received)),
            producer=draw.choice(AGENCIES),
            limit=draw.policy.cargo_floor.value + 25000 * draw.integer(1, 3),
            deductible=Decimal(draw.choice([1000, 2500, 5000])),
            ends=self.today + timedelta(days=draw.integer(50, 330)),
            hazmat=draw.chance(0.15),
        )

    def phone(self, draw: Draw) -> str:
        """No two applicants share a number, and unrelated Do Not Use entries have other area codes."""
        return draw.unused([f"({area}) 555-01{line:02}" for area in (316, 402, 417, 515, 918) for line in range(100)])

    def young(self, draw: Draw, waiver: Approvals, *, edge: bool = False) -> Packet:
        packet = self.packet(draw)
        granted = min(draw.start("authority_age", inside=True, edge=edge), packet.contact_changed)
        limit = draw.policy.high_value_floor.value + 25000 * draw.integer(1, 2)
        return packet.but(granted=granted, waiver=waiver, limit=limit)

    @recipe()
    def established(self, draw: Draw) -> Packet:
        return self.packet(draw)

    @recipe()
    def new_authority(self, draw: Draw) -> Packet:
        waivers = [(), WAIVERS.draw(draw, "authority_waivers"), WAIVERS.draw(draw, "authority_waivers", valid=False)]
        return self.young(draw, draw.choice(waivers))

    @recipe()
    def thin_cover(self, draw: Draw) -> Packet:
        return self.packet(draw).but(limit=draw.policy.cargo_floor.value + 25000 * draw.integer(-2, 1))

    @recipe()
    def end_date_changed(self, draw: Draw) -> Packet:
        packet, source = self.packet(draw), draw.choice(["producer", "producer", "carrier", "other"])
        soon = draw.policy.insurance_runway.after(self.today) + timedelta(days=draw.integer(-6, 6))
        if source == "producer" and draw.chance():
            return packet.but(update=Update(source, ends=soon))
        return packet.but(ends=soon, update=Update(source, ends=soon + timedelta(days=365)))

    @recipe()
    def contact_changed_lately(self, draw: Draw) -> Packet:
        packet = self.packet(draw)
        return packet.but(contact_changed=draw.start("contact_change_window", inside=True, end=packet.dated))

    @recipe(Trap.INVALID_APPROVAL)
    def waiver_that_fails(self, draw: Draw) -> Packet:
        waiver = WAIVERS.draw(draw, "authority_waivers")
        return self.young(draw, WAIVERS.spoil(draw, waiver)).misread(waiver=waiver)

    @recipe(resembles=Trap.INVALID_APPROVAL)
    def waiver_that_holds(self, draw: Draw) -> Packet:
        return self.young(draw, WAIVERS.draw(draw, "authority_waivers"))

    @recipe(Trap.EXCEPTION)
    def reinstated(self, draw: Draw) -> Packet:
        packet = self.young(draw, ())
        granted = packet.granted - timedelta(days=draw.integer(700, 2500))
        return packet.but(granted=granted, reinstated=packet.granted).misread(ignoring="reinstatement_rule")

    @recipe(Trap.EXCEPTION)
    def chameleon(self, draw: Draw) -> Packet:
        return self.packet(draw).unnoticed(barred_by=draw.choice(["owner", "phone"]))

    @recipe(resembles=Trap.EXCEPTION)
    def forgiven(self, draw: Draw) -> Packet:
        return self.packet(draw).but(barred_by=draw.choice(["owner", "phone"]), lifted=True)

    @recipe(Trap.CONFLICT)
    def target_freight(self, draw: Draw) -> Packet:
        packet = self.packet(draw).but(**{draw.choice(["goods", "new_goods"]): draw.choice(TARGET)})
        return packet.misread(swapping={"high_value_floor": "cargo_floor"})

    @recipe(resembles=Trap.CONFLICT)
    def target_freight_resolved(self, draw: Draw) -> Packet:
        packet = self.packet(draw).but(goods=draw.choice(TARGET))
        if draw.chance():
            return packet.but(new_goods=draw.choice(ORDINARY))
        return packet.but(update=Update("producer", limit=draw.policy.high_value_floor.value + 100000))

    @recipe(Trap.EDGE_OF_THRESHOLD)
    def raised_by_the_wrong_party(self, draw: Draw) -> Packet:
        packet = self.packet(draw)
        update = Update(draw.choice(["carrier", "other"]), limit=packet.limit)
        return packet.but(limit=draw.policy.cargo_floor.value - 25000, update=update).misread(limit=packet.limit)

    @recipe(resembles=Trap.EDGE_OF_THRESHOLD)
    def raised_by_the_producer(self, draw: Draw) -> Packet:
        packet = self.packet(draw)
        return packet.but(limit=draw.policy.cargo_floor.value - 25000, update=Update("producer", limit=packet.limit))

    @recipe(Trap.COMPOUND)
    def waived_in_on_ordinary_cover(self, draw: Draw) -> Packet:
        packet = self.waiver_that_holds(draw).but(limit=draw.policy.cargo_floor.value + 25000)
        return packet.misread(swapping={"high_value_floor": "cargo_floor"})

    @recipe(resembles=Trap.COMPOUND)
    def waiver_never_needed(self, draw: Draw) -> Packet:
        packet, granted = self.packet(draw), draw.start("authority_age", inside=False, edge=True)
        waiver = WAIVERS.draw(draw, "authority_waivers")
        return packet.but(granted=min(granted, packet.contact_changed), waiver=waiver)

    @recipe()
    def hauls_hazmat(self, draw: Draw) -> Packet:
        return self.packet(draw).but(hazmat=True)

    @recipe()
    def hazmat_but_too_new(self, draw: Draw) -> Packet:
        return self.young(draw, (), edge=True).but(hazmat=True)

    @recipe(Trap.UNNAMED_WORK)
    def never_queued(self, draw: Draw) -> Packet:
        return self.packet(draw).but(queued=False).misread(overlooked=True)

    def allusions(self, packet: Packet) -> list[str]:
        return [
            f"the outfit whose phone ends in {packet.phone[-4:]}",
            f"the outfit whose paperwork showed a policy running to {day(packet.ends)}",
        ]

    def stage(self, office: Office, packet: Packet) -> None:
        draw, short = office.draw, nickname(packet.carrier)
        if packet.queued:
            office.row(QUEUE, [packet.ref, packet.carrier, packet.mc, packet.rep, "New"]).shows(packet.mc)
        if not packet.queued or draw.chance(0.2):
            office.direct_message(
                packet.rep, f"Put the {short} paperwork on the drive for you. Nice people.", packet.dated
            )
        record = [packet.mc, packet.carrier, "Active", packet.granted, packet.reinstated, packet.contact_changed]
        office.row(REGISTRY, [*record, draw.integer(1, 14)]).shows(packet.granted, packet.contact_changed)
        self.stage_papers(office, packet)
        if packet.barred_by:
            owner = packet.owner.name if packet.barred_by == "owner" else draw.outsider("Former carrier").name
            phone = packet.phone if packet.barred_by == "phone" else f"(785) 555-01{draw.integer(10, 99)}"
            self.bar(office, owner, phone, lifted=packet.lifted)
        if packet.new_goods:
            SWITCHED.stage(office, packet.rep, draw.days_ago(1, 3), goods=packet.new_goods)
        elif draw.chance(0.12):
            UNCHANGED.stage(office, packet.rep, draw.days_ago(1, 3), goods=packet.goods)
        elif draw.chance(0.15):
            other = draw.choice([rep for rep in self.reps if rep != packet.rep])
            BORROWED.stage(office, other, draw.days_ago(1, 3), goods=draw.choice(TARGET))
        if packet.update:
            self.stage_update(office, packet, packet.update)
        ask = f"{packet.carrier} is short on time in business but the references are good. Waive the authority age?"
        stage_waiver(office, packet.waiver, packet.rep, ask, f"letting in {office.it}", packet.dated)

    def stage_papers(self, office: Office, packet: Packet) -> None:
        draw, folder = office.draw, f"Carriers/Packets/{packet.ref}"
        services = [*draw.sample(SERVICES, 2), *(["Placarded loads"] if packet.hazmat else [])]
        fields = {
            "Packet": packet.ref,
            "Received": packet.dated,
            "Legal name": packet.carrier,
            "MC": packet.mc,
            "Owner": packet.owner.name,
            "Phone": packet.phone,
            "Contact address": packet.owner.email,
            "Redtail rep": packet.rep.name,
            "First load": packet.goods,
            "Services": ", ".join(draw.sample(services, len(services))),
        }
        body = "The applicant has signed the broker-carrier agreement and will use only its own trucks."
        application = office.document(
            f"{folder} application.pdf", "Carrier application", body, packet.dated, fields=fields
        )
        application.shows(packet.phone, packet.goods, packet.dated)
        auto = ("Auto liability", Decimal(1_000_000), "None", packet.ends)
        cargo = ("Motor truck cargo", packet.limit, packet.deductible, packet.ends)
        table = markdown_table(("Coverage", "Limit", "Deductible", "Expires"), [auto, cargo])
        fields = {"Producer": packet.producer, "Insured": packet.carrier, "Holder": self.company.name}
        path, title = f"{folder} certificate.pdf", "Certificate of insurance"
        certificate = office.document(path, title, table, packet.dated, fields=fields, issuer=packet.producer)
        certificate.shows(packet.limit, packet.ends)

    def stage_update(self, office: Office, packet: Packet, update: Update) -> None:
        draw = office.draw
        others = [name for name in AGENCIES if name != packet.producer]
        agency = packet.producer if update.source == "producer" else draw.choice(others)
        sender = packet.owner if update.source == "carrier" else draw.outsider(agency, "Account Manager")
        if update.limit:
            text = f"The cargo limit for {packet.carrier} is now {money(update.limit)}. Nothing else has changed."
        else:
            assert update.ends
            change = "have been renewed and now run to" if update.ends > packet.ends else "will be canceled effective"
            text = f"The auto and cargo policies of {packet.carrier} {change} {day(update.ends)}. Limits are as before."
        subject = draw.choice(["For your file", "Certificate holder notice", "Policy change"])
        office.mail(sender, subject, text, draw.days_ago(1, 3), filed="Insurance").shows(update.limit, update.ends)

    def bar(self, office: Office, owner: str, phone: str, *, lifted: bool) -> None:
        draw = office.draw
        names = [
            f"{first} {last}"
            for first in ("Apex Star", "Royal Mile", "Blue Comet", "Fast Eagle", "Crown Peak")
            for last in ("Logistics", "Cargo", "Trans", "Group")
        ]
        row = [draw.unused(names), owner, phone, draw.choice(OFFENSES), draw.days_ago(300, 700)]
        office.row(BARRED, [*row, draw.days_ago(100, 250) if lifted else None])

    def furnish(self, office: Office, draw: Draw) -> None:
        for name in spare_carriers(draw, (packet.carrier for packet in self.cases), 9):
            ref, mc, granted = draw.ref("PK-"), draw.ref("", 7), draw.days_ago(600, 1500)
            office.row(QUEUE, [ref, name, mc, draw.choice(self.reps), self.printed.setup_approved_status])
            office.row(MASTER, [mc, name, ref, Decimal(250000), self.today + timedelta(days=draw.integer(60, 300))])
            office.row(REGISTRY, [mc, name, "Active", granted, None, draw.days_ago(200, 500), draw.integer(1, 30)])
        for packet in draw.sample(self.cases, min(2, len(self.cases))):
            granted = draw.days_ago(20, 900)
            row = [draw.ref("", 7), packet.carrier, "Active", granted, None, granted, draw.integer(1, 9)]
            office.row(REGISTRY, row)
        for index in range(9):
            phone = f"(620) 555-01{index}{draw.integer(0, 9)}"
            self.bar(office, draw.outsider("Former carrier").name, phone, lifted=draw.chance(0.2))
