"""Settling property claims: handbook/17-settlement.md, with the arithmetic in _estimates.py."""

from collections.abc import Sequence
from datetime import timedelta
from decimal import Decimal

from dateutil.relativedelta import relativedelta

from mutagen_sop.scenarios import (  # isort: skip
    BLANK, AddRow, CreateIssue, Decision, Draw, Effect, Email, Office, Policy, Post, Rows, Scenario, SetCells, Trap,
    cents, day, money, recipe,
)  # fmt: skip

from . import _claim_files as files
from ._claim_files import PAYMENTS, REGISTER
from ._estimates import BACKUPS, STORMS, WORK, Claim, depreciation, draw_lines, settlement, settling_at
from ._mutual import APPROVALS, draw_address, draw_member, draw_policy_number, draw_word, make_small_talk

LENDERS = ("Pinery State Bank", "Dairyman Trust", "Keelson Home Loans", "Two Forks Credit Union", "Granary Mortgage")


class SettleClaims(Scenario[Claim]):
    """Work out each property claim's payment, then request it, hold it or seek authority for it."""

    section = "settlement"
    worker = "analyst"
    requesters = ("supervisor", "team_lead")
    turns_on = (
        "settlement_limit", "settlement_approvers", "mortgagee_limit", "roofing_rate", "flooring_rate",
        "wind_percent", "backup_limit", "labor_exemption",
    )  # fmt: skip
    amendable = ("settlement_limit", "mortgagee_limit")
    dated_as = "date of loss"
    surface = ("member", "address", "policy_number")

    def decide(self, policy: Policy, claim: Claim) -> Decision:
        if claim.inquiry == "stopped":
            return Decision("on hold", [self.status(claim, "On Hold")], cite="stop-orders")
        amount = settlement(policy, claim)
        if amount <= claim.advance:
            return Decision("nothing due", [self.status(claim, "No Payment Due")], cite="calculation")
        limit = policy.farm_settlement_limit if claim.farm else policy.settlement_limit
        needed = limit.catches(amount + claim.earlier_check + claim.earlier_advance)
        if needed and not APPROVALS.satisfy(policy.settlement_approvers, claim.approvals, amount):
            return Decision("still waiting", cite="seeking-authority") if claim.waiting else self.hold(policy, claim)
        return self.proceed(policy, claim)

    def proceed(self, policy: Policy, claim: Claim) -> Decision:
        net = settlement(policy, claim) - claim.advance
        lender = {"paid": "", "moved": claim.next_lender}.get(claim.loan_news, claim.lender)
        lender = lender if lender and policy.mortgagee_limit.catches(net) else ""
        request = {"Claim Number": claim.ref, "Amount": net, "Payee": claim.member, "Co-Payee": lender or BLANK}
        advice = Email(
            claim.member,
            subject=policy.payment_subject.fill(claim_number=claim.ref),
            lines={"Payment Amount": net, "Depreciation Withheld": depreciation(policy, claim)},
        )
        effects = [AddRow(PAYMENTS, request), self.status(claim, "Payment Requested"), advice]
        return Decision("paid", effects, f"{money(net)} with {lender or 'no lender'}", "payment-request")

    def hold(self, policy: Policy, claim: Claim) -> Decision:
        amount = settlement(policy, claim)
        ticket = CreateIssue(
            "AUTH",
            summary=policy.authority_summary.fill(claim_number=claim.ref),
            assignee=policy.authority_reviewer,
            lines={"Settlement Amount": amount},
        )
        effects = [self.status(claim, "Awaiting Authority"), ticket]
        return Decision("sent for authority", effects, money(amount), "seeking-authority")

    def status(self, claim: Claim, status: str) -> SetCells:
        return SetCells(REGISTER, claim.ref, {"Status": status})

    def finish(self, policy: Policy, decisions: Sequence[tuple[Claim, Decision]]) -> list[Effect]:
        added = Rows(PAYMENTS, {})
        lines = {"Payments Requested": added.count(), "Total Requested": added.total("Amount")}
        return [Post(policy.settlement_channel, lines=lines, cite="settlement-report")]

    def setup(self, draw: Draw) -> None:
        self.estimator = draw.employee("Building Estimator", "Field Claims")
        self.adjusters = [draw.employee("Property Adjuster", "Property Claims") for _ in range(3)]

    def request(self, draw: Draw) -> str:
        return draw.phrase(
            [f"Good morning, {self.me.first}.", f"{self.me.first}, good morning.", f"Hello {self.me.first}."],
            [
                "The adjusters have sent over a fresh batch of building claims.",
                "Several members have been calling to ask when their checks will come.",
                "The settlement register has filled up again since your last sitting.",
            ],
            [
                "Please make today's settlement run as the Claims Operations Manual lays it down.",
                "Would you do the property settlement run, keeping to the Claims Operations Manual throughout?",
                "Kindly work the settlement desk today in accordance with the Claims Operations Manual.",
            ],
            [
                "Accounting draws its checks this afternoon, and the estimates are all on the drive.",
                "Every estimate has been filed, so nothing should be missing from the shared drive.",
                "You will find the estimates and the workbooks in their usual folders on the drive.",
            ],
            [
                "I am at the Corliss branch until late.",
                "I will be with the state examiners all day.",
                "Thank you, as always.",
            ],
        )

    def claim(self, draw: Draw, target: Decimal | None = None, cause: str = "", **facts: object) -> Claim:
        """A claim that settles at the target: by default, one near the figure at which lenders are named."""
        cause = cause or draw.choice([each for each in WORK if each not in BACKUPS])
        target = target or draw.near("mortgagee_limit")
        farm, lost = bool(facts.pop("farm", draw.chance(0.15))), draw.days_ago(24, 45)
        lender, next_lender = draw.sample(LENDERS, 2)
        mortgaged, lines = draw.chance(0.85), draw_lines(draw, cause, target * Decimal("1.4"))
        claim = Claim(
            ref=draw.ref("CL-", 5),
            dated=lost,
            member=draw_member(draw),
            address=draw_address(draw),
            policy_number=draw_policy_number(draw, "Farm" if farm else "Homeowners"),
            farm=farm,
            since=lost - timedelta(days=draw.integer(700, 12_500)),
            coverage_a=Decimal(draw.integer(165, 390) * 1000),
            deductible=Decimal(draw.choice([500, 1000, 1000, 1500, 2500])),
            wind_endorsed=draw.chance(),
            cause=cause,
            lines=lines,
            first_age=lines[0].age + draw.choice([-2, 3, 5]) if draw.chance(0.25) else None,
            lender=lender if mortgaged else "",
            next_lender=next_lender,
            loan_news=draw.choice([*files.LOAN_LETTERS, "member"]) if mortgaged and draw.chance(0.45) else "",
            advance=Decimal(draw.choice([750, 1000, 1500]) if draw.chance(0.3) else 0),
            void_check=Decimal(draw.choice([750, 1000, 1500]) if draw.chance(0.2) else 0),
            inquiry=draw.choice(["papers", "released"]) if draw.chance(0.15) else "",
        ).but(**facts)
        claim = claim if cause in BACKUPS else settling_at(draw.policy, claim, target)
        return self.paid_before(draw, claim) if draw.chance(0.5) else claim

    def paid_before(self, draw: Draw, claim: Claim) -> Claim:
        """An earlier claim on the policy, which brings the two together to one side or other of the limit."""
        limit = draw.policy.farm_settlement_limit if claim.farm else draw.policy.settlement_limit
        total = limit.value - settlement(draw.policy, claim) + draw.choice([1, 1, 1, -1]) * draw.amount(100, 1400)
        advance = Decimal(draw.choice([0, 1500, 1500]))
        return claim.but(earlier_check=max(total - advance, draw.amount(900, 1900)), earlier_advance=advance)

    def large(self, draw: Draw, *, valid: bool = True, **facts: object) -> Claim:
        claim = self.claim(draw, draw.near("settlement_limit", caught=True), "", farm=False, **facts)
        figure = cents((settlement(draw.policy, claim) // 500 + draw.integer(1, 3)) * 500)
        return claim.but(approvals=APPROVALS.draw(draw, "settlement_approvers", figure, valid=valid))

    @recipe()
    def modest(self, draw: Draw) -> Claim:
        return self.claim(draw)

    @recipe()
    def near_desk_limit(self, draw: Draw) -> Claim:
        return self.claim(draw, draw.near("settlement_limit"), farm=False)

    @recipe()
    def put_to_officers(self, draw: Draw) -> Claim:
        return self.large(draw, valid=draw.chance(0.6))

    @recipe(resembles=Trap.EDGE_OF_THRESHOLD)
    def small(self, draw: Draw) -> Claim:
        cause = draw.choice(STORMS)
        case = self.claim(draw, cause=cause, wind_endorsed=True, advance=Decimal(0))
        return case.but(lines=draw_lines(draw, cause, draw.near("depreciation_floor")))

    @recipe()
    def cellar(self, draw: Draw) -> Claim:
        return self.claim(draw, draw.near("backup_limit", caught=draw.chance(0.8)), draw.choice(BACKUPS))

    @recipe(Trap.INVALID_APPROVAL)
    def approval_that_fails(self, draw: Draw) -> Claim:
        claim = self.large(draw, advance=Decimal(1500))
        enough_for_the_check = cents((settlement(draw.policy, claim) // 500 - 1) * 500)
        return claim.unnoticed(approvals=APPROVALS.spoil(draw, claim.approvals, enough_for_the_check))

    @recipe(resembles=Trap.INVALID_APPROVAL)
    def approval_restored(self, draw: Draw) -> Claim:
        claim = self.large(draw)
        return claim.but(approvals=APPROVALS.waver(claim.approvals))

    @recipe(Trap.EDGE_OF_THRESHOLD)
    def paid_in_pieces(self, draw: Draw) -> Claim:
        target = draw.policy.settlement_limit.value + draw.amount(20, 1400)
        return self.claim(draw, target, farm=False, advance=Decimal(1500)).misread(proceeds=True)

    @recipe(resembles=Trap.EDGE_OF_THRESHOLD)
    def advance_spares_the_lender(self, draw: Draw) -> Claim:
        return self.claim(draw, draw.policy.mortgagee_limit.value + draw.amount(100, 1400), advance=Decimal(1500))

    @recipe(Trap.CONFLICT)
    def farm_between_the_limits(self, draw: Draw) -> Claim:
        target = draw.amount(draw.policy.settlement_limit.value + 200, draw.policy.farm_settlement_limit.value - 200)
        return self.claim(draw, target, farm=True).misread(swapping={"farm_settlement_limit": "settlement_limit"})

    @recipe(resembles=Trap.CONFLICT)
    def farm_above_both(self, draw: Draw) -> Claim:
        return self.claim(draw, draw.near("farm_settlement_limit", caught=True), farm=True)

    @recipe(Trap.EXCEPTION)
    def stopped(self, draw: Draw) -> Claim:
        claim = self.large(draw) if draw.chance() else self.claim(draw)
        return claim.but(inquiry="stopped").misread(inquiry="")

    @recipe(resembles=Trap.EXCEPTION)
    def nearly_a_heritage_member(self, draw: Draw) -> Claim:
        claim, years = self.claim(draw, inquiry="released"), int(draw.policy.heritage_years.value)
        return claim.but(since=claim.dated - relativedelta(years=years, days=draw.choice([-12, -5, 4, 9])))

    @recipe(Trap.UNAUTHORISED_REQUEST)
    def waiver_without_power(self, draw: Draw) -> Claim:
        asked, proper = (draw_word(draw, "waiver_approvers", valid=valid) for valid in (False, True))
        return self.claim(draw, waiver=asked).misread(waiver=proper)

    @recipe(resembles=Trap.UNAUTHORISED_REQUEST)
    def deductible_waived(self, draw: Draw) -> Claim:
        return self.claim(draw, waiver=draw_word(draw, "waiver_approvers", withdrawn=draw.chance(0.3)))

    @recipe(Trap.UNNAMED_WORK)
    def approval_has_arrived(self, draw: Draw) -> Claim:
        return self.large(draw, waiting=True).misread(overlooked=True)

    @recipe(resembles=Trap.UNNAMED_WORK)
    def still_waiting(self, draw: Draw) -> Claim:
        claim = self.large(draw, waiting=True, inquiry="")
        return claim.but(approvals=claim.approvals[1:])

    def stage(self, office: Office, claim: Claim) -> None:
        draw = office.draw
        files.list_policy(office, claim, "Awaiting Authority" if claim.waiting else "Ready to Settle")
        files.file_estimate(office, claim, self.estimator)
        files.record_advances(office, claim)
        files.deliver_loan_news(office, claim)
        names = {"member": claim.member, "cause": claim.cause.lower()}
        APPROVALS.stage(office, claim.approvals, draw.choice(self.adjusters), draw.days_ago(5, 6), **names)
        if claim.inquiry:
            files.post_inquiry(office, claim)
        if claim.waiver:
            files.pass_on_waiver(office, claim, claim.waiver)
        if claim.earlier_check:
            files.record_earlier_claim(office, claim, self.printed)
        make_small_talk(office, f"the {claim.member} loss", claim.waiver, *claim.approvals)
        if claim.waiting:
            summary = self.printed.authority_summary.fill(claim_number=claim.ref)
            text = f"Settlement Amount: {money(settlement(self.printed, claim))}"
            reviewer = self.printed.authority_reviewer
            office.issue(draw.ref("AUTH-", 3), summary, text, self.me, draw.days_ago(7, 8), assignee=reviewer.person)

    def allusions(self, claim: Claim) -> list[str]:
        loss = f"the {claim.cause.lower()} loss"
        return [f"{loss} on {claim.address.partition(' ')[2]}", f"{loss} of {day(claim.dated)}"]

    def furnish(self, office: Office, draw: Draw) -> None:
        for _ in range(draw.integer(8, 12)):
            old = self.claim(draw, draw.amount(2600, 3400), dated=draw.days_ago(60, 90))
            files.list_policy(office, old, "Payment Requested")
            files.record_advances(office, old)
            office.row(PAYMENTS, [old.ref, settlement(self.printed, old) - old.advance, old.member])
        office.book(files.ADVANCES)
