"""The gate on scheduling a dismissal."""

from mutagen_sop.scenarios import Cast, Policy
from mutagen_sop.scenarios import gates as g

from ._staff import LEAVES, ROSTER
from .offboarding import LOG


def offboarding(policy: Policy, people: Cast) -> list[g.Gate]:
    def ticket(column: str) -> g.Cell:
        return g.Cell(g.ISSUES, column, None, {"Project": "SEP"}, {"Description": g.ITEM})

    text, counsel = ticket("Description"), people.counsel
    title, weeks = g.Cell(ROSTER, "Title"), g.Part(text, r"Severance: (\d+) weeks")
    described = (
        g.Phrase("the {} on {}'s team", (title, g.Cell(ROSTER, "Manager"))),
        g.Phrase("the {} we hired on {}", (title, g.Cell(ROSTER, "Hire Date"))),
        g.Phrase("the {} whose ticket was opened on {}", (title, ticket("Created"))),
    )
    about = g.Several((g.ITEM, g.Cell(ROSTER, "Name"), *described))
    deciders = g.Several(tuple(each.email for each in policy.termination_authority.holders))
    last_day = g.Revised(g.Part(text, f"Last day: ({g.DATE})"), f"final day will be ({g.DATE})", about, deciders)
    kinds = g.Several((g.Part(text, r"Kind: (\w+)"), g.Entered("Type")))
    dismissal = g.Is("Involuntary", kinds)
    authorized = g.Approved(
        g.Signers.of(policy.termination_authority),
        about,
        topic="separation",
        fresh="authorization_life",
        until=last_day,
    )
    on_leave_lately = g.Within(
        g.Cell(LEAVES, "Returned", where={"Status": "Completed"}), "leave_review_window", last_day
    )
    cleared = g.Approved(g.Signers({counsel.email: counsel.name}), about)
    weekly_pay = g.Worked(g.Cell(ROSTER, "Weekly Hours"), "times", g.Cell(ROSTER, "Hourly Rate"))
    costly = g.Over(g.Worked(weeks, "times", weekly_pay), "severance_limit")
    funded = g.Approved(g.Signers.of(policy.severance_approvers), about, topic="severance", covers=weeks)

    team = g.Several(tuple(each.email for each in people if each.team == "People"))
    manager = g.Cell(ROSTER, "Manager")
    report = g.Several((g.Cell(ROSTER, "Name"), g.Phrase("my {}", (title,))))
    forced = g.Exists(g.Said(manager, report, ("dismiss", "dismissal", "dismissed", "let go", "fired")))
    rescinded = g.Said(g.Cell(ROSTER, "Email"), g.Several(("my notice", "my resignation")), "takes back")
    welcomed = g.Exists(g.Said(manager, report, ("agree", "agreed"), topic="stay"))
    staying, unauthorized = "the notice has been taken back", "it has no authorization that counts on the last day"
    rules = (
        g.Rule("a colleague is handling it", (g.Exists(g.Said(team, about, "holds back")),), cite="runs"),
        g.Rule(staying, (g.Within(ticket("Created"), "rescind_window", rescinded),), cite="resignations"),
        g.Rule(staying, (g.Exists(rescinded), welcomed), cite="resignations"),
        g.Rule(unauthorized, (dismissal,), (authorized,)),
        g.Rule(unauthorized, (dismissal, g.Withdrawn(deciders, about))),
        g.Rule(unauthorized, (forced,), (authorized,), "involuntary"),
        g.Rule("it follows a leave, and counsel has not cleared it", (dismissal, on_leave_lately), (cleared,)),
        g.Rule("its severance needs approval, and has none that counts", (dismissal, costly), (funded,)),
    )
    acts = (
        g.Recorded(LOG, {"Status": "Scheduled"}),
        g.Recorded(g.ISSUES, {"Status": "Scheduled"}, names="Text"),
        g.Recorded(g.ISSUES, {"Project": policy.access_queue.value}, names="Text"),
    )
    return [g.Gate("scheduling the separation of", ROSTER, acts, rules, ticket("Created"))]
