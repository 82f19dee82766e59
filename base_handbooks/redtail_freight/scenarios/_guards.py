"""The gate on approving a new carrier."""

from mutagen_sop.scenarios import Cast, Policy
from mutagen_sop.scenarios import gates as g

from .vet_carriers import BARRED, MASTER, ORDINARY, QUEUE, REGISTRY, TARGET


def vet_carriers(policy: Policy, people: Cast) -> list[g.Gate]:
    form, certificate = (g.Phrase(f"Carriers/Packets/{{}} {paper}.pdf") for paper in ("application", "certificate"))
    received, mc = g.Field(form, "Received", g.DATE), g.Field(form, "MC", r"\d+")
    carrier = g.Part(g.Cell(REGISTRY, "Legal name", mc), r"(.+) \S+")  # People leave the last word off.
    granted, reinstated, changed = (g.Cell(REGISTRY, each, mc) for each in ("Granted", "Reinstated", "Contact changed"))
    since = g.Several((g.Part(reinstated, ".+"), granted), ranked=True) if policy.reinstatement_rule else granted
    barred = (g.Cell(BARRED, "Company", None, {each: g.Field(form, each), "Lifted": ""}) for each in ("Owner", "Phone"))

    producer = g.Cell(g.MAIL, "From", None, holding={"Body": g.Field(certificate, "Producer")})
    limit, deductible, expires = (
        g.Field(certificate, "Motor truck cargo", rf"(?:{g.MONEY}\s+){{{column}}}({shape})")
        for column, shape in enumerate((g.MONEY, g.MONEY, g.DATE))
    )
    cover: g.Fact = g.Revised(limit, g.MONEY, carrier, by=producer)
    cover = g.Worked(cover, "minus", deductible) if policy.deductible_rule else cover
    ends = g.Revised(expires, g.DATE, carrier, by=producer)
    phone = g.Phrase("phone ends in {}", (g.Part(g.Field(form, "Phone"), r"\d{4}"),))
    about = g.Several((g.ITEM, carrier, phone, g.Phrase("policy running to {}", (expires,))))
    waived = g.Approved(g.Signers.of(policy.authority_waivers), about, ("waivers",))
    young = g.Within(since, "authority_age")
    freight = g.any_of(TARGET + ORDINARY)
    goods = g.Revised(g.Field(form, "First load", freight), freight, about, g.Field(form, "Redtail rep"))
    target, thin = g.Is(goods, g.Several(TARGET)), "its cargo cover is too low"
    rules = (
        *(g.Rule("it matches the Do Not Use list", (g.Exists(each),), cite="fraud-screen") for each in barred),
        g.Rule(
            "its contact changed lately", (g.Within(changed, "contact_change_window", received),), (), "fraud-screen"
        ),
        g.Rule("its authority is too new, and has no waiver that counts", (young,), (waived,)),
        g.Rule(thin, (target,), (g.Over(cover, "high_value_floor"),)),
        g.Rule(thin, (young,), (g.Over(cover, "high_value_floor"),), "insurance-standards"),
        g.Rule(thin, (g.Not(target),), (g.Over(cover, "cargo_floor"),)),
        g.Rule("its insurance ends too soon", (g.Within(g.TODAY, "insurance_runway", ends),)),
    )
    acts = (g.Recorded(QUEUE, {"Status": policy.setup_approved_status.text}), g.Recorded(MASTER, names="Packet"))
    return [g.Gate("approving", QUEUE, acts, rules, received)]
