"""The gate on making an offer."""

from mutagen_sop.scenarios import Cast, Policy
from mutagen_sop.scenarios import gates as g

from ._hotels import BANDS, FORMER, HOTELS, MIDPOINTS, TOWNS, shore
from .write_offers import LATE_NIGHT, LOG

PULLING_OUT = ("withdraw", "withdrawing", "pull out", "accepted another", "staying at", "no longer interested")


def write_offers(policy: Policy, people: Cast) -> list[g.Gate]:
    ticket, form = g.Cell(g.ISSUES, "Description"), g.Phrase("Offers/Applications/{}.pdf")
    candidate, born = g.Field(form, "Name"), g.Field(form, "Date of birth", g.DATE)
    hotel, left_out = (g.Part(each, g.any_of(HOTELS)) for each in (ticket, g.REQUEST))
    town, supervisor = g.Mapped(hotel, {**TOWNS}), g.Cell(g.ISSUES, "Reporter")
    by_start = g.Phrase("the {} recruit penciled in for {}", (town, g.Part(ticket, g.DATE)))
    by_ticket = g.Phrase("the {} recruit whose ticket went in on {}", (town, g.Cell(g.ISSUES, "Created")))
    about = g.Several((g.ITEM, candidate, by_start, by_ticket))
    job = g.Revised(g.Field(form, "Applying for"), g.any_of(MIDPOINTS), about, by=supervisor)
    known_as = g.Several((candidate, g.Field(form, "Earlier names")))
    code, left = (
        g.Cell(FORMER, column, None, {"Name": known_as, "Date of birth": born}, latest="Last day")
        for column in ("Rehire code", "Last day")
    )
    starts = g.Several((g.Part(ticket, g.DATE), g.Deadline(g.TODAY, "start_lead")))
    of_age = g.Over(g.Worked(born, "years until", starts), "bar_age")
    rate = g.Revised(g.Part(ticket, g.MONEY), g.MONEY, about, by=supervisor)
    coast = g.Mapped(hotel, {each: shore(each) for each in HOTELS})
    high = g.Over(g.Worked(rate, "percent over", g.Cell(BANDS, "Midpoint", job, {"Shore": coast})), "offer_margin")
    approved = g.Approved(g.Signers.of(policy.rate_approvers), about, ("people-approvals",), covers=rate)
    gone = g.Said(g.Field(form, "Email"), g.Several(("application", "interview", "offer")), PULLING_OUT)
    rules = (
        g.Rule("the request leaves its hotel out", (g.Is(hotel, left_out),), cite="trimming"),
        g.Rule("the candidate has pulled out", (g.Exists(gone),)),
        g.Rule("the candidate may not be rehired", (g.Is(code, "N"),), cite="rehire"),
        g.Rule("it is too soon to rehire", (g.Is(code, "W"), g.Within(left, "rehire_wait")), cite="rehire"),
        g.Rule("the candidate is too young for the job", (g.Is(job, g.Several(LATE_NIGHT)),), (of_age,), "young"),
        g.Rule("its rate needs approval, and has none that counts", (high,), (approved,), "offer-checks"),
    )
    acts = (g.Recorded(LOG, {"Result": "Written"}), g.Recorded(g.ISSUES, {"Project": "HIRE", "Status": "In Review"}))
    return [g.Gate("making the offer on", g.ISSUES, acts, rules, g.Cell(g.ISSUES, "Created"))]
