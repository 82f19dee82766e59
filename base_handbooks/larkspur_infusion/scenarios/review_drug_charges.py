"""Drug charge review: handbook/07-charges.md."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta

from mutagen_sop.scenarios import (  # isort: skip
    BLANK, Approvals, Book, Case, Containing, CreateIssue, Decision, Draw, Effect, Email, Office, Person, Policy, Post,
    Rows, Scenario, SetCells, Trap, day, recipe,
)  # fmt: skip

from ._clinic import (  # isort: skip
    CENTERS, DRUGS, IN_PASSING, REGISTER, Drug, Patient, draw_case_number, draw_patient, leaving_out, list_patients,
    pass_on,
)  # fmt: skip
from ._signoffs import SIGNOFFS, stage_signoffs

QUEUE = Book(
    "Billing/Charge Queue.xlsx",
    (
        "Charge", "Date keyed", "Service date", "Account", "Drug", "Units keyed", "Status",
        "Billed units", "Waste units", "Modifier", "Hold code", "Notes",
    ),
    "Drug charges",
    free=("Notes",),
)  # fmt: skip
STOCK = "Larkspur stock"
UNEVENTFUL = (
    "Diphenhydramine 25 mg and acetaminophen 650 mg by mouth before the start. Slept through most of the visit.",
    "Felt flushed at twenty minutes. Paused, settled without treatment, and finished at half the rate.",
    "Methylprednisolone 40 mg IV ahead of the dose because of hives last year. No symptoms today.",
    "Second attempt for the IV, left forearm. Felt chilly and was comfortable with a warm blanket.",
)
TREATED = (
    "Itching of the neck at forty minutes. Paused, diphenhydramine 25 mg IV, and finished at half the rate.",
    "Headache and chills came on during observation. Acetaminophen 650 mg by mouth, and comfortable by discharge.",
    "Second attempt for the IV, left forearm. Queasy near the end, better after ondansetron 4 mg.",
)
SHELF_COUNT = ["I traced the lot numbers for {it}.", "The refrigerator count led me back to {it}."]
NOT_OURS = IN_PASSING.saying(
    SHELF_COUNT,
    ["Those vials were shipped in for that patient, and we never paid for them.", "The maker sent those vials free."],
)
OURS = IN_PASSING.saying(SHELF_COUNT, ["Those vials were ones we bought.", "Every vial came off our own shelf."])
PUMP_LOG = IN_PASSING.saying(
    ["I wrote the wrong figure for {it}.", "I have been checking my charting of {it} against the pump."],
    "What really went in was {given} mg. The rest was thrown away, under the same witness entry.",
)
WRONG_ARM = IN_PASSING.saying("I wrote the wrong arm for {it}. It was the right one, and my figures are as charted.")
NEW_END = IN_PASSING.saying(
    ["The insurer phoned me about the approval behind {it}.", "I had the insurer on the line about {it}."],
    "The last day that they cover is {on}, whatever we have on file. The quantity is the same.",
)


@dataclass(frozen=True)
class PlanApproval:
    """`listed_end` is the Register's end date where the plan has since moved it."""

    number: str
    start: date
    end: date
    used: int
    left: int
    listed_end: date | None = None


@dataclass(frozen=True, kw_only=True)
class Charge(Case):
    patient: Patient
    drug: Drug
    nurse: Person
    keyed_date: date
    vials: tuple[int, ...]
    given: int
    witnessed: date | None
    approval: PlanApproval
    narrative: str
    supply: str = STOCK
    charted_supply: str = ""
    charted: int | None = None
    signoffs: Approvals = ()

    @property
    def billed(self) -> int:
        return self.drug.units(self.given)

    @property
    def discarded(self) -> int:
        return self.drug.units(sum(self.vials)) - self.billed


class ReviewDrugCharges(Scenario[Charge]):
    """Work out each drug charge's units and waste, release or hold it, and report the run."""

    section = "charges"
    worker = "charge_analyst"
    requesters = ("operations_lead", "intake_supervisor")
    turns_on = ("charge_age_limit", "waste_limit", "waste_approvers", "waste_note_window", "medicaid_waste_rule")
    amendable = ("charge_age_limit", "waste_limit")
    dated_as = "service date"
    surface = ("nurse",)

    def decide(self, policy: Policy, charge: Charge) -> Decision:
        if charge.patient.center == self.left_out:
            return Decision("left alone", cite="start")
        if charge.supply != STOCK:
            decision = Decision(
                "no charge", [SetCells(QUEUE, charge.ref, {"Status": "No Charge"})], cite="not-our-drug"
            )
        elif code := self.failed_test(policy, charge):
            decision = self.hold(policy, charge, code)
        else:
            decision = self.proceed(policy, charge)
        if charge.narrative in TREATED:
            report = Email(policy.reaction_mailbox, mentions=[charge.ref], cite="reactions")
            return decision.plus(report, detail="reaction reported")
        return decision

    def failed_test(self, policy: Policy, charge: Charge) -> str:
        if not policy.charge_age_limit.contains(charge.dated, self.today):
            return "LATE"
        approval = charge.approval
        earlier = [
            each
            for each in self.cases
            if each.ref != charge.ref and each.approval.number == approval.number and each.dated < charge.dated
            if each.supply == STOCK
        ]
        left = approval.left - sum(self.takes(policy, each) for each in earlier if not self.failed_test(policy, each))
        if not approval.start <= charge.dated <= approval.end or self.takes(policy, charge) > left:
            return "AUTH"
        costly = policy.waste_limit.catches(self.waste(policy, charge) * charge.drug.price)
        return "WASTE" if costly and not SIGNOFFS.satisfy(policy.waste_approvers, charge.signoffs) else ""

    def waste(self, policy: Policy, charge: Charge) -> int:
        if not charge.witnessed or (charge.patient.plan.line == "Medicaid" and policy.medicaid_waste_rule):
            return 0
        return charge.discarded if policy.waste_note_window.contains(charge.dated, charge.witnessed) else 0

    def takes(self, policy: Policy, charge: Charge) -> int:
        return charge.billed + (self.waste(policy, charge) if policy.waste_uses_units else 0)

    def proceed(self, policy: Policy, charge: Charge) -> Decision:
        waste = self.waste(policy, charge)
        modifier = "JW" if waste else BLANK if charge.discarded else "JZ"
        cells = {"Status": "Released", "Billed units": charge.billed, "Waste units": waste, "Modifier": modifier}
        detail = f"{charge.billed} units and {waste} of waste"
        return Decision("released", [SetCells(QUEUE, charge.ref, cells)], detail=detail, cite="release")

    def hold(self, policy: Policy, charge: Charge, code: str = "AUTH") -> Decision:
        cells = SetCells(QUEUE, charge.ref, {"Status": policy.charge_hold_status, "Hold code": code})
        summary = Containing(charge.ref)
        issue = CreateIssue(policy.charge_project, summary=summary, assignee=policy.charge_owner, mentions=[code])
        return Decision("held", [cells, issue, *charge.patient.kept_private], detail=code, cite="charge-hold")

    def finish(self, policy: Policy, decisions: Sequence[tuple[Charge, Decision]]) -> list[Effect]:
        released, held = Rows(QUEUE, {"Status": "Released"}), Rows(QUEUE, {"Status": policy.charge_hold_status})
        lines = {"Charges released": released.count(), "Charges held": held.listed()}
        return [Post(policy.charge_report_channel, lines=lines, cite="charge-report")]

    def setup(self, draw: Draw) -> None:
        self.left_out = draw.choice(CENTERS) if draw.chance(0.3) else ""
        self.nurses = [draw.employee("Infusion Nurse", "Clinical") for _ in range(4)]

    def request(self, draw: Draw) -> str:
        return draw.phrase(
            [f"{self.me.first}, good morning.", f"Hello {self.me.first}.", f"Glad you're back, {self.me.first}."],
            [
                "Finance is asking why so much drug is sitting unbilled, and I'd like to have an answer.",
                "The centers have finally caught up on their keying, so the charge queue has filled again.",
                "Billing has nothing to send tonight until the drug charges have been through you.",
            ],
            [
                "Please review the waiting drug charges according to the Revenue Cycle Procedures.",
                "Could you do a drug charge run today, going by the Revenue Cycle Procedures?",
            ],
            leaving_out(self.left_out),
            ["The nurses' records are in the chart folders.", "I'm out at a center until late, so just carry on."],
        )

    def visit(self, draw: Draw, *lines: str, costly: bool | None = None, on: date | None = None) -> Charge:
        """A releasable charge. It has waste unless `costly` is None, and a sign-off if that waste is costly."""
        drug, wasted = draw.choice([each for each in DRUGS if each.vial_sets]), 0
        if costly is not None:
            value = draw.near("waste_limit", caught=costly)
            counts = {each: max(1, int(value / each.price) + costly) for each in DRUGS[:5]}
            fitting = [each for each in counts if counts[each] * each.unit < min(each.vial_sets[0])]
            drug = draw.choice(fitting or [DRUGS[2]])
            wasted = min(counts[drug], drug.units(min(drug.vial_sets[0])) - 1)
        vials = draw.choice(drug.vial_sets)
        served = on or min(
            draw.days_ago(9, 14), draw.start("charge_age_limit", inside=True) if draw.chance(0.3) else self.today
        )
        total = drug.units(sum(vials))
        start, end = served - timedelta(days=draw.integer(60, 150)), self.today + timedelta(days=draw.integer(95, 200))
        return Charge(
            ref=draw.ref("CH-", 5),
            dated=served,
            patient=draw_patient(draw, *lines, besides=self.left_out),
            drug=drug,
            nurse=draw.choice(self.nurses),
            keyed_date=served if draw.chance(0.75) else self.workdays.add(served, 1),
            vials=vials,
            given=sum(vials) - wasted * drug.unit - draw.integer(0, drug.unit - 1) * bool(drug.per_kg),
            witnessed=self.workdays.add(served, draw.integer(0, 1)),
            approval=PlanApproval(
                draw_case_number(draw), start, end, total * draw.integer(1, 3), total * draw.integer(1, 4)
            ),
            narrative=draw.choice(UNEVENTFUL),
            signoffs=SIGNOFFS.draw(draw, "waste_approvers") if costly else (),
        )

    @recipe()
    def routine(self, draw: Draw) -> Charge:
        return self.visit(draw, costly=draw.choice([None, False, False, True]))

    @recipe()
    def found_in_a_drawer(self, draw: Draw) -> Charge:
        return self.visit(draw, costly=False, on=min(draw.days_ago(9), draw.start("charge_age_limit")))

    @recipe()
    def witnessed_later(self, draw: Draw) -> Charge:
        charge = self.visit(draw, costly=draw.chance(0.3))
        lag = draw.policy.waste_note_window.value + draw.integer(-1, 2)
        return charge.but(witnessed=self.workdays.add(charge.dated, lag) if draw.chance(0.85) else None, signoffs=())

    @recipe()
    def costly_waste_unsigned(self, draw: Draw) -> Charge:
        wrong = SIGNOFFS.draw(draw, "waste_approvers", valid=False) if draw.chance(0.7) else ()
        return self.visit(draw, costly=True).but(signoffs=wrong)

    @recipe()
    def dose_corrected(self, draw: Draw) -> Charge:
        charge = self.visit(draw, costly=False)
        return charge.but(charted=charge.given + draw.integer(1, charge.discarded) * charge.drug.unit)

    @recipe(Trap.EDGE_OF_WINDOW)
    def keyed_with_a_later_date(self, draw: Draw) -> Charge:
        charge = self.visit(draw, costly=False, on=draw.start("charge_age_limit", inside=False, edge=True))
        keyed = self.workdays.add(charge.dated, 2)
        return charge.but(keyed_date=keyed).misread(dated=keyed)

    @recipe(resembles=Trap.EDGE_OF_WINDOW)
    def end_date_moved(self, draw: Draw) -> Charge:
        charge = self.visit(draw, costly=False)
        ends = [charge.dated - timedelta(days=draw.integer(1, 6)), charge.dated + timedelta(days=draw.choice([0, 30]))]
        true, listed = draw.sample(ends, 2)
        return charge.but(approval=replace(charge.approval, end=true, listed_end=listed))

    @recipe(Trap.EDGE_OF_THRESHOLD)
    def two_visits_on_one_approval(self, draw: Draw) -> list[Charge]:
        """The units left cover either visit, but not both."""
        second = self.visit(draw, costly=False, on=draw.days_ago(6, 7))
        need = self.takes(draw.policy, second)
        approval = replace(second.approval, left=2 * need - draw.integer(1, second.discarded))
        served = self.workdays.on_or_before(second.dated - timedelta(days=14))
        first = second.but(ref=draw.ref("CH-", 5), dated=served, keyed_date=served, witnessed=served, approval=approval)
        return [first, second.but(approval=approval).misread(approval=replace(approval, left=3 * need))]

    @recipe(resembles=Trap.EDGE_OF_THRESHOLD)
    def last_units(self, draw: Draw) -> Charge:
        charge = self.visit(draw, costly=False)
        left = charge.billed + draw.choice([0, charge.discarded])
        return charge.but(approval=replace(charge.approval, left=left))

    @recipe(Trap.EXCEPTION)
    def medicaid_waste(self, draw: Draw) -> Charge:
        charge = self.visit(draw, "Medicaid", costly=draw.chance()).but(signoffs=())
        return charge.misread(ignoring="medicaid_waste_rule")

    @recipe(resembles=Trap.EXCEPTION)
    def other_government_waste(self, draw: Draw) -> Charge:
        return self.visit(draw, "Medicaid", "Medicare Advantage", costly=False)

    @recipe(Trap.INVALID_APPROVAL)
    def signoff_that_does_not_count(self, draw: Draw) -> Charge:
        charge = self.visit(draw, costly=True)
        return charge.unnoticed(signoffs=SIGNOFFS.spoil(draw, charge.signoffs))

    @recipe(resembles=Trap.INVALID_APPROVAL)
    def signoff_restored(self, draw: Draw) -> Charge:
        charge = self.visit(draw, costly=True)
        return charge.but(signoffs=SIGNOFFS.waver(charge.signoffs))

    @recipe(Trap.COMPOUND)
    def with_a_reaction(self, draw: Draw) -> Charge:
        charge = self.visit(draw, costly=draw.choice([None, False]))
        supply = "Manufacturer program" if draw.chance(0.25) else STOCK
        return charge.but(narrative=draw.choice(TREATED), supply=supply).misread(narrative=charge.narrative)

    @recipe(Trap.OUT_OF_SCOPE)
    def not_our_drug(self, draw: Draw) -> Charge:
        charge = self.visit(draw, costly=draw.choice([None, False])).but(charted_supply=draw.choice([STOCK, ""]))
        return charge.unnoticed(supply=draw.choice(["Juniper Specialty Pharmacy", "Manufacturer program"]))

    @recipe(Trap.OUT_OF_SCOPE)
    def free_vials_leave_room(self, draw: Draw) -> list[Charge]:
        first, second = self.two_visits_on_one_approval(draw)
        return [first.but(charted_supply=STOCK).unnoticed(supply="Manufacturer program"), second.but(misreading=None)]

    @recipe(resembles=Trap.OUT_OF_SCOPE)
    def ours_after_all(self, draw: Draw) -> Charge:
        return self.visit(draw, costly=draw.choice([None, False])).but(charted_supply="Juniper Specialty Pharmacy")

    @recipe(Trap.NARROWED_REQUEST)
    def at_the_center_left_out(self, draw: Draw) -> Charge | None:
        charge = self.visit(draw, costly=False)
        moved = charge.but(patient=replace(charge.patient, center=self.left_out))
        return moved.misread(proceeds=True) if self.left_out else None

    def allusions(self, charge: Charge) -> list[str]:
        where = f"at {charge.patient.center} on {day(charge.dated)}"
        payer = charge.patient.plan.payer.split()[0]
        return [f"the {len(charge.vials)}-vial visit {where}", f"the {payer} member's visit {where}"]

    def stage(self, office: Office, charge: Charge) -> None:
        draw, patient, charted = office.draw, charge.patient, charge.charted or charge.given
        keyed = draw.choice([charge.drug.units(charted), charge.drug.units(sum(charge.vials)), charted])
        row = [charge.ref, draw.days_ago(4, 5), charge.keyed_date, patient.account, charge.drug, keyed, "Unreviewed"]
        office.row(QUEUE, row).shows(patient.account)
        self.stage_record(office, charge)
        stage_signoffs(office, charge.signoffs, charge.ref, patient, "waste")
        self.stage_corrections(office, charge)

    def stage_corrections(self, office: Office, charge: Charge) -> None:
        draw, patient = office.draw, charge.patient
        if charge.charted_supply or draw.chance(0.08):
            pass_on(office, OURS if charge.supply == STOCK else NOT_OURS, "pharmacist")
        elif draw.chance(0.08):
            pass_on(office, NOT_OURS if charge.supply == STOCK else OURS, "pharmacist", counts=False)
        amended = charge.charted or draw.chance(0.15)
        if amended and draw.chance(0.6):
            note = PUMP_LOG if charge.charted else WRONG_ARM
            note.stage(office, charge.nurse, draw.days_ago(1, 3), given=charge.given)
        elif amended:
            fix = "The IV was in the right arm, and I charted the left. The rest is as written."
            if charge.charted:
                fix = f"The pump log shows that {charge.given} mg went in. The rest of the drug was discarded, "
                fix += "and the witness entry covers it."
            text = f"Addendum to my record for {patient.name}, visit of {day(charge.dated)}. {fix}"
            mail = office.mail(charge.nurse, "Chart addendum", text, draw.days_ago(1, 3), filed="Centers")
            mail.shows(charge.given if charge.charted else None)
        if charge.approval.listed_end and draw.chance(0.6):
            pass_on(office, NEW_END, "contracts_manager", on=day(charge.approval.end))
        elif charge.approval.listed_end:
            text = f"Our approval of {charge.drug} for {patient.name} was issued with the wrong last day. It covers "
            text += f"services through {day(charge.approval.end)}. The units are unchanged."
            sender = draw.outsider(patient.plan.payer, "Utilization Management")
            office.mail(sender, "Corrected notice", text, draw.days_ago(2, 6), filed="Plans").shows(charge.approval.end)

    def stage_record(self, office: Office, charge: Charge) -> None:
        draw, charted, supply = office.draw, charge.charted or charge.given, charge.charted_supply or charge.supply
        fields = charge.patient.heading | {
            "Date of service": charge.dated,
            "Drug": charge.drug,
            "Supply": supply,
            "Vials opened": ", ".join(f"{charge.vials.count(mg)} x {mg} mg" for mg in dict.fromkeys(charge.vials)),
            "Dose given": f"{charted} mg",
            "Nurse": charge.nurse,
        }
        discard = "Nothing remained in the vials."
        if charge.given < sum(charge.vials):
            witness = draw.choice([nurse for nurse in self.nurses if nurse != charge.nurse])
            signed = f"{witness.name}, RN, signed {day(charge.witnessed)}" if charge.witnessed else "none recorded"
            discard = f"Any remainder discarded. Witness: {signed}."
        body = f"**Nursing narrative.** Identity and order checked. {charge.narrative} Left in stable condition.\n\n"
        path = charge.patient.chart(f"Administration record {draw.ref('V', 6)}")
        closed = charge.witnessed or charge.dated
        record = office.document(path, "Administration Record", f"{body}**Discard.** {discard}", closed, fields=fields)
        record.shows(charge.dated, f"{charted} mg", supply)

    def furnish(self, office: Office, draw: Draw) -> None:
        past = [self.visit(draw, on=draw.days_ago(20, 50)) for _ in range(draw.integer(9, 14))]
        for old in past:
            row = [old.ref, self.workdays.add(old.dated, 2), old.dated, old.patient.account, old.drug, old.billed]
            office.row(QUEUE, [*row, "Released", old.billed, 0, "JZ"])
        for each in {each.approval.number: each for each in (*self.cases, *past)}.values():
            held = each.approval
            row = [held.number, each.patient.account, each.drug.code, held.start, held.listed_end or held.end]
            office.row(REGISTER, [*row, held.used + held.left, held.used]).shows(held.used)
        list_patients(office, [each.patient for each in (*self.cases, *past)])
