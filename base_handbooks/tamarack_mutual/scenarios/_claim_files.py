"""Where a property claim's facts are kept: the workbooks, the estimate, lenders' letters and Slack."""

from decimal import Decimal

from mutagen_sop.scenarios import Approval, Book, Office, Person, Policy, markdown_table

from ._estimates import BACKUPS, Claim, gross
from ._mutual import remark

REGISTER = Book(
    "Claims/Settlement Register.xlsx",
    ("Claim Number", "Policy Number", "Member", "Reported Amount", "Status", "Notes"),
    sheet="Register",
    free=("Notes",),
)
PAYMENTS = Book(
    "Claims/Payment Requests.xlsx",
    ("Claim Number", "Amount", "Payee", "Co-Payee", "Notes"),
    sheet="Requests",
    free=("Notes",),
)
ADVANCES = Book(
    "Claims/Advance Payments.xlsx", ("Check", "Issued", "Claim Number", "Amount", "Status"), sheet="Advances"
)
COVERAGES = Book(
    "Policies/Property Coverages.xlsx",
    ("Policy Number", "Line", "Member", "Email", "Premises", "Member Since", "Coverage A", "Standard Deductible",
     "Endorsements", "Mortgagee"),
    sheet="Coverages",
)  # fmt: skip
LOAN_LETTERS = {
    "paid": "The loan secured by {address} was paid in full last week. Please remove our interest from your records.",
    "moved": "The loan secured by {address} has been transferred to {other}. We retain no interest in it.",
    "quote": "We have quoted a payoff figure for the loan on {address}. It is good for ten days.",
    "talks": "We may sell the loan on {address} to {other}. Nothing is settled, and we will write if it is.",
}
INQUIRIES = {
    "stopped": "Nothing is to be paid on {it} until I say otherwise.",
    "released": "Please hold all money on {it} while we make a couple of calls.",
    "papers": "If anyone has the contractor's first bid for {it}, I would like a copy for a vendor inquiry.",
}
OPENERS = ("Back from the courthouse, and catching up.", "The state fraud bureau's bulletin is out.")
CORRECTIONS = (
    "I have now seen the installer's invoice on {it}. The {kind} was {age} years old, and I had put down {filed}.",
    "On {it}, the member has turned up a receipt. Read the {kind} as {age} years old. My costs stand.",
)
WAIVERS = (
    "We kept the member waiting on {it} through our own mistake. Take no deductible on that claim.",
    "We made a poor job of {it}, so the member is not to bear the usual first share of it. We will pay that too.",
)
SECOND_THOUGHTS = (
    "The delay on {it} was the contractor's after all. I take back my waiver.",
    "It seems that we were not at fault on {it}. I take back my generosity, and the member bears the usual share.",
)


def list_policy(office: Office, claim: Claim, status: str) -> None:
    draw = office.draw
    forms = draw.sample(["TM-12", "TM-13", "TM-18", "TM-22", "TM-34", "TM-41", "TM-52"], draw.integer(1, 3))
    forms += ["TM-31"] * claim.wind_endorsed + ["TM-44"] * (claim.cause in BACKUPS or draw.chance())
    line, member = "Farm" if claim.farm else "Homeowners", claim.member
    terms = [claim.since, claim.coverage_a, claim.deductible, ", ".join(sorted(forms)), claim.lender]
    coverage = office.row(COVERAGES, [claim.policy_number, line, member, member.email, claim.address, *terms])
    coverage.shows(claim.deductible, claim.since, claim.address)
    guess = Decimal(max(1, round(gross(claim) * draw.integer(60, 130) / 50_000)) * 500)
    office.row(REGISTER, [claim.ref, claim.policy_number, member, guess, status]).shows(claim.policy_number)


def file_estimate(office: Office, claim: Claim, estimator: Person) -> None:
    first, written = claim.lines[0], office.draw.days_ago(12, 15)
    ages = [claim.first_age or first.age, *(line.age for line in claim.lines[1:])]
    rows = [
        (line.work, line.kind, age, line.materials, line.labor) for line, age in zip(claim.lines, ages, strict=True)
    ]
    table = markdown_table(("Work", "Class", "Age (years)", "Materials", "Labor"), rows)
    fields = {"Claim": claim.ref, "Member": claim.member, "Premises": claim.address, "Date of loss": claim.dated}
    fields |= {"Cause": claim.cause, "Estimator": estimator}
    path = f"Claims/Estimates/{claim.ref}.pdf"
    office.document(path, "Estimate Summary", table, written, fields=fields).shows(claim.cause, first.materials)
    if claim.first_age:
        words = {"kind": first.kind.lower(), "age": first.age, "filed": claim.first_age}
        remark(office, estimator, 10, f"the loss at {claim.address}", CORRECTIONS, **words)


def pass_on_waiver(office: Office, claim: Claim, waiver: Approval) -> None:
    remark(office, waiver.by, office.draw.integer(5, 9), f"the {claim.member} loss", WAIVERS)
    if waiver.withdrawn:
        remark(office, waiver.by, office.draw.integer(1, 3), f"the loss at {claim.address}", SECOND_THOUGHTS)


def record_earlier_claim(office: Office, claim: Claim, printed: Policy) -> None:
    draw, ref, check = office.draw, office.draw.ref("CL-", 5), claim.earlier_check
    guess = (check + claim.earlier_advance) // 500 * 500 + 1000
    office.row(REGISTER, [ref, claim.policy_number, claim.member, guess, "Payment Requested"]).shows(ref)
    lender = claim.lender if printed.mortgagee_limit.catches(check) else ""
    office.row(PAYMENTS, [ref, check, claim.member, lender]).shows(check)
    if advance := claim.earlier_advance:
        office.row(ADVANCES, [draw.ref("CK-", 6), draw.days_ago(80, 100), ref, advance, "Cleared"]).shows(advance)


def record_advances(office: Office, claim: Claim) -> None:
    for days, amount, status in ((3, claim.void_check, "Void"), (7, claim.advance, "Cleared")):
        if amount:
            issued = office.company.workdays.add(claim.dated, days)
            office.row(ADVANCES, [office.draw.ref("CK-", 6), issued, claim.ref, amount, status]).shows(amount)


def deliver_loan_news(office: Office, claim: Claim) -> None:
    draw, on = office.draw, office.draw.days_ago(2, 14)
    if claim.loan_news == "member":
        text = f"We sent {claim.lender} our last payment on {claim.address}, so the check can come to us alone."
        office.mail(claim.member, "About our check", text, on).shows(claim.lender)
    elif claim.loan_news:
        text = LOAN_LETTERS[claim.loan_news].format(address=claim.address, other=claim.next_lender)
        clerk = draw.outsider(claim.lender, "Loan Servicing")
        office.mail(clerk, "Notice to insurer", text, on, filed="Lenders").shows(claim.address)


def post_inquiry(office: Office, claim: Claim) -> None:
    draw, officers = office.draw, [office.company.people.siu_manager, office.company.people.counsel]
    text = INQUIRIES[claim.inquiry].format(it=office.it if draw.chance(0.65) else f"the loss at {claim.address}")
    officer, on = draw.choice(officers), draw.days_ago(4, 9)
    opener = office.post("special-investigations", officer, draw.choice(OPENERS), on) if draw.chance() else None
    first = office.post("special-investigations", officer, text, on, under=opener).shows(text)
    if claim.inquiry == "released":
        text = f"We are finished with the {claim.member} matter. The stop is lifted."
        office.post("special-investigations", draw.choice(officers), text, draw.days_ago(1, 3)).shows(claim.member.name)
    else:
        text = draw.choice(["Still waiting on the county for its records.", "Nothing new on this today."])
        office.post("special-investigations", first.sender, text, draw.days_ago(1, 3), under=opener or first)
