"""The firm's clients and engagements, which several jobs look up."""

from dataclasses import dataclass, replace
from datetime import date

from mutagen_sop.scenarios import Book, Draw, Office, Policy

ENGAGEMENTS = Book(
    "Masters/Engagements.xlsx", ("Engagement", "Project", "Client", "Closed on", "Continued as"), "Engagements"
)
CLIENTS = Book("Masters/Clients.xlsx", ("Client", "Sector", "Billing terms"), "Clients")
JOURNAL = Book(
    "Ledgers/Journal.xlsx", ("Reference", "Date", "Debit", "Credit", "Amount", "Memo"), "Journal", order_by="Date"
)
UNBILLABLE = "6900"

PLACES = (
    "Birch Coulee", "Cannon Bluff", "Dunmore", "Elk Hollow", "Fairhaven", "Granite Ferry", "Heron Lake", "Isanti Ridge",
    "Juniper Flats", "Kettle Bend", "Larch Prairie", "Maple Fork", "Norway Point", "Otter Creek", "Pelican Shore",
    "Quarry Hill", "Red Sumac", "Sauk Landing", "Tern Island", "Upper Vermilion", "Willow Narrows", "Yellow Bank",
    "Aspen Gap", "Bass Harbor", "Cedar Mills", "Drift River", "Eagle Portage", "Fox Meadow", "Gull Point", "Hazel Run",
)  # fmt: skip
BODIES = (
    "Water District", "Port Authority", "Transit Partners", "Utilities", "Development Agency", "Energy Cooperative",
)  # fmt: skip
CLIENT_NAMES = [(place, body) for place in PLACES for body in BODIES]
WORKS = ("culvert replacement", "corridor study", "pump station", "levee survey", "site grading", "outfall design")


@dataclass(frozen=True)
class Engagement:
    code: str
    project: str
    client: str
    public: bool
    closed: date | None
    continued_as: "Engagement | None" = None

    def as_of(self, incurred: date) -> "Engagement":
        """This one, or the one that had taken over its work."""
        return self.continued_as if self.continued_as and self.closed and incurred > self.closed else self

    def charge_code(self, policy: Policy, incurred: date) -> str:
        """A cost incurred too long after the engagement closed is the firm's own."""
        billable = not self.closed or policy.late_charge_window.contains(self.closed, incurred)
        return self.code if billable else UNBILLABLE

    def closed_near(self, draw: Draw, incurred: date) -> "Engagement":
        return replace(self, closed=draw.start("late_charge_window", end=incurred))


def draw_engagement(draw: Draw, *, public: bool | None = None, closed: date | None = None) -> Engagement:
    place, body = draw.unused(CLIENT_NAMES)
    client, project = f"{place} {body}", draw.unused([f"{place} {work}" for work in WORKS])
    return Engagement(draw.ref("E-", 5), project, client, draw.chance(0.3) if public is None else public, closed)


def list_engagements(office: Office, engagements: list[Engagement]) -> None:
    successors = [each.continued_as for each in engagements if each.continued_as]
    for each in dict.fromkeys([*engagements, *successors]):
        successor = each.continued_as and each.continued_as.code
        office.row(ENGAGEMENTS, [each.code, each.project, each.client, each.closed, successor]).shows(each.code)
        terms = office.draw.choice(["Net 30", "Net 45"])
        office.row(CLIENTS, [each.client, "Public" if each.public else "Private", terms]).shows(each.client)
