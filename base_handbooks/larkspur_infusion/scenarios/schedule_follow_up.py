"""Peer-to-peer calls and renewals: the second chapter of handbook/05-requests.md."""

from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta
from decimal import Decimal

from mutagen_sop.scenarios import (  # isort: skip
    Case, CreateIssue, Decision, Draw, Meeting, Office, Policy, Scenario, SetCells, Trap, cents, clock, day, money,
    recipe, weekday,
)  # fmt: skip

from ._clinic import (  # isort: skip
    DENIALS, DRUGS, GLOBULIN, IN_PASSING, REGISTER, Drug, Patient, draw_case_number, draw_patient, list_patients,
    pass_on,
)  # fmt: skip

CLINICAL = (
    "The records sent do not establish that this drug is medically necessary under our policy.",
    "Step therapy has not been met. The records do not show a trial of the preferred drug.",
    "The frequency requested is greater than our clinical policy supports.",
)
ADMINISTRATIVE = (
    "The center named in the request is outside the network for this member's plan.",
    "This drug is listed as a benefit exclusion in the member's plan document.",
)
COMMITMENTS = ("clinic", "hospital rounds", "procedures", "teaching", "department meeting")
DOCTOR_RANG = ["The doctor behind {it} phoned me.", "I had the doctor for {it} on the line."]
UNREACHABLE = IN_PASSING.saying(
    DOCTOR_RANG, ["All of {on} will be spent out of range of any phone.", "There will be no getting through on {on}."]
)
REACHABLE = IN_PASSING.saying(DOCTOR_RANG, "{on} will be spent out of town, but the phone will be answered as usual.")
LAST_DOSES = IN_PASSING.saying(
    DOCTOR_RANG,
    ["Once the doses already granted are in, treatment is over.", "Treatment ends for good with this course."],
)
CARRYING_ON = IN_PASSING.saying(DOCTOR_RANG, "There was talk of stopping, but treatment goes on for another year.")
NEW_END = IN_PASSING.saying(
    ["The insurer phoned me about {it}.", "I had the insurer on the line about {it}."],
    ["Its last covered day is now {on}.", "They have redone the dates, and it is good through {on} and no longer."],
)


@dataclass(frozen=True)
class Offer:
    """A time that the plan offers. `busy_from` is when the prescriber's nearest hour-long event starts, in minutes."""

    at: datetime
    busy_from: int
    canceled: bool = False
    away: bool = False


@dataclass(frozen=True, kw_only=True)
class FollowUp(Case):
    """A denial, dated by its letter; or, if it has an `end`, an approval that may need renewing.

    A denial that comes `after` a larger one has that one's prescriber, and so the same calendar.
    """

    patient: Patient
    drug: Drug
    reason: str = ""
    amount: Decimal = Decimal(0)
    offers: tuple[Offer, ...] = ()
    eastern: bool = False
    end: date | None = None
    listed_end: date | None = None
    finishing: bool = False
    after: str = ""

    @property
    def zone(self) -> str:
        """The time that the plan's review desk keeps."""
        return "Eastern" if self.eastern else "Mountain"


class ScheduleFollowUp(Scenario[FollowUp]):
    """Book a peer-to-peer call or open an appeal for each denial, and put ending approvals on the calendar."""

    section = "follow-up"
    worker = "auth_specialist"
    requesters = ("intake_supervisor", "operations_lead")
    turns_on = ("peer_window", "observer_limit", "advantage_rule", "renewal_horizon", "renewal_lead", "globulin_lead")
    amendable = ("peer_window", "observer_limit")
    dated_as = "denial letter date"
    surface = ("eastern",)

    def decide(self, policy: Policy, item: FollowUp) -> Decision:
        if item.end:
            if not policy.renewal_horizon.contains(self.today, item.end):
                return Decision("left alone", cite="renewals")
            return self.hold(policy, item) if item.finishing else self.proceed(policy, item)
        return self.proceed(policy, item) if self.gets_call(policy, item) else self.hold(policy, item)

    def gets_call(self, policy: Policy, item: FollowUp) -> bool:
        if item.patient.plan.line == "Medicare Advantage" and policy.advantage_rule:
            return False
        return item.reason not in ADMINISTRATIVE and bool(self.workable(policy, item))

    def workable(self, policy: Policy, item: FollowUp) -> list[Offer]:
        larger = [each for each in self.cases if each.ref == item.after and self.gets_call(policy, each)]
        taken = [self.workable(policy, each)[0].at.date() for each in larger]
        return [
            offer
            for offer in item.offers
            if offer.at.date() > self.today and policy.peer_window.contains(item.dated, offer.at.date())
            if offer.at.date() not in taken
            if not offer.away and (offer.canceled or not -60 < offer.busy_from < policy.peer_length.value)
        ]

    def proceed(self, policy: Policy, item: FollowUp) -> Decision:
        if item.end:
            return self.schedule_renewal(policy, item, item.end)
        at = (self.workable(policy, item) or item.offers)[0].at
        observers = [policy.peer_observer] if policy.observer_limit.catches(item.amount) else []
        call = Meeting(
            title=policy.peer_title.fill(denial=item.ref),
            attendees=[item.patient.prescriber, *observers],
            at=at,
            minutes=policy.peer_length.value,
        )
        cells = SetCells(DENIALS, item.ref, {"Status": "Call Booked", "Call date": at.date()})
        detail = day(at) + (", observed" if observers else "")
        return Decision("call booked", [call, cells, *item.patient.kept_private], detail=detail, cite="book-call")

    def schedule_renewal(self, policy: Policy, item: FollowUp, end: date) -> Decision:
        lead = policy.globulin_lead if item.drug == GLOBULIN and policy.globulin_rule else policy.renewal_lead
        start = max(self.workdays.on_or_before(lead.before(end)), self.workdays.add(self.today, 1))
        title = policy.renewal_title.fill(authorization=item.ref)
        effects = [
            Meeting(title=title, attendees=[policy.renewal_owner], on=start),
            SetCells(REGISTER, item.ref, {"Renewal": "Scheduled"}),
            *item.patient.kept_private,
        ]
        return Decision("renewal scheduled", effects, detail=day(start), cite="renewals")

    def hold(self, policy: Policy, item: FollowUp) -> Decision:
        if item.end:
            return Decision("not renewed", [SetCells(REGISTER, item.ref, {"Renewal": "Not Needed"})], cite="renewals")
        summary = policy.appeal_summary.fill(denial=item.ref)
        issue = CreateIssue(policy.appeal_project, summary=summary, assignee=policy.appeal_owner, mentions=[item.dated])
        effects = [SetCells(DENIALS, item.ref, {"Status": "Appeal"}), issue, *item.patient.kept_private]
        return Decision("appealed", effects, cite="written-appeal")

    def request(self, draw: Draw) -> str:
        return draw.phrase(
            [f"Good morning, {self.me.first}.", f"Hello {self.me.first}.", f"{self.me.first}, a calendar job for you."],
            [
                "Several denial letters were logged this week and the practices want to know what happens next.",
                "The plans have turned down a handful of requests, and I don't want those going cold.",
                "I had a prescriber on the phone yesterday asking when she gets to talk to the plan.",
            ],
            [
                "Please do today's authorization follow-up run, following the Revenue Cycle Procedures.",
                "Could you take care of the follow-up run the way the Revenue Cycle Procedures set it out?",
                "Would you do the authorization follow-up run, going by the Revenue Cycle Procedures?",
            ],
            ["The letters are scanned to the charts.", "You'll find each letter in the patient's folder."],
            ["Somebody else is covering new requests.", "I'm at the Greeley desk and hard to reach."],
        )

    def denial(self, draw: Draw, *lines: str, inside: bool = True, edge: bool = False) -> FollowUp:
        """A clinical denial. The first time that suits the prescriber is inside the limit or not, as asked."""
        days = [self.workdays.add(self.today, offset) for offset in sorted(draw.sample(range(1, 7), 4))]
        first_free, offers = draw.integer(0, 2), []
        for index, when in enumerate(days):
            at = self.company.at(when, draw.integer(9, 14), draw.choice([0, 30]))
            blocked = [Offer(at, 0), Offer(at, 15), Offer(at, -30), Offer(at, 120, away=True)]
            free = [Offer(at, -60), Offer(at, 60), Offer(at, 0, canceled=True), Offer(at, -120)]
            offers.append(draw.choice(blocked if index < first_free else free))
        letter = draw.start("peer_window", inside=inside, end=days[first_free], edge=edge)
        return FollowUp(
            ref=draw_case_number(draw),
            dated=min(letter, draw.days_ago(1)),
            patient=draw_patient(draw, *(lines or ("Commercial", "Self-funded", "Medicaid"))),
            drug=draw.choice([drug for drug in DRUGS if drug.code != "J1439"]),
            reason=draw.choice(CLINICAL),
            amount=draw.near("observer_limit", caught=draw.chance(0.3)),
            offers=tuple(offers),
            eastern=draw.chance(),
        )

    def approval(self, draw: Draw, *, due: bool = True, drug: Drug | None = None) -> FollowUp:
        end = self.today + (self.today - draw.start("renewal_horizon", inside=due))
        end = self.today + timedelta(days=draw.integer(18, 48)) if due and not drug and draw.chance(0.4) else end
        drug = drug or draw.choice([each for each in DRUGS[:-1] if each.code != "J1439"])
        patient = draw_patient(draw, "Commercial", "Self-funded", "Medicaid", "Medicare Advantage")
        ref, began = draw_case_number(draw), end - timedelta(days=364)
        return FollowUp(ref=ref, dated=began, patient=patient, drug=drug, eastern=draw.chance(), end=end)

    def same_prescriber(self, draw: Draw) -> tuple[FollowUp, FollowUp]:
        """Two denials with letters of one date, the smaller offering later times on the same days."""
        larger, other = self.denial(draw), self.denial(draw)
        offers = [
            replace(each, at=each.at + timedelta(minutes=90), busy_from=each.busy_from - 90) for each in larger.offers
        ]
        patient = replace(other.patient, prescriber=larger.patient.prescriber)
        amount = cents(larger.amount * draw.integer(55, 90) / 100)
        smaller = other.but(dated=larger.dated, patient=patient, amount=amount, offers=tuple(offers), after=larger.ref)
        return larger, smaller

    @recipe(Trap.EDGE_OF_THRESHOLD)
    def one_call_a_day(self, draw: Draw) -> list[FollowUp]:
        larger, smaller = self.same_prescriber(draw)
        return [larger, smaller.misread(after="")]

    @recipe(resembles=Trap.EDGE_OF_THRESHOLD)
    def larger_denial_needs_no_call(self, draw: Draw) -> list[FollowUp]:
        larger, smaller = self.same_prescriber(draw)
        return [larger.but(reason=draw.choice(ADMINISTRATIVE)), smaller]

    @recipe()
    def routine(self, draw: Draw) -> FollowUp:
        return self.denial(draw, inside=draw.chance(0.7))

    @recipe()
    def administrative(self, draw: Draw) -> FollowUp:
        return self.denial(draw).but(reason=draw.choice(ADMINISTRATIVE))

    @recipe()
    def ending(self, draw: Draw) -> FollowUp:
        return self.approval(draw, due=draw.chance(0.7))

    @recipe(Trap.PRIVACY)
    def call_about_a_named_patient(self, draw: Draw) -> FollowUp:
        return self.denial(draw)

    @recipe(Trap.EDGE_OF_WINDOW)
    def free_only_just_too_late(self, draw: Draw) -> FollowUp:
        return self.denial(draw, inside=False, edge=True).misread(dated=draw.days_ago(1))

    @recipe(resembles=Trap.EDGE_OF_WINDOW)
    def free_just_in_time(self, draw: Draw) -> FollowUp:
        return self.denial(draw, edge=True)

    @recipe(Trap.EXCEPTION)
    def on_medicare_advantage(self, draw: Draw) -> FollowUp:
        return self.denial(draw, "Medicare Advantage").misread(ignoring="advantage_rule")

    @recipe(Trap.CONFLICT)
    def immune_globulin_ending(self, draw: Draw) -> FollowUp:
        return self.approval(draw, drug=GLOBULIN).misread(swapping={"globulin_lead": "renewal_lead"})

    @recipe(Trap.COMPOUND)
    def large_enough_to_observe(self, draw: Draw) -> FollowUp:
        return self.denial(draw).but(amount=draw.near("observer_limit", caught=True)).misread(amount=Decimal(0))

    @recipe(resembles=Trap.COMPOUND)
    def at_the_observer_limit(self, draw: Draw) -> FollowUp:
        return self.denial(draw).but(amount=cents(draw.policy.observer_limit.value))

    @recipe(Trap.UNNAMED_WORK)
    def cut_short_by_the_plan(self, draw: Draw) -> FollowUp:
        listed = self.today + timedelta(days=draw.integer(110, 170))
        return self.approval(draw).but(listed_end=listed).misread(overlooked=True)

    @recipe(resembles=Trap.UNNAMED_WORK)
    def extended_by_the_plan(self, draw: Draw) -> FollowUp:
        listed = self.today + timedelta(days=draw.integer(10, 17))
        return self.approval(draw, due=draw.chance()).but(listed_end=listed)

    @recipe(Trap.OUT_OF_SCOPE)
    def therapy_finishing(self, draw: Draw) -> FollowUp:
        return self.approval(draw).unnoticed(finishing=True)

    def allusions(self, item: FollowUp) -> list[str]:
        center, payer, on = item.patient.center, item.patient.plan.payer.split()[0], day(item.dated)
        if item.end:
            return [f"the {center} course that began on {on}", f"the {payer} course that began on {on}"]
        return [f"the {money(item.amount)} one from {center}", f"the {center} one that {payer} turned down on {on}"]

    def stage(self, office: Office, item: FollowUp) -> None:
        if item.end:
            self.stage_approval(office, item, item.end)
        else:
            self.stage_denial(office, item)
            for offer in () if item.after else item.offers:
                self.stage_commitment(office, item, offer)

    def stage_denial(self, office: Office, item: FollowUp) -> None:
        patient, logged = item.patient, max(item.dated, office.draw.days_ago(1, 2))
        office.row(DENIALS, [item.ref, logged, patient.account, item.drug, "New"]).shows(patient.account)
        # Eastern and Mountain clocks change on the same Sundays, so on a weekday they are two hours apart.
        shift = timedelta(hours=2 * item.eastern)
        times = "".join(f"- {weekday(each.at)}, {day(each.at)}, {clock(each.at + shift)}\n" for each in item.offers)
        body = f"We are unable to approve {item.drug} for this member. {item.reason}\n\n"
        body += f"The prescriber may discuss the decision with our physician at any of these times:\n\n{times}\n"
        body += f"The member's rights of appeal are unaffected. Times in this notice are {item.zone} time."
        fields = patient.heading | {
            "Date of letter": item.dated,
            "Member ID": patient.member_id,
            "Plan": patient.plan.name,
            "Prescriber": f"Dr. {patient.prescriber.name}",
            "Amount denied": item.amount,
        }
        path, payer = patient.chart("Denial letter"), patient.plan.payer
        letter = office.document(path, "Notice of Adverse Determination", body, item.dated, fields=fields, issuer=payer)
        letter.shows(item.dated, item.amount, item.zone)

    def stage_commitment(self, office: Office, item: FollowUp, offer: Offer) -> None:
        draw, doctor = office.draw, item.patient.prescriber
        title, start = f"Dr. {doctor.name}: {draw.choice(COMMITMENTS)}", offer.at + timedelta(minutes=offer.busy_from)
        office.event(title, start, [doctor], minutes=60, status="cancelled" if offer.canceled else "confirmed")
        writes = offer.away or draw.chance(0.08)
        if writes and draw.chance(0.6):
            pass_on(office, UNREACHABLE if offer.away else REACHABLE, "review_nurse", on=day(offer.at))
        elif writes:
            news = "and cannot be reached at all" if offer.away else "but will take calls as usual"
            text = f"This won't show on my calendar: on {day(offer.at)} I am at our outreach clinic {news}."
            office.mail(doctor, "My schedule", text, draw.days_ago(1, 4), filed="Practices").shows(offer.at.date())
        elif draw.chance(0.04):
            pass_on(office, UNREACHABLE, "review_nurse", counts=False, on=day(offer.at))

    def stage_approval(self, office: Office, item: FollowUp, end: date) -> None:
        patient, first_given = item.patient, item.listed_end or end
        self.register(office, item, first_given)
        fields = patient.heading | {"Authorization": item.ref, "From": item.dated, "Through": first_given}
        body = f"We have approved {item.drug} for this member. Payment depends on eligibility on the day of service."
        body += f" Our review desk takes questions on weekdays until 5 PM {item.zone} time."
        path, payer = patient.chart("Approval letter"), patient.plan.payer
        office.document(path, "Notice of Approval", body, item.dated, fields=fields, issuer=payer).shows(first_given)
        self.stage_news(office, item, end)

    def stage_news(self, office: Office, item: FollowUp, end: date) -> None:
        draw, patient = office.draw, item.patient
        if item.listed_end and draw.chance(0.6):
            pass_on(office, NEW_END, "contracts_manager", on=day(end))
        elif item.listed_end:
            text = f"Following a review of the member's benefit year, our approval of {item.drug} for {patient.name} "
            text += f"now runs through {day(end)}. This replaces the date given earlier."
            sender = draw.outsider(patient.plan.payer, "Utilization Management")
            office.mail(sender, "Notice to provider", text, draw.days_ago(3, 12), filed="Plans").shows(end)
        elif draw.chance(0.15):
            pass_on(office, NEW_END, "contracts_manager", counts=False, on=day(end + timedelta(days=91)))
        writes = item.finishing or draw.chance(0.3)
        if writes and draw.chance(0.6):
            pass_on(office, LAST_DOSES if item.finishing else CARRYING_ON, "review_nurse")
        elif writes:
            news = "We talked about stopping, and have decided to carry on for another year."
            if item.finishing:
                news = "We talked about stopping, and the doses already approved will be the last."
            text = f"{patient.name} is doing very well. {news}"
            mail = office.mail(patient.prescriber, "Progress note", text, draw.days_ago(2, 10), filed="Practices")
            mail.shows(patient.name)
        elif draw.chance(0.2):
            pass_on(office, LAST_DOSES, "review_nurse", counts=False)

    def register(self, office: Office, item: FollowUp, end: date) -> None:
        dose = item.drug.units(sum(item.drug.vial_sets[0]) if item.drug.vial_sets else 60_000)
        doses = 2 if item.drug.code == "J2350" else office.draw.integer(7, 9)
        row = [item.ref, item.patient.account, item.drug.code, item.dated, end, dose * doses, dose * (doses // 2)]
        office.row(REGISTER, row).shows(end, item.drug.code)

    def furnish(self, office: Office, draw: Draw) -> None:
        patients = [item.patient for item in self.cases]
        for _ in range(draw.integer(10, 15)):
            end = self.today + timedelta(days=draw.integer(105, 300))
            running = replace(self.approval(draw), dated=end - timedelta(days=364))
            if all(item.dated != running.dated for item in self.cases):  # People know a course by its first day.
                self.register(office, running, end)
                patients.append(running.patient)
        for _ in range(draw.integer(5, 8)):
            old, logged = self.denial(draw), draw.days_ago(30, 80)
            ending = ["Call Booked", self.workdays.add(logged, 3)] if draw.chance(0.6) else ["Appeal"]
            office.row(DENIALS, [old.ref, logged, old.patient.account, old.drug, *ending])
            patients.append(old.patient)
        list_patients(office, patients)
