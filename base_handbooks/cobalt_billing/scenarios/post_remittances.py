"""Posting remittances against the fee schedules: "Posting of Remittances" in handbook/02-claims.md."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta
from decimal import Decimal

from mutagen_sop.scenarios import (  # isort: skip
    BLANK, AddRow, Book, Case, CreateIssue, Decision, Draw, Effect, Email, Note, Office, OneOf, Policy, Post, Rows,
    Scenario, SetCells, Trap, cents, day, markdown_table, money, recipe,
)  # fmt: skip

from ._accounts import COMMERCIAL, RIDGEWAY, SEQUOYAH, TELLICO, Account, Clients, draw_account, list_account

CLAIMS = Book(
    "Posting/Open Claims.xlsx",
    ("Claim", "Account", "Date of service", "Procedure", "Modifier", "Billed", "Status", "Notes"),
    free=("Notes",),
)
LEDGER = Book(
    "Posting/Payment Ledger.xlsx",
    ("Claim", "Trace", "Posted", "Paid", "Patient share", "Expected", "Notes"),
    free=("Notes",),
)
FEES = Book("Reference/Fee Schedules.xlsx", ("Procedure", "Description", "Plan", "Effective from", "Rate"))
ADVANTAGE, SURGEONS, NOTHING = "Ansford Compass", (TELLICO, RIDGEWAY, SEQUOYAH), Decimal("0.00")
MAJOR = {
    "23472": ("total shoulder replacement", 1900), "25609": ("distal radius fixation", 1400),
    "27130": ("total hip replacement", 1720), "27245": ("femoral nailing", 1630),
    "27447": ("total knee replacement", 1750), "27487": ("knee prosthesis revision", 2300),
    "29806": ("arthroscopic shoulder stabilization", 1400), "29827": ("arthroscopic rotator cuff repair", 1420),
    "29888": ("arthroscopic ACL reconstruction", 1350), "27134": ("hip prosthesis revision", 2450),
    "24363": ("total elbow replacement", 1920), "27702": ("total ankle replacement", 1380),
    "27536": ("bicondylar tibial plateau fixation", 1560),
}  # fmt: skip
MINOR = {
    "25111": ("wrist ganglion excision", 540), "25447": ("thumb base arthroplasty", 1100),
    "27650": ("Achilles tendon repair", 880), "28296": ("bunion correction", 900),
    "29881": ("single-compartment knee meniscectomy", 740), "64718": ("ulnar nerve decompression at the elbow", 800),
    "64721": ("open carpal tunnel release", 590), "26123": ("palmar fasciectomy", 1110),
    "28119": ("heel spur removal", 620), "29874": ("knee loose body removal", 720),
    "25000": ("de Quervain release", 530), "27687": ("gastrocnemius recession", 610),
}  # fmt: skip
COMBINED = {
    "29889": ("arthroscopic PCL reconstruction", 1600), "29882": ("arthroscopic meniscus repair", 930),
    "23412": ("open rotator cuff repair", 1150), "23430": ("biceps tenodesis", 800),
    "27814": ("bimalleolar ankle fixation", 1250), "27829": ("ankle syndesmosis fixation", 820),
}  # fmt: skip
PAIRS = (("29889", "29882"), ("23412", "23430"), ("27814", "27829"))
PROCEDURES = MAJOR | MINOR | COMBINED
RAISED = ["I took {it} up with the insurer.", "The insurer and I have been going back and forth over {it}."]
SIGNED = Note(
    RAISED,
    ["Both sides have now signed:", "It is settled and inked:"],
    "that operation is worth {figure} on that plan when done on or after {on}.",
    via="aside",
)
OFFERED = SIGNED.saying(
    RAISED,
    "I have asked for {figure} for that operation on that plan when done on or after {on}.",
    ["They have yet to answer.", "Nobody has signed anything."],
)


@dataclass(frozen=True)
class RateChange:
    """`source` is the schedule, an agreed rate emailed by the contracts manager, a proposal, or hearsay."""

    rate: Decimal
    starts: date
    source: str


@dataclass(frozen=True, kw_only=True)
class Line(Case):
    """One line of a remittance. `dated` is the date of service, and `other` a claim already paid on the account."""

    account: Account
    procedure: str
    modifier: str
    billed: Decimal
    change: RateChange | None
    paid: Decimal = NOTHING
    share: Decimal = NOTHING
    sequestered: Decimal = NOTHING
    emailed: bool = False
    in_ledger: str = ""
    other: "Line | None" = None


class PostRemittances(Scenario[Line]):
    """Post each remittance line, measure it against the contract, and flag what was underpaid."""

    section = "posting"
    worker = "account_specialist"
    requesters = ("billing_supervisor", "workflow_coordinator")
    turns_on = (
        "variance_floor", "bilateral_rate", "assistant_rate", "contract_notice_limit", "ridgeway_variance_floor",
    )  # fmt: skip
    amendable = ("variance_floor", "contract_notice_limit")
    dated_as = "date of service"
    surface = ("procedure", "dated")

    def decide(self, policy: Policy, line: Line) -> Decision:
        if line.in_ledger == "this trace":
            return Decision("already posted")
        shortfall = self.shortfall(policy, line)
        floor = policy.ridgeway_variance_floor if line.account.practice == RIDGEWAY else policy.variance_floor
        decision = self.hold(policy, line) if floor.catches(shortfall) else self.proceed(policy, line)
        if policy.contract_notice_limit.catches(shortfall):
            notice = Email(policy.breach_mailbox, mentions=[line.ref, shortfall], cite="breach")
            return decision.plus(notice, detail="breach reported")
        return decision

    def expected(self, policy: Policy, line: Line) -> Decimal:
        figure = self.rates[line.account.plan, line.procedure]
        if line.change and line.change.source in ("schedule", "agreed") and line.change.starts <= line.dated:
            figure = line.change.rate
        other = line.other
        if other and other.dated == line.dated and figure < self.rates[line.account.plan, other.procedure]:
            figure /= 2
        if line.modifier in ("50", "80"):
            figure = figure * (policy.bilateral_rate if line.modifier == "50" else policy.assistant_rate).value / 100
        return line.billed if line.billed < figure and policy.lesser_of_rule else cents(figure)

    def shortfall(self, policy: Policy, line: Line) -> Decimal:
        return self.expected(policy, line) - line.paid - line.share - line.sequestered

    def entry(self, policy: Policy, line: Line) -> AddRow:
        values = {"Claim": line.ref, "Trace": self.traces[self.batch(line)], "Posted": self.today, "Paid": line.paid}
        share = line.share or OneOf(NOTHING, BLANK)
        return AddRow(LEDGER, values | {"Patient share": share, "Expected": self.expected(policy, line)})

    def proceed(self, policy: Policy, line: Line) -> Decision:
        effects = [self.entry(policy, line), SetCells(CLAIMS, line.ref, {"Status": "Paid"})]
        return Decision("posted", effects, f"expected {self.expected(policy, line)}")

    def hold(self, policy: Policy, line: Line) -> Decision:
        issue = CreateIssue(
            policy.variance_project,
            summary=policy.variance_summary.fill(claim=line.ref),
            assignee=policy.variance_owner,
            mentions=[abs(self.shortfall(policy, line))],
        )
        status = SetCells(CLAIMS, line.ref, {"Status": policy.underpaid_status})
        effects = [self.entry(policy, line), status, issue, line.account.unnamed]
        return Decision("flagged", effects, f"expected {self.expected(policy, line)}")

    def finish(self, policy: Policy, decisions: Sequence[tuple[Line, Decision]]) -> list[Effect]:
        posted, flagged = Rows(LEDGER, {"Posted": self.today}), Rows(CLAIMS, {"Status": policy.underpaid_status})
        lines = {
            "Lines posted": posted.count(),
            "Cash posted": posted.total("Paid"),
            "Claims flagged": flagged.listed(),
        }
        return [Post(policy.posting_channel, lines=lines, cite="posting-report")]

    def setup(self, draw: Draw) -> None:
        self.clients = Clients(draw)
        self.plans = [*draw.sample(COMMERCIAL, 2), ADVANTAGE]
        self.rates = {
            (plan, code): Decimal(usual * draw.integer(92, 118) // 100)
            for plan in self.plans
            for code, (_, usual) in PROCEDURES.items()
        }
        batches = [(plan, practice, sent) for plan in self.plans for practice in SURGEONS for sent in (False, True)]
        self.traces = {batch: draw.ref("EFT", 7) for batch in batches}

    def batch(self, line: Line) -> tuple[str, str, bool]:
        return line.account.plan, line.account.practice, line.emailed

    def request(self, draw: Draw) -> str:
        return draw.phrase(
            [f"Good morning, {self.me.first}.", f"{self.me.first}, posting is behind.", "Cash first today, please."],
            [
                "The surgical payments reached the bank this week and the practices can't see any of it yet.",
                "Autoposting choked on the orthopedic remittances again, so they have to be keyed.",
                "The surgeons' money is in, and their reports go out as soon as it is on the books.",
            ],
            [
                "Would you do a posting run under the Billing Standards, with whatever follows from it?",
                "Please post what has come in and check it as the Billing Standards direct.",
                "I'd like the whole posting run done by the Billing Standards, through to the end.",
            ],
            ["I saved what I downloaded in the Posting folder.", "There are remittances waiting on the shared drive."],
            [
                "I'm training a new hire all day.",
                "No need to check in first.",
                "Thank you for taking it.",
                "I'll be downstairs with the painters.",
            ],
        )

    def claim(self, draw: Draw, modifier: str = "", plan: str = "", practice: str = "", procedure: str = "") -> Line:
        """A line not yet paid. Each has a procedure of its own, so that a rate change touches no other."""
        modifier = modifier or draw.choice(["LT", "RT"])
        procedure = procedure or draw.unused(list({"80": MAJOR, "50": MINOR}.get(modifier, MAJOR | MINOR)))
        account = draw_account(draw, practice or draw.choice(SURGEONS), plan or draw.choice(self.plans))
        billed = cents(PROCEDURES[procedure][1] * {"50": 4, "80": 1}.get(modifier, 2) + 5 * draw.integer(1, 40))
        return Line(
            ref=draw.ref("CL-", 6),
            dated=draw.days_ago(14, 40),
            account=account,
            procedure=procedure,
            modifier=modifier,
            billed=billed,
            change=None,
        )

    def settled(self, draw: Draw, line: Line, short: Decimal | None = None) -> Line:
        """The line as the plan paid it, this far below the contract."""
        if short is None:
            short = draw.near("variance_floor") if draw.chance(0.6) else NOTHING
        allowed = self.expected(draw.policy, line) - short
        share = cents(allowed * draw.choice([0, 10, 20, 20, 30]) / 100)
        sequestered = cents((allowed - share) / 50) if line.account.plan == ADVANTAGE else NOTHING
        return line.but(paid=cents(allowed - share - sequestered), share=share, sequestered=sequestered)

    def repriced(self, draw: Draw, source: str, *, in_time: bool) -> Line:
        line = self.claim(draw)
        rate = self.rates[line.account.plan, line.procedure] + draw.integer(65, 190)
        starts = line.dated + timedelta(days=-draw.integer(0, 9) if in_time else draw.integer(1, 6))
        return line.but(change=RateChange(rate, starts, source))

    def paired(self, draw: Draw, *, lesser: bool, days_apart: int = 0) -> Line:
        """One of two operations on a patient, the other of which has been paid."""
        others, own = draw.choice(PAIRS)[:: 1 if lesser else -1]
        line = self.claim(draw, procedure=own)
        dated = self.workdays.add(line.dated, -days_apart) if days_apart else line.dated
        other = self.claim(draw, line.modifier, procedure=others).but(account=line.account, dated=dated, other=line)
        return line.but(other=self.settled(draw, other, NOTHING))

    @recipe(Trap.COMPOUND)
    def lesser_of_two_operations(self, draw: Draw) -> Line:
        return self.settled(draw, self.paired(draw, lesser=True)).misread(other=None)

    @recipe(resembles=Trap.COMPOUND)
    def halved_without_cause(self, draw: Draw) -> Line:
        lesser = draw.chance()
        line = self.paired(draw, lesser=lesser, days_apart=draw.integer(4, 12) if lesser else 0)
        return self.settled(draw, line, cents(self.expected(draw.policy, line) / 2))

    @recipe()
    def ordinary(self, draw: Draw) -> Line:
        return self.settled(draw, self.claim(draw))

    @recipe()
    def bilateral(self, draw: Draw) -> Line:
        return self.settled(draw, self.claim(draw, "50"))

    @recipe()
    def assisted(self, draw: Draw) -> Line:
        return self.settled(draw, self.claim(draw, "80"))

    @recipe(resembles=Trap.COMPOUND)
    def well_short(self, draw: Draw) -> Line:
        return self.settled(draw, self.claim(draw), draw.near("contract_notice_limit"))

    @recipe(resembles=Trap.EDGE_OF_WINDOW)
    def change_without_effect(self, draw: Draw) -> Line:
        source = draw.choice(["schedule", "agreed", "proposal", "hearsay"])
        return self.settled(draw, self.repriced(draw, source, in_time=source in ("proposal", "hearsay")))

    @recipe(Trap.EDGE_OF_WINDOW)
    def paid_at_the_old_rate(self, draw: Draw) -> Line:
        line = self.repriced(draw, draw.choice(["agreed", "agreed", "schedule"]), in_time=True)
        return self.settled(draw, line.but(change=None), NOTHING).unnoticed(change=line.change)

    @recipe(resembles=Trap.COMPOUND)
    def second_side_ignored(self, draw: Draw) -> Line:
        line = self.claim(draw, "50")
        return self.settled(draw, line.but(modifier="RT"), NOTHING).but(modifier="50")

    @recipe(Trap.EXCEPTION)
    def sequestered(self, draw: Draw) -> Line:
        line = self.claim(draw, plan=ADVANTAGE, practice=draw.choice([TELLICO, SEQUOYAH]))
        short = draw.policy.variance_floor.value - draw.amount(1, 6)
        return self.settled(draw, line, short).misread(sequestered=NOTHING)

    @recipe(Trap.EXCEPTION)
    def charged_too_little(self, draw: Draw) -> Line:
        line = self.claim(draw)
        gap = Decimal(draw.integer(65, 95))
        line = self.settled(draw, line, gap).but(billed=self.expected(draw.policy, line) - gap)
        return line.misread(ignoring="lesser_of_rule")

    @recipe(Trap.CONFLICT)
    def slightly_short_at_ridgeway(self, draw: Draw) -> Line:
        line = self.claim(draw, practice=RIDGEWAY)
        line = self.settled(draw, line, draw.near("ridgeway_variance_floor", caught=True))
        return line.misread(swapping={"ridgeway_variance_floor": "variance_floor"})

    @recipe(resembles=Trap.CONFLICT)
    def slightly_short(self, draw: Draw) -> Line:
        return self.settled(draw, self.claim(draw), draw.near("ridgeway_variance_floor"))

    @recipe(Trap.UNNAMED_WORK)
    def came_by_email(self, draw: Draw) -> Line:
        return self.ordinary(draw).but(emailed=True).misread(overlooked=True)

    @recipe(Trap.OUT_OF_SCOPE)
    def keyed_yesterday(self, draw: Draw) -> Line:
        return self.settled(draw, self.claim(draw), NOTHING).unnoticed(in_ledger="this trace")

    @recipe(resembles=Trap.OUT_OF_SCOPE)
    def seemingly_out_of_bounds(self, draw: Draw) -> Line:
        line = self.ordinary(draw)
        if draw.chance():
            return line.but(in_ledger="another trace")
        return line.but(account=replace(line.account, word="reserved"))

    def allusions(self, line: Line) -> list[str]:
        on = day(line.dated)
        return [f"the {on} case that went out at {money(line.billed)}", f"the {PROCEDURES[line.procedure][0]} of {on}"]

    def stage(self, office: Office, line: Line) -> None:
        draw = office.draw
        row = [line.ref, line.account.number, line.dated, line.procedure, line.modifier, line.billed, "Open"]
        office.row(CLAIMS, row).shows(line.dated, line.billed)
        self.clients.stage(office, line.account)
        if line.in_ledger == "this trace":
            paid = [line.paid, line.share, self.expected(self.printed, line)]
            office.row(LEDGER, [line.ref, self.traces[self.batch(line)], draw.days_ago(1), *paid]).shows(line.paid)
        elif line.in_ledger:
            note = "Zero payment while the plan reviewed records"
            office.row(LEDGER, [line.ref, draw.ref("EFT", 7), draw.days_ago(6, 8), NOTHING, NOTHING, None, note])
        if line.change:
            self.stage_change(office, line, line.change)
        if line.other:
            self.stage_paid(office, line.other, draw.days_ago(4, 6))

    def stage_paid(self, office: Office, line: Line, posted: date) -> None:
        row = [line.ref, line.account.number, line.dated, line.procedure, line.modifier, line.billed, "Paid"]
        office.row(CLAIMS, row).shows(line.dated)
        amounts = [line.paid, line.share, self.expected(self.printed, line)]
        office.row(LEDGER, [line.ref, office.draw.ref("EFT", 7), posted, *amounts])

    def stage_change(self, office: Office, line: Line, change: RateChange) -> None:
        plan, name = line.account.plan, PROCEDURES[line.procedure][0]
        if change.source == "schedule":
            office.row(FEES, [line.procedure, name.capitalize(), plan, change.starts, cents(change.rate)])
            return
        sender = self.people.client_director if change.source == "hearsay" else self.people.contracts_manager
        if office.draw.chance(0.65):
            note = OFFERED if change.source == "proposal" else SIGNED
            note.stage(office, sender, office.draw.days_ago(4, 9), figure=money(change.rate), on=day(change.starts))
            return
        terms = f"{money(change.rate)} for {name}, for services from {day(change.starts)}"
        text = {
            "agreed": f"{plan} has countersigned. The agreed rate is {terms}. The rest of their schedule stands.",
            "proposal": f"We have proposed to {plan} a rate of {terms}. Their committee has yet to meet.",
            "hearsay": f"I had lunch with our representative at {plan}, who tells me the agreed rate is {terms}.",
        }[change.source]
        subject = office.draw.choice(["Negotiations", "Where things stand", f"News from {plan.split()[0]}"])
        office.mail(sender, subject, text, office.draw.days_ago(4, 9), filed="Plans").shows(change.rate, change.starts)

    def stage_remittance(self, office: Office, lines: Sequence[Line]) -> None:
        plan, practice, emailed = batch = self.batch(lines[0])
        trace, issued, total = self.traces[batch], office.draw.days_ago(2, 3), sum((x.paid for x in lines), NOTHING)
        rows = []
        for line in lines:
            written_down = line.billed - line.paid - line.share - line.sequestered
            codes = {"CO-45": written_down, "PR-2": line.share, "CO-253": line.sequestered}
            adjusted = "; ".join(f"{code} {money(amount)}" for code, amount in codes.items() if amount) or "None"
            rows.append((line.ref, line.account.patient, line.billed, adjusted, line.paid))
        table = markdown_table(("Claim", "Member", "Billed", "Adjustments", "Paid"), rows)
        fields = {"Payee": practice, "Trace": trace, "Issued": issued, "Payment": total}
        if emailed:
            text = f"{plan} remittance advice\nPayee: {practice}\nTrace: {trace}\nPayment: {money(total)}\n\n{table}\n"
            sender = f"providers@{plan.split()[0].lower()}health.example"
            body = "A document that could not be delivered to your portal is attached."
            mail = office.mail(sender, "Provider correspondence", body, issued, attachments={f"{trace}.txt": text})
            mail.shows(trace)
        else:
            path = f"Posting/Remittances/{trace}.pdf"
            advice = office.document(path, "Remittance advice", table, issued, fields=fields, issuer=plan)
            advice.shows(trace, *(line.paid for line in lines))

    def furnish(self, office: Office, draw: Draw) -> None:
        self.clients.furnish(office)
        for batch in self.traces:
            if lines := [line for line in self.cases if self.batch(line) == batch]:
                self.stage_remittance(office, lines)
        since = date(self.today.year - 1, 1, 1)
        for (plan, code), rate in self.rates.items():
            office.row(FEES, [code, PROCEDURES[code][0].capitalize(), plan, since, cents(rate)])
        for index in range(draw.integer(9, 12)):
            old = self.settled(draw, self.claim(draw), NOTHING)
            list_account(office, old.account)
            if index % 3:
                self.stage_paid(office, old.but(dated=draw.days_ago(70, 95)), draw.days_ago(30, 50))
            else:
                row = [old.ref, old.account.number, old.dated, old.procedure, old.modifier, old.billed, "Open"]
                office.row(CLAIMS, row)
