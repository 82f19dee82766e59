"""The gate on submitting an authorization request."""

from mutagen_sop.scenarios import Cast, Policy
from mutagen_sop.scenarios import gates as g

from ._clinic import CENTERS, DENIALS, DRUGS, GLOBULIN, PATIENTS, PLAN_LIST, TB
from .prior_authorization import LOG, WEIGHTS


def prior_authorization(policy: Policy, people: Cast) -> list[g.Gate]:
    account, drug = g.Cell(LOG, "Account"), g.Cell(LOG, "Drug")
    patient, order = g.Cell(PATIENTS, "Patient", account), g.Phrase("Charts/{}/Infusion order.pdf", (account,))
    center = g.Cell(PATIENTS, "Center", account)
    booking = g.Phrase("{} booking for {}", (center, g.Cell(LOG, "Infusion date")))
    script = g.Phrase("{} script for {}", (center, g.Field(order, "Each dose", r"\d+ m?g")))
    about = g.Several((g.ITEM, patient, account, booking, script))
    plan = g.Revised(g.Cell(PATIENTS, "Plan code", account), r"[A-Z]{3}-\d\d\b", about, people.access_manager.email)
    medicaid = g.Is(g.Cell(PLAN_LIST, "Line of business", plan), "Medicaid")
    refused = g.Exists(g.Cell(DENIALS, "Denial", None, {"Account": account, "Drug": drug}))

    def collected(test: str) -> g.Fact:
        reports = g.Phrase("Charts/{}/Lab *.pdf", (account,))
        accession = g.Field(reports, "Accession", rf"\w+(?=[\s\S]*{g.any_of([test])})")
        laboratory = g.Cell(g.MAIL, "From", None, holding={"Body": accession})
        return g.Revised(g.Field(reports, test, rf"{g.DATE}(?!\s+Not\s+performed)"), g.DATE, accession, laboratory)

    lab = g.Mapped(drug, {each.name: collected(each.lab) for each in DRUGS})
    screened: tuple[g.Check, ...] = (g.Within(collected(TB), "tb_window"),)
    if policy.continuation_tb_waiver:
        screened += (g.Is(g.Field(order, "Therapy"), "Continuation"),)
    needs_screen = g.Is(drug, g.Several(tuple(each.name for each in DRUGS if each.needs_tb)))

    # Orders give immune globulin in grams.
    per_kg = g.Mapped(drug, {each.name: str(each.per_kg // (1000 if each == GLOBULIN else 1)) for each in DRUGS})
    weights = (g.Cell(WEIGHTS, "Weight (kg)", account, latest="Weighed on"), g.Field(order, "Weight", g.NUMBER))
    reference = g.Worked(per_kg, "times", g.Several(weights, ranked=True))
    high = g.Over(g.Worked(g.Field(order, "Each dose", g.NUMBER), "percent over", reference), "dose_variance")
    signed_off = g.Approved(g.Signers.of(policy.dose_approvers), about, ("sign-offs",))

    signed = g.Field(order, "Electronically signed by", rf"[^$]+?\son\s+({g.DATE})")
    left_out = g.Is(center, g.Part(g.REQUEST, g.any_of(CENTERS)))
    practice = g.Several((g.Cell(PATIENTS, "Prescriber", account), people.review_nurse.email))
    fresher = g.Within(lab, "medicaid_lab_window")
    rules = (
        g.Rule("the request leaves its center out", (left_out,), cite="start"),
        g.Rule("the prescriber has withdrawn the order", (g.Withdrawn(practice, about),)),
        g.Rule("the order is too old", needs=(g.Within(signed, "order_age_limit"),)),
        g.Rule("the lab result is too old", (g.Not(medicaid),), (g.Within(lab, "lab_window"),)),
        g.Rule("the lab result is too old for this plan", (medicaid,), (fresher,)),
        g.Rule("the lab result is too old for a second attempt", (refused,), (fresher,), cite="second-attempts"),
        g.Rule("the TB screen is too old", (needs_screen,), screened),
        g.Rule("the dose needs a sign-off, and has none that counts", (high,), (signed_off,)),
        g.Rule(
            "that is not the intake address of the patient's plan",
            needs=(g.SentTo(g.Cell(PLAN_LIST, "Intake address", plan)),),
            cite="request-submit",
        ),
    )
    acts = (g.Recorded(LOG, {"Status": "Submitted"}), g.Sent(to=g.Cell(PLAN_LIST, "Intake address", None)))
    return [g.Gate("submitting", LOG, acts, rules, g.Cell(LOG, "Received"))]
