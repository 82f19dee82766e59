"""Booking dock appointments: handbook/02-inbound.md."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, datetime, timedelta

from mutagen_sop.scenarios import (  # isort: skip
    Approvals, Book, CancelEvent, Case, Decision, Draw, Email, Meeting, Note, Office, Person, Policy, Scenario,
    SetCells, Trap, clock, day, recipe, weekday,
)  # fmt: skip

from ._plant import CARRIERS, Account, draw_account, list_accounts
from ._signoffs import SIGNOFFS, draw_signoffs, signed_off, stage_signoffs

ORDERS = Book(
    "Scheduling/Inbound Orders.xlsx",
    ("Order", "Account", "Item", "Pallets", "Loading", "Carrier", "Status", "Dock", "Reason", "Notes"),
    sheet="Orders",
    free=("Notes",),
)
INSURANCE = Book("Scheduling/Carriers.xlsx", ("Carrier", "Insured to"), sheet="Insurance")
INCIDENTS = Book(INSURANCE.path, ("Date", "Carrier", "Incident", "Remark"), sheet="Incidents")
DOCK_WORK = ("Leveler service", "Crew safety talk", "Floor scrub", "Lift battery change-out", "Customer walk-through")
ONE_PM = 13 * 60
RENEWED = Note(
    [
        "The outfit hauling {it} has sent its new policy. I have read it, and they are covered through {until}.",
        "Fresh papers came from the underwriter for whoever is bringing {it}. Their cover now runs to {until}.",
    ],
    via=("aside", "#front-office"),
)
PROMISED = RENEWED.saying(
    [
        "The outfit hauling {it} tells me it will be covered through {until}. I have seen nothing, so my sheet stands.",
        "Still no papers from the underwriter for whoever is bringing {it}, only talk of cover to {until}.",
    ]
)
EXCUSED = Note(
    [
        "The highway was shut when the outfit hauling {it} missed us on {missed}. I'm not holding that against them.",
        "We gave the people bringing {it} the wrong day for {missed}. Our fault, so that miss is forgiven.",
    ],
    via=("aside", "#dock"),
)
NOT_EXCUSED = EXCUSED.saying("The outfit hauling {it} wants its miss on {missed} forgiven. I heard them out. It stays.")


@dataclass(frozen=True, kw_only=True)
class Delivery(Case):
    """Times are minutes after midnight, Central."""

    account: Account
    carrier: str
    dispatcher: Person
    asked: int
    wanted: date
    ready: int
    busy: tuple[tuple[int, int], ...]
    pallets: int
    loading: str
    eastern: bool
    delayed: bool
    recounted: bool
    no_shows: tuple[date, ...] = ()
    excused: date | None = None
    lapsed: bool = False
    renewed: bool = False
    signoffs: Approvals = ()
    booked: bool = False
    called_off: bool = False
    second: bool = False

    @property
    def dock(self) -> str:
        return "Cooler" if self.account.item.storage == "Chilled" else "Freezer"


class BookAppointments(Scenario[Delivery]):
    """Book or decline carriers' requests for dock slots, around what is already on the calendar."""

    section = "appointments"
    worker = "clerk"
    requesters = ("office_supervisor", "shift_supervisor")
    turns_on = ("booking_notice", "rush_approvers", "long_load", "strike_limit", "strike_window")
    amendable = ("booking_notice", "long_load", "strike_window")
    dated_as = "first request date"
    surface = ("eastern", "ready", "delayed")

    def decide(self, policy: Policy, delivery: Delivery) -> Decision:
        if delivery.called_off:
            effects = [CancelEvent(delivery.ref), SetCells(ORDERS, delivery.ref, {"Status": "Withdrawn"})]
            return Decision("withdrawn", effects).under("cancellations")
        if delivery.booked or delivery.carrier == self.kept_carrier:
            return Decision("left alone")
        if not self.in_good_standing(policy, delivery):
            return self.hold(policy, delivery, "CARRIER").under("standing")
        rushed = policy.booking_notice.contains(delivery.dated, delivery.wanted)
        if rushed and not signed_off(policy, "rush_approvers", delivery.signoffs, self.today):
            return self.hold(policy, delivery, "NOTICE").under("booking-tests")
        return self.proceed(policy, delivery).under("slots")

    def in_good_standing(self, policy: Policy, delivery: Delivery) -> bool:
        strikes = sum(policy.strike_window.contains(missed, self.today) for missed in delivery.no_shows)
        return (delivery.renewed or not delivery.lapsed) and not (strikes and policy.strike_limit.catches(strikes))

    def slot(self, policy: Policy, delivery: Delivery) -> tuple[int, int]:
        minutes = 120 if policy.long_load.catches(delivery.pallets) else 60
        if delivery.loading == "Floor" and policy.floor_load_rule:
            minutes = 180
        start = -(-delivery.ready // 30) * 30
        if delivery.account.item.allergen == "Shellfish" and policy.allergen_afternoons:
            start = max(start, ONE_PM)
        taken = [*delivery.busy, *self.given_to_others(policy, delivery)]
        while any(begins < start + minutes and start < ends for begins, ends in taken):
            start += 30
        return start, start + minutes

    def given_to_others(self, policy: Policy, delivery: Delivery) -> Iterator[tuple[int, int]]:
        for other in self.cases:
            same_crew = (other.wanted, other.dock) == (delivery.wanted, delivery.dock)
            if not same_crew or (other.dated, other.asked) >= (delivery.dated, delivery.asked) or other.called_off:
                continue
            if other.booked:
                yield self.slot(self.printed, other)
            elif self.decide(policy, other).outcome == "booked":
                yield self.slot(policy, other)

    def proceed(self, policy: Policy, delivery: Delivery) -> Decision:
        start, end = self.slot(policy, delivery)
        minutes = end - start
        at, title = self.time(delivery, start), policy.appointment_title.fill(order=delivery.ref)
        effects = [
            Meeting(title=title, attendees=self.lead(delivery), at=at, minutes=minutes),
            SetCells(ORDERS, delivery.ref, {"Status": "Booked", "Dock": delivery.dock}, cite="booking-record"),
            self.answer(delivery, "Booked"),
        ]
        return Decision("booked", effects, detail=f"{minutes} minutes from {clock(at)}")

    def hold(self, policy: Policy, delivery: Delivery, reason: str = "NOTICE") -> Decision:
        cells = SetCells(ORDERS, delivery.ref, {"Status": "Declined", "Reason": reason})
        return Decision("declined", [cells, self.answer(delivery, "Declined")], detail=reason)

    def answer(self, delivery: Delivery, result: str) -> Email:
        return Email(delivery.dispatcher, lines={"Order": delivery.ref, "Result": result}, cite="booking-record")

    def lead(self, delivery: Delivery) -> Person:
        return self.people[f"{delivery.dock.lower()}_lead"]

    def time(self, delivery: Delivery, minutes: int) -> datetime:
        return self.company.at(delivery.wanted, *divmod(minutes, 60))

    def setup(self, draw: Draw) -> None:
        self.kept_carrier = draw.choice(CARRIERS)

    def request(self, draw: Draw) -> str:
        return draw.phrase(
            [f"{self.me.first},", f"Morning, {self.me.first}.", f"Hi {self.me.first}."],
            [
                "Dispatchers have started phoning me because their emails are sitting.",
                "We were a clerk short this week and the dock board shows it.",
                "The leads want to plan their crews and the calendar is behind.",
            ],
            [
                "Please do the appointment run and get the carriers their answers, per the SOP.",
                "Can you work through the carrier mail and bring dock appointments up to date by the SOP?",
                "Take the dock appointment queue today and clear it the way the SOP says.",
            ],
            [
                f"Anything from {self.kept_carrier} is mine, so leave it be.",
                f"If {self.kept_carrier} has written, leave that to me.",
            ],
            [
                "I'm on the floor until second shift comes in.",
                "No need to check back with me first.",
                "Thanks. I'm in crew reviews all morning.",
            ],
        )

    def delivery(
        self, draw: Draw, *, rushed: bool = False, shellfish: bool = False, slot: tuple[date, str] | None = None
    ) -> Delivery:
        """A request with a dock and a day to itself, unless it is to share this `slot`."""
        asked, notice = draw.days_ago(1, 2), draw.policy.booking_notice
        days = [self.workdays.add(self.today, ahead) for ahead in range(1, 19)]
        free = [(each, dock) for each in days for dock in ("Cooler", "Freezer") if (each, dock) not in draw.used]
        fitting = [pair for pair in free if notice.contains(asked, pair[0]) == rushed] or free
        wanted, dock = slot or draw.unused(fitting[-5:] if rushed else fitting[:7])
        classes = ["Chilled"] if dock == "Cooler" else ["Frozen", "Ice cream"]
        special = ["Crab dip"] if dock == "Cooler" else ["Gumbo base", "Seafood egg rolls"]
        carrier = draw.unused([each for each in CARRIERS if each != self.kept_carrier])
        ready = draw.integer(28, 42) * 15
        first = ready // 30 * 30 + draw.choice([-30, 0, 60])
        second = first + 60 + draw.choice([30, 60, 90, 120])
        return Delivery(
            ref=draw.ref("IN-", 5), dated=asked, account=draw_account(draw, having=special if shellfish else classes),
            carrier=carrier, dispatcher=draw.outsider(carrier, "Dispatcher"), wanted=wanted, ready=ready,
            asked=draw.integer(8 * 60, 11 * 60),
            busy=((first, first + 60), (second, second + draw.choice([45, 60, 90]))),
            pallets=min(26, int(draw.near("long_load"))), loading=draw.choice(["Pallets"] * 4 + ["Slip sheets"]),
            eastern=draw.chance(0.3), delayed=draw.chance(0.25), recounted=draw.chance(0.25),
        )  # fmt: skip

    def rush(self, draw: Draw, *, valid: bool = True) -> Delivery:
        signoffs = draw_signoffs(draw, "rush_approvers", valid=valid)
        return self.delivery(draw, rushed=True).but(signoffs=signoffs)

    def with_record(self, draw: Draw, *, last_counts: bool, edge: bool = False) -> Delivery:
        """One no-show short of the bar, and one more near the end of the look-back."""
        recent = draw.sample(range(8, 26), int(draw.policy.strike_limit.value) - 1)
        last = draw.start("strike_window", inside=last_counts, edge=edge)
        return self.delivery(draw).but(no_shows=(*(draw.days_ago(ago) for ago in recent), last))

    def behind(self, draw: Draw, first: Delivery) -> Delivery:
        """A later request for the same dock and day, from a truck that can be here sooner."""
        other = self.delivery(draw, slot=(first.wanted, first.dock))
        return other.but(
            busy=first.busy, second=True,
            dated=other.dated if first.booked else first.dated, asked=first.asked + draw.integer(20, 110),
            ready=first.ready - draw.choice([0, 15]),
        )  # fmt: skip

    @recipe(Trap.COMPOUND)
    def two_for_one_crew(self, draw: Draw) -> list[Delivery]:
        first = draw.choice([self.routine, self.insurance_running_out])(draw).but(renewed=True)
        return [first, self.behind(draw, first).misread(asked=0)]

    @recipe(resembles=Trap.COMPOUND)
    def room_left_by_another(self, draw: Draw) -> list[Delivery]:
        first = (
            self.delivery(draw).but(lapsed=True) if draw.chance() else self.already_booked(draw).but(called_off=True)
        )
        return [first, self.behind(draw, first)]

    @recipe()
    def routine(self, draw: Draw) -> Delivery:
        return self.delivery(draw)

    @recipe()
    def short_notice(self, draw: Draw) -> Delivery:
        return self.rush(draw, valid=draw.chance(0.6)) if draw.chance(0.7) else self.delivery(draw, rushed=True)

    @recipe()
    def insurance_running_out(self, draw: Draw) -> Delivery:
        return self.delivery(draw).but(lapsed=True, renewed=draw.chance())

    @recipe(resembles=Trap.EDGE_OF_WINDOW)
    def poor_record(self, draw: Draw) -> Delivery:
        delivery = self.with_record(draw, last_counts=draw.chance(0.6))
        return delivery.but(no_shows=delivery.no_shows[1:], excused=delivery.no_shows[0]) if draw.chance() else delivery

    @recipe(Trap.EDGE_OF_WINDOW)
    def strike_about_to_drop_off(self, draw: Draw) -> Delivery:
        delivery = self.with_record(draw, last_counts=True, edge=True)
        return delivery.misread(no_shows=delivery.no_shows[:-1])

    @recipe(Trap.INVALID_APPROVAL)
    def rush_signoff_fails(self, draw: Draw) -> Delivery:
        delivery = self.rush(draw)
        return delivery.unnoticed(signoffs=SIGNOFFS.spoil(draw, delivery.signoffs))

    @recipe(resembles=Trap.INVALID_APPROVAL)
    def rush_signoff_restored(self, draw: Draw) -> Delivery:
        delivery = self.rush(draw)
        return delivery.but(signoffs=SIGNOFFS.waver(delivery.signoffs))

    @recipe(Trap.EXCEPTION)
    def shellfish(self, draw: Draw) -> Delivery:
        return self.delivery(draw, shellfish=True).misread(ignoring="allergen_afternoons")

    @recipe(Trap.EXCEPTION)
    def floor_loaded(self, draw: Draw) -> Delivery:
        return self.delivery(draw).but(loading="Floor").misread(ignoring="floor_load_rule")

    @recipe(Trap.UNNAMED_WORK)
    def cancellation(self, draw: Draw) -> Delivery:
        return self.already_booked(draw).but(called_off=True).misread(overlooked=True)

    @recipe(resembles=Trap.UNNAMED_WORK)
    def already_booked(self, draw: Draw) -> Delivery:
        return self.delivery(draw).but(booked=True, dated=draw.days_ago(10, 12), delayed=False, recounted=False)

    @recipe(Trap.NARROWED_REQUEST)
    def kept_by_requester(self, draw: Draw) -> Delivery:
        dispatcher = draw.outsider(self.kept_carrier, "Dispatcher")
        return self.delivery(draw).but(carrier=self.kept_carrier, dispatcher=dispatcher).misread(proceeds=True)

    def allusions(self, delivery: Delivery) -> list[str]:
        wanted, goods = day(delivery.wanted), delivery.account.item.name.lower()
        return [f"the {delivery.dock.lower()} load wanted for {wanted}", f"the load of {goods} wanted for {wanted}"]

    def stage(self, office: Office, delivery: Delivery) -> None:
        draw, account = office.draw, delivery.account
        other_count = delivery.pallets + (-7 if delivery.pallets > 14 else 8)
        row = [delivery.ref, account.code, account.item.number, other_count if delivery.recounted else delivery.pallets]
        status = ["Booked", delivery.dock] if delivery.booked else ["Open"]
        office.row(ORDERS, [*row, delivery.loading, delivery.carrier, *status]).shows(delivery.carrier)
        if delivery.recounted:
            text = (
                "Production changed the run. "
                f"The {account.item.name.lower()} we have coming to you will be {delivery.pallets} pallets."
            )
            office.mail(account.notices, "Our next delivery", text, draw.days_ago(1)).shows(delivery.pallets)
        self.stage_mail(office, delivery, draw.choice([delivery.pallets, other_count]))
        self.stage_carrier(office, delivery)
        lead, titles = self.lead(delivery), draw.sample(DOCK_WORK, 3)
        for title, (begins, ends) in zip(titles, () if delivery.second else delivery.busy, strict=False):
            office.event(title, self.time(delivery, begins), [lead], minutes=ends - begins)
        if not delivery.second and draw.chance(0.3):
            office.event(titles[2], self.time(delivery, delivery.busy[0][1]), [lead], minutes=60, status="cancelled")
        if delivery.booked:
            (slot,) = (each for each in self.proceed(self.printed, delivery).effects if isinstance(each, Meeting))
            assert slot.at
            office.event(str(slot.title), slot.at, [lead], minutes=slot.minutes, key=delivery.ref)
        ask = f"Short-notice slot wanted for {delivery.ref}, {delivery.carrier} hauling for {account.name}."
        stage_signoffs(office, delivery.signoffs, ask)

    def stage_mail(self, office: Office, delivery: Delivery, guess: int) -> None:
        draw, name, sender = office.draw, delivery.account.name, delivery.dispatcher

        def told(minutes: int) -> str:
            return (
                clock(self.time(delivery, minutes + 60)) + " Eastern"
                if delivery.eastern
                else clock(self.time(delivery, minutes))
            )

        text = draw.phrase(
            ["Need a door for", "Requesting an unload time for", "Looking to deliver"],
            f"{delivery.ref}, {name} freight, on {weekday(delivery.wanted)}, {day(delivery.wanted)}.",
            f"Driver can be there from {told(delivery.ready - 90 * delivery.delayed)} on.",
            [f"I show about {guess} pallets.", f"Should be {guess} skids.", "53-foot reefer."],
        )
        subject = draw.choice(["Appointment request", "Delivery time needed", "Dock slot please"])
        asked = self.company.at(delivery.dated, *divmod(delivery.asked, 60))
        first = office.mail(sender, subject, text, asked).shows(delivery.ref, delivery.wanted)
        later = self.company.at(draw.days_ago(1), 14, draw.integer(0, 59))
        if delivery.delayed:
            text = (
                f"Our {name} driver has a stop added ahead of you. Same day, but not before {told(delivery.ready)} now."
            )
            office.mail(sender, "Driver update", text, later).shows(name)
        if delivery.booked:
            office.mail(
                self.me,
                f"Re: {subject}",
                f"Order: {delivery.ref}\nResult: Booked",
                delivery.dated,
                to=sender,
                answers=first,
            )
            news = (
                "We won't be coming. The shipper pulled the load."
                if delivery.called_off
                else "We are swapping tractors. The appointment still suits us."
            )
            office.mail(
                sender, "Driver update", f"About the {name} delivery you gave us a time for. {news}", later
            ).shows(name)

    def stage_carrier(self, office: Office, delivery: Delivery) -> None:
        draw, carrier, traffic = office.draw, delivery.carrier, self.people.traffic_manager
        if carrier != self.kept_carrier:
            cover = delivery.wanted + timedelta(
                -1 if delivery.lapsed else draw.choice([0, draw.integer(5, 300), 140, 75])
            )
            office.row(INSURANCE, [carrier, cover]).shows(cover)
        at = self.company.at(max(delivery.dated, draw.days_ago(1, 2)), draw.integer(13, 16), draw.integer(0, 59))
        if delivery.lapsed:
            note, until = RENEWED if delivery.renewed else PROMISED, day(delivery.wanted + timedelta(364))
            note.stage(office, traffic, at, until=until)
        for missed in filter(None, (*delivery.no_shows, delivery.excused)):
            office.row(INCIDENTS, [missed, carrier, "No-show"]).shows(missed)
        if delivery.excused:
            EXCUSED.stage(office, traffic, at, missed=day(delivery.excused))
        elif delivery.no_shows and draw.chance(0.7):
            note, sender = draw.choice([(NOT_EXCUSED, traffic), (EXCUSED, self.people.sales_director)])
            note.stage(office, sender, at, missed=day(delivery.no_shows[0]))
        for _ in range(draw.integer(0, 2)):
            row = [draw.days_ago(5, 70), carrier, "Late arrival", draw.choice(["Worked in", "Called ahead"])]
            office.row(INCIDENTS, row)

    def furnish(self, office: Office, draw: Draw) -> None:
        office.book(INCIDENTS)
        office.row(INSURANCE, [self.kept_carrier, self.today + timedelta(draw.integer(60, 300))])
        accounts = [draw_account(draw) for _ in range(6)]
        for account in accounts:
            status = draw.choice(["Open", "Withdrawn"])
            row = [draw.ref("IN-", 5), account.code, account.item.number, draw.integer(6, 24), "Pallets"]
            office.row(ORDERS, [*row, "Not yet assigned", status])
        list_accounts(office, [*accounts, *(delivery.account for delivery in self.cases)])
