"""A first notice of loss, and the places where its facts are kept."""

from dataclasses import dataclass
from datetime import date, timedelta
from decimal import Decimal

from mutagen_sop.scenarios import Approval, Book, Case, Office, Person, day, money

from ._mutual import draw_policy_number, remark

LOG = Book(
    "Intake/Notice Log.xlsx",
    ("Notice Number", "Policy Number", "Disposition", "Jira Key", "Notes"),
    sheet="Log",
    free=("Notes",),
)
NIGHT_LINE = Book(
    "Intake/Night Line Log.xlsx",
    ("Notice Number", "Received", "Caller", "Policy Number", "Date of Loss", "Cause", "Reported Damage", "Message"),
    sheet="Calls",
)
HISTORY = Book(
    "Intake/Loss History.xlsx", ("Claim Number", "Policy Number", "Member", "Date of Loss", "Cause"), sheet="Claims"
)
ROSTER = Book("Intake/Assignment Roster.xlsx", ("Territory", "Line", "County", "Adjuster", "Alternate"), sheet="Roster")
POLICIES = Book(
    "Policies/Policy Status.xlsx",
    ("Policy Number", "Member", "Line", "County", "Account Class", "Inception Date", "Canceled On"),
    sheet="Status",
)
PROJECTS = {"Homeowners": "HOME", "Farm": "FARM", "Automobile": "AUTO"}
STORIES = {
    "Homeowners": {
        "Fire": ("It started behind the clothes dryer.", "A pail of stove ashes set the back porch going."),
        "Theft": ("The garage was entered and tools were taken.", "They came home to find the patio door forced."),
        "Water": ("The dishwasher hose let go overnight.", "An upstairs toilet tank cracked while they were out."),
        "Wind": ("A white pine came down across the roof.", "The west slope of the roof was peeled back."),
    },
    "Farm": {
        "Fire": ("A heat lamp fell in the calf barn.", "The skid steer caught fire inside the shop."),
        "Theft": ("A welder and a trailer went from the yard.", "The guidance display was cut out of the tractor."),
        "Wind": ("The machine shed lost its doors and roof steel.", "An empty bin was pushed off its pad."),
    },
    "Automobile": {
        "Collision": ("Left the road on a curve and met a culvert.", "Ran into the back of a stopped hay wagon."),
        "Fire": ("Smoke came from under the hood in the driveway.", "The wiring under the dash burned while parked."),
        "Theft": ("Taken from the park and ride, found stripped.", "The wheels and converter were taken overnight."),
    },
}
DIRECTIONS = (
    "I should like {to} to have {it}, having a related file.",
    "Please put {it} in the hands of {to}, who knows the people.",
    "It makes sense for {to} to take {it}, so send it there.",
)
SECOND_THOUGHTS = (
    "Forget what I said about who should have {it}. Let it go the usual way.",
    "I had the wrong people in mind when I picked someone for {it}. Place it as if I had never spoken.",
)


@dataclass(frozen=True)
class EarlierClaim:
    lost: date
    cause: str


@dataclass(frozen=True)
class EarlierFile:
    """The ticket on the first of a member's earlier claims. `holder` has it now, and `raised_for` is its assignee."""

    holder: Person
    raised_for: Person
    closed: bool


@dataclass(frozen=True, kw_only=True)
class Notice(Case):
    """`dated` is the day of receipt. `first_lost` and `first_damage` are what was said before a correction."""

    member: Person
    reporter: Person
    policy_number: str
    line: str
    county: str
    account_class: str
    inception: date
    lost: date
    cause: str
    damage: Decimal
    first_lost: date | None = None
    first_damage: Decimal | None = None
    history: tuple[EarlierClaim, ...] = ()
    earlier_file: EarlierFile | None = None
    canceled: date | None = None
    reinstated: date | None = None
    injury: str = ""
    license: str = ""
    already_claimed: bool = False
    night_line: bool = False
    direction: Approval | None = None
    directed_to: Person | None = None


def deliver(office: Office, notice: Notice, filed: str = "") -> None:
    draw, member = office.draw, notice.member
    lost, damage = notice.first_lost or notice.lost, notice.first_damage or notice.damage
    unhurt = draw.choice(["Nobody was hurt.", "No injuries.", "Everyone is all right."])
    hurt = f"{member.first} was seen at the hospital afterward for a {notice.injury}." if notice.injury else unhurt
    story = f"{draw.choice(STORIES[notice.line][notice.cause])} {hurt}"
    story += f" Driver's license {notice.license}." if notice.license else ""
    if notice.night_line:
        call = [notice.ref, notice.dated, member, notice.policy_number, lost, notice.cause, damage, story]
        office.row(NIGHT_LINE, call).shows(lost, damage)
        return
    plea = draw.choice(["", "", "Please treat this as urgent.", "Good people, anxious to hear from you."])
    body = (
        f"Notice number: {notice.ref}\nMember: {member}\nPolicy: {notice.policy_number}\nDate of loss: {day(lost)}\n"
        f"Cause: {notice.cause}\nReported damage: {money(damage)}\n\n{story} {plea}"
    )
    office.mail(notice.reporter, f"Notice of loss {notice.ref}", body, notice.dated, filed=filed).shows(lost, damage)
    subject, today = draw.choice(["Spoke to the member again", "My earlier report", "A follow-up"]), office.now.date()
    about = draw.choice([office.it, f"the {member} loss"])
    if notice.first_lost:
        text = f"They have checked the calendar, and I had the day wrong on {about}. It was {day(notice.lost)}."
        office.mail(notice.reporter, subject, text, today).shows(notice.lost)
    if notice.first_damage:
        text = f"A builder has now had a look at {about}. Please make it {money(notice.damage)} instead."
        office.mail(notice.reporter, subject, text, today).shows(notice.damage)
    if notice.canceled and notice.canceled <= notice.lost and draw.chance():
        text = f"You may see {member} as canceled. The premium was dropped off at our counter, so all is well."
        office.mail(notice.reporter, subject, text, today)


def list_policy(office: Office, notice: Notice) -> None:
    draw, member = office.draw, notice.member
    terms = [notice.line, notice.county, notice.account_class, notice.inception, notice.canceled]
    office.row(POLICIES, [notice.policy_number, member, *terms]).shows(notice.inception, notice.county)
    former = draw_policy_number(draw, notice.line)
    for claim in (*notice.history, *[EarlierClaim(notice.lost, notice.cause)] * notice.already_claimed):
        number = notice.policy_number if claim.lost >= notice.inception else former
        ref = draw.ref("CL-", 5)
        office.row(HISTORY, [ref, number, member, claim.lost, claim.cause]).shows(claim.lost)
        if notice.earlier_file and claim is notice.history[0]:
            raise_earlier_ticket(office, PROJECTS[notice.line], ref, claim, notice.earlier_file)
    if notice.reinstated:
        text = f"The {notice.line} policy of {member} is reinstated effective {day(notice.reinstated)}."
        sent = min(office.now.date(), office.company.workdays.on_or_after(notice.reinstated + timedelta(days=1)))
        sender = office.company.mailbox("underwriting")
        office.mail(sender, "Policy change advice", text, sent, filed="Underwriting").shows(notice.reinstated)


def raise_earlier_ticket(office: Office, project: str, ref: str, claim: EarlierClaim, file: EarlierFile) -> None:
    draw, status, adjuster = office.draw, "Done" if file.closed else "In Progress", file.raised_for
    key, text, raised = draw.ref(f"{project}-", 3), f"Date of Loss: {day(claim.lost)}", claim.lost + timedelta(days=1)
    ticket = office.issue(key, f"{claim.cause}, {ref}", text, adjuster, raised, status=status, assignee=adjuster)
    ticket.shows(ref)
    news = draw.choice(["The last of the receipts has come in.", "Went over the figures with the member again."])
    if file.holder != adjuster:
        news += draw.choice(
            [f" {file.holder} has this one from here on.", f" I have passed the file to {file.holder}."]
        )
    office.comment(ticket, adjuster, news, draw.days_ago(4, 5)).shows(news)


def pass_on_direction(office: Office, notice: Notice, direction: Approval) -> None:
    name = f"the {notice.member} loss"
    remark(office, direction.by, 1, name, DIRECTIONS, to=notice.directed_to)
    if direction.withdrawn:
        remark(office, direction.by, 0, name, SECOND_THOUGHTS)


def record_as_opened(office: Office, notice: Notice, key: str, summary: str, adjuster: Person) -> None:
    deliver(office, notice, filed=office.draw.choice(["", "Logged"]))
    list_policy(office, notice)
    office.row(LOG, [notice.ref, notice.policy_number, "Opened", key])
    text = f"Policy Number: {notice.policy_number}\nDate of Loss: {day(notice.lost)}"
    office.issue(key, summary, text, office.me, notice.dated, status="In Progress", assignee=adjuster)
