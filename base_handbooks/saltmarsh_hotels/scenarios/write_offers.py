"""Offer letters: handbook/04-offers.md."""

from dataclasses import dataclass, replace
from datetime import date
from decimal import Decimal

from dateutil.relativedelta import relativedelta

from mutagen_sop.scenarios import (  # isort: skip
    BLANK, AddRow, Approvals, Book, Case, Comment, Decision, Draw, Email, Office, Person, Policy, Scenario, Trap,
    UpdateIssue, WriteDocument, cents, day, money, recipe,
)  # fmt: skip

from ._approvals import APPROVALS

from ._hotels import (  # isort: skip
    FERRY, HOTELS, IN_PASSING, MIDPOINTS, TOWNS, Crew, Spell, band, birthday, days, list_bands_and_leavers,
    list_members, list_spells, maiden_name,
)  # fmt: skip

LOG = Book("Offers/Offer Log.xlsx", ("Ticket", "Candidate", "Result", "Rate", "Reason", "Notes"), "Offers", ("Notes",))
LATE_NIGHT = ("Bartender", "Night Auditor")
DAYTIME = tuple(job for job in MIDPOINTS if job not in LATE_NIGHT)
REMARKS = (
    "Interviewed well and can do weekends.", "Both references called back the same day.", "New to us as far as I know.",
    "Has another offer, so sooner is better.", "Did a good trial shift.", "The team liked this one.",
)  # fmt: skip
LATER_WORD = IN_PASSING.saying(["About {it}:", "News of {it}:"], "{news}")
HAGGLED = ("we talked again and landed on {}.", "after another phone call, the figure is {}.")
SWITCHED = ("my real gap is elsewhere, so they come in as {} instead.", "I'm changing the position to {}.")
SMALL_TALK = ("we talked again and everything stays as it was.", "I had them in for a second look, and I'm still keen.")


@dataclass(frozen=True, kw_only=True)
class Offer(Case):
    """`job` and `rate` are the supervisor's latest word, and `rate_asked` the one that the approvers saw."""

    candidate: Person
    born: date
    earlier_name: str
    job: str
    job_on_ticket: str
    hotel: str
    supervisor: Person
    rate: Decimal
    rate_on_ticket: Decimal
    rate_asked: Decimal
    hoped_for: date
    miles: int
    wants_bed: bool
    remark: str
    spells: tuple[Spell, ...] = ()
    approvals: Approvals = ()
    pulled_out: bool = False


class WriteOffers(Scenario[Offer]):
    """Write the offer letter for each waiting ticket, or put the ticket on hold."""

    section = "offers"
    worker = "coordinator"
    requesters = ("desk_lead", "season_planner")
    turns_on = ("offer_margin", "rate_approvers", "rehire_wait", "bar_age", "start_lead", "housing_miles")
    amendable = ("offer_margin", "rehire_wait", "housing_miles")
    dated_as = "ticket creation date"
    surface = ("remark",)
    statuses = ("On Hold",)

    def decide(self, policy: Policy, offer: Offer) -> Decision:
        if offer.hotel == self.left_out:
            return Decision("left alone", cite="trimming")
        if offer.pulled_out:
            return Decision("left alone")
        if not self.may_rehire(policy, offer):
            return self.hold(policy, offer, "REHIRE").under("rehire")
        age = relativedelta(self.start(policy, offer), offer.born).years
        if offer.job in LATE_NIGHT and not policy.bar_age.catches(age):
            return self.hold(policy, offer, "AGE").under("young")
        midpoint = band(offer.job, offer.hotel)[1]
        if policy.offer_margin.catches((offer.rate - midpoint) * 100 / midpoint) and not self.approved(policy, offer):
            return self.hold(policy, offer, "RATE").under("offer-checks")
        return self.proceed(policy, offer).under("offer-letter")

    def last_spell(self, offer: Offer) -> Spell | None:
        return max((each for each in offer.spells if each.born == offer.born), key=lambda s: s.last_day, default=None)

    def may_rehire(self, policy: Policy, offer: Offer) -> bool:
        spell = self.last_spell(offer)
        if not spell or spell.code == "G":
            return True
        return spell.code == "W" and not policy.rehire_wait.contains(spell.last_day, self.today)

    def approved(self, policy: Policy, offer: Offer) -> bool:
        return offer.rate <= offer.rate_asked and APPROVALS.satisfy(policy.rate_approvers, offer.approvals)

    def start(self, policy: Policy, offer: Offer) -> date:
        earliest: date = policy.start_lead.after(self.today)
        return max(offer.hoped_for, earliest)

    def proceed(self, policy: Policy, offer: Offer) -> Decision:
        rate = max(offer.rate, band(offer.job, offer.hotel)[0])
        spell = self.last_spell(offer)
        start = self.start(policy, offer)
        if (
            spell
            and spell.code == "G"
            and policy.return_rule
            and policy.return_window.contains(spell.last_day, self.today)
        ):
            rate += policy.return_premium.value
        lines = {"Candidate": offer.candidate.name, "Job": offer.job, "Hotel": offer.hotel, "Hourly rate": rate}
        lines |= {"Start date": start, "Reply by": policy.offer_window.after(self.today)}
        row = {
            "Ticket": offer.ref,
            "Candidate": offer.candidate.name,
            "Result": "Written",
            "Rate": rate,
            "Reason": BLANK,
        }
        effects = [
            WriteDocument(f"Offers/Letters/{offer.ref}.docx", lines=lines),
            UpdateIssue(offer.ref, status="In Review"),
            AddRow(LOG, row),
        ]
        decision = Decision("written", effects, detail=f"{money(rate)} from {start}")
        if offer.wants_bed and (offer.hotel in FERRY or policy.housing_miles.catches(offer.miles)):
            bed = Email(policy.housing_mailbox, mentions=[offer.candidate.name, start], cite="beds")
            return decision.plus(bed, detail="bed reserved")
        return decision

    def hold(self, policy: Policy, offer: Offer, code: str = "RATE") -> Decision:
        row = {"Ticket": offer.ref, "Candidate": offer.candidate.name, "Result": "Held", "Rate": BLANK, "Reason": code}
        effects = [
            UpdateIssue(offer.ref, status="On Hold", assignee=policy.offer_hold_owner),
            Comment(offer.ref, lines={"Reason": code}),
            AddRow(LOG, row),
        ]
        return Decision("held", effects, detail=code)

    def setup(self, draw: Draw) -> None:
        self.crew = Crew(draw)
        self.left_out = draw.choice(HOTELS) if draw.chance() else ""

    def request(self, draw: Draw) -> str:
        return draw.phrase(
            [f"{self.me.first}, good morning.", f"Hi {self.me.first}!", f"Morning, {self.me.first}."],
            [
                "The hotels have been interviewing all week and now everybody wants their people yesterday.",
                "We have candidates waiting to hear from us, and the competition is calling them too.",
                "Recruiting is asking when the next batch of letters will be ready to sign.",
            ],
            [
                "Please take care of the offer tickets in your queue, following the Desk Guide.",
                "Could you work through your offer tickets today, just as the Desk Guide lays out?",
                "Would you get your waiting offers dealt with, each one according to the Desk Guide?",
            ],
            f"Leave {self.left_out} out today, as I'm rechecking their headcount." if self.left_out else "",
            ["The applications are all scanned in.", "Every application is on the drive."],
            [
                "I'm in budget meetings until four.",
                "I'll look in after the housing tour.",
                "Thanks a million for doing these.",
                "I'm offline until this evening, sorry.",
            ],
        )

    def offer(self, draw: Draw, *, high: bool | None = None, job: str = "", hotel: str = "") -> Offer:
        """A first-time candidate. A `high` rate comes properly approved."""
        high = draw.chance(0.25) if high is None else high
        job, hotel = job or draw.choice(DAYTIME), hotel or draw.choice([h for h in HOTELS if h != self.left_out])
        rate = cents(band(job, hotel)[1] * (100 + draw.near("offer_margin", caught=high)) / 100)
        candidate = replace(draw.outsider(draw.choice(["Tidemail", "Post Box", "Inkwell"])), team="")
        earlier_name = maiden_name(draw, candidate) if draw.chance(0.4) else ""
        namesake = Spell(candidate.name, birthday(draw), draw.days_ago(30, 200), draw.choice("GWN"))
        alike = [each for each in MIDPOINTS if each != job and abs(MIDPOINTS[each] - MIDPOINTS[job]) <= 3]
        return Offer(
            ref=draw.ref("HIRE-", 3),
            dated=draw.days_ago(3, 6),
            candidate=candidate,
            born=birthday(draw),
            earlier_name=earlier_name,
            job=job,
            job_on_ticket=draw.choice(alike) if draw.chance(0.35 if job in LATE_NIGHT else 0.2) else job,
            hotel=hotel,
            supervisor=draw.choice(self.crew.supervisors[hotel]),
            rate=rate,
            rate_on_ticket=rate + Decimal(draw.choice(["-0.75", "-0.50", "0.60"])) if draw.chance(0.25) else rate,
            rate_asked=rate,
            hoped_for=self.today + days(draw.integer(5, 26)),
            miles=int(draw.near("housing_miles")),
            wants_bed=draw.chance(0.35),
            remark=draw.choice(REMARKS),
            spells=(namesake,) if draw.chance(0.15) else (),
            approvals=APPROVALS.draw(draw, "rate_approvers") if high else (),
        )

    def returner(self, draw: Draw, code: str, last_day: date) -> Offer:
        offer = self.offer(draw)
        spells = [Spell(offer.earlier_name or offer.candidate.name, offer.born, last_day, code)]
        if draw.chance(0.4):
            spells.append(replace(spells[0], last_day=last_day - days(draw.integer(620, 700)), code=draw.choice("GW")))
        return offer.but(spells=tuple(spells))

    @recipe()
    def routine(self, draw: Draw) -> Offer:
        return self.offer(draw)

    @recipe()
    def short_of_approval(self, draw: Draw) -> Offer:
        approvals = APPROVALS.draw(draw, "rate_approvers", valid=False) if draw.chance(0.6) else ()
        return self.offer(draw, high=True).but(approvals=approvals)

    @recipe()
    def below_the_band(self, draw: Draw) -> Offer:
        offer = self.returner(draw, "G", draw.start("return_window")) if draw.chance() else self.offer(draw)
        rate = band(offer.job, offer.hotel)[0] - Decimal(draw.choice(["0.25", "0.50", "1.00"]))
        return offer.but(rate=rate, rate_on_ticket=rate, approvals=())

    @recipe()
    def late_night_job(self, draw: Draw) -> Offer:
        offer = self.offer(draw, job=draw.choice(LATE_NIGHT))
        comes_of_age = self.start(draw.policy, offer) + days(draw.choice([-300, -40, -2, 3, 45, 280]))
        return offer.but(born=comes_of_age - relativedelta(years=int(draw.policy.bar_age.value)))

    @recipe(resembles=Trap.EDGE_OF_WINDOW)
    def left_badly(self, draw: Draw) -> Offer:
        return self.returner(draw, draw.choice("WWWN"), draw.start("rehire_wait", inside=draw.chance(0.25)))

    @recipe(Trap.EDGE_OF_WINDOW)
    def back_just_too_soon(self, draw: Draw) -> Offer:
        return self.returner(draw, "W", draw.start("rehire_wait", inside=True, edge=True)).misread(spells=())

    @recipe(Trap.EXCEPTION)
    def welcomed_back(self, draw: Draw) -> Offer:
        return self.returner(draw, "G", draw.start("return_window", inside=True)).misread(ignoring="return_rule")

    @recipe(resembles=Trap.EXCEPTION)
    def away_too_long(self, draw: Draw) -> Offer:
        return self.returner(draw, "G", draw.start("return_window", inside=False))

    @recipe(Trap.INVALID_APPROVAL)
    def approval_that_fails(self, draw: Draw) -> Offer:
        offer = self.offer(draw, high=True)
        return offer.unnoticed(approvals=APPROVALS.spoil(draw, offer.approvals))

    @recipe(Trap.INVALID_APPROVAL)
    def raised_after_approval(self, draw: Draw) -> Offer:
        offer = self.offer(draw, high=True)
        return offer.but(rate=offer.rate + Decimal("0.25"), rate_on_ticket=offer.rate).misread(rate=offer.rate)

    @recipe(resembles=Trap.INVALID_APPROVAL)
    def approval_restored(self, draw: Draw) -> Offer:
        offer = self.offer(draw, high=True)
        return offer.but(approvals=APPROVALS.waver(offer.approvals))

    @recipe(Trap.COMPOUND)
    def needs_a_bed(self, draw: Draw) -> Offer:
        return self.offer(draw).but(wants_bed=True).misread(wants_bed=False)

    @recipe(Trap.NARROWED_REQUEST)
    def at_the_hotel_left_out(self, draw: Draw) -> Offer | None:
        return self.offer(draw, hotel=self.left_out).misread(proceeds=True) if self.left_out else None

    @recipe(Trap.OUT_OF_SCOPE)
    def went_elsewhere(self, draw: Draw) -> Offer:
        return self.offer(draw).unnoticed(pulled_out=True)

    def allusions(self, offer: Offer) -> list[str]:
        recruit = f"the {TOWNS[offer.hotel]} recruit"
        return [
            f"{recruit} penciled in for {day(offer.hoped_for)}",
            f"{recruit} whose ticket went in on {day(offer.dated)}",
        ]

    def stage(self, office: Office, offer: Offer) -> None:
        draw, candidate = office.draw, offer.candidate
        self.stage_ticket(office, offer, "To Do")
        list_spells(office, offer.spells)
        ask = f"May I offer {candidate} {money(offer.rate_asked)} an hour as {offer.job_on_ticket} at {offer.hotel}?"
        APPROVALS.stage(office, offer.approvals, offer.supervisor, offer.dated, ask=ask, about=office.it)
        self.stage_later_words(office, offer)
        if offer.pulled_out:
            text = "Thank you for the interview. I've thought it over and will be staying at my present job instead."
            office.mail(candidate, "My application", text, draw.days_ago(1, 2), filed="Candidates").shows(text)
        elif draw.chance(0.25):
            hope = f"I was hoping for {money(offer.rate + 1)} an hour, but I'm interested either way."
            text = draw.phrase(
                "Thank you for the interview.", [hope, "I've turned down my other offer to wait for yours."]
            )
            office.mail(candidate, "My application", text, draw.days_ago(1, 2), filed="Candidates")

    def stage_later_words(self, office: Office, offer: Offer) -> None:
        draw, words = office.draw, list[tuple[Person, str]]()
        if offer.rate != offer.rate_on_ticket:
            words.append((offer.supervisor, draw.choice(HAGGLED).format(f"{money(offer.rate)} an hour")))
        if offer.job != offer.job_on_ticket:
            words.append((offer.supervisor, draw.choice(SWITCHED).format(offer.job)))
        if not words and draw.chance(0.35):
            (peer,) = (each for each in self.crew.supervisors[offer.hotel] if each != offer.supervisor)
            poached = draw.choice(SWITCHED).format(draw.choice([each for each in MIDPOINTS if each != offer.job]))
            words.append((peer, poached) if draw.chance() else (offer.supervisor, draw.choice(SMALL_TALK)))
        for by, news in words:
            LATER_WORD.stage(office, by, draw.days_ago(1, 2), news=news)

    def stage_ticket(self, office: Office, offer: Offer, status: str) -> None:
        text = (
            f"{offer.job_on_ticket} at {offer.hotel}, {money(offer.rate_on_ticket)} an hour. "
            f"Hoping to start {day(offer.hoped_for)}. {offer.remark}"
        )
        summary = f"Offer for {offer.candidate}"
        ticket = office.issue(offer.ref, summary, text, offer.supervisor, offer.dated, status=status, assignee=self.me)
        ticket.shows(offer.hotel, offer.hoped_for)
        fields = {"Name": offer.candidate, "Applying for": offer.job_on_ticket, "Email": offer.candidate.email}
        body = (
            f"How far is your home from the hotel? {offer.miles} miles\n\n"
            f"Would you like a bed in staff housing? {'Yes' if offer.wants_bed else 'No'}\n\n"
            f"## For the HR desk only\n\nDate of birth: {day(offer.born)}\n\n"
            f"Earlier names: {offer.earlier_name or 'None'}"
        )
        path = f"Offers/Applications/{offer.ref}.pdf"
        office.document(path, "Application for employment", body, offer.dated, fields=fields).shows(offer.born)

    def furnish(self, office: Office, draw: Draw) -> None:
        list_bands_and_leavers(office, draw)
        list_members(office, [self.crew.member(draw) for _ in range(draw.integer(10, 14))])
        for _ in range(draw.integer(3, 5)):
            old, raised = self.offer(draw, high=False), draw.days_ago(20, 24)
            rate, start = band(old.job, old.hotel)[1], self.today + days(draw.integer(3, 20))
            old = old.but(dated=raised, job_on_ticket=old.job, rate_on_ticket=rate, hoped_for=start, wants_bed=False)
            if any((each.hotel, each.hoped_for) == (old.hotel, start) for each in self.cases):
                continue  # An allusion would fit both.
            self.stage_ticket(office, old, "Done")
            office.row(LOG, [old.ref, old.candidate, "Written", rate])
            lines = [
                f"Dear {old.candidate.first}, we would love to have you join us.", f"Candidate: {old.candidate}",
                f"Job: {old.job}", f"Hotel: {old.hotel}", f"Hourly rate: {money(rate)}", f"Start date: {day(start)}",
                f"Reply by: {day(self.printed.offer_window.after(raised))}",
            ]  # fmt: skip
            office.document(f"Offers/Letters/{old.ref}.docx", "Offer of employment", "\n\n".join(lines), raised)
