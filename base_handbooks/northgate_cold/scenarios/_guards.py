"""The gate on receiving a load."""

from mutagen_sop.scenarios import Cast, Policy
from mutagen_sop.scenarios import gates as g

from ._plant import ACCOUNTS, CONTACTS, ITEMS
from .disposition_loads import CEILINGS, LOG, PUTAWAY, TALLY

BILL = g.Phrase("Receiving/BOL/{}.pdf")
BILLED_SEAL = g.Field(BILL, "Seal", r"SL\d+")
ALLUSIONS = (
    g.Phrase("billed at {} cases", (g.Field(BILL, "Cases shipped"),)),
    g.Phrase("we opened at {}", (g.Part(g.Cell(TALLY, "Opened"), r"\d\d:\d\d"),)),
)


def excursions(policy: Policy) -> list[g.Rule]:
    export = g.Phrase("Receiving/Loggers/{}.csv", (g.Field(BILL, "Logger"),))
    storage = g.Cell(ITEMS, "Class", g.Field(BILL, "Item", r"IT-\d+"))
    taken, air = g.Column("taken"), g.Column("air")
    in_celsius = g.Is(g.Field(export, "Time"), "Air (C)")
    degrees = g.If((in_celsius,), g.Worked(g.Worked(air, "times", "1.8"), "plus", "32"), air)
    warm = g.Above(degrees, g.Mapped(storage, {each: str(ceiling) for each, ceiling in CEILINGS.items()}))
    minutes = g.Summed(
        export,
        line=r"^(?P<taken>\d[^,]+),(?P<air>\S+)$",
        of=g.Field(export, "Interval (minutes)"),
        where=(warm, g.Within(g.Field(BILL, "Loaded"), end=taken), g.Within(taken, end=g.Cell(TALLY, "Opened"))),
        in_runs=bool(policy.defrost_rule),
    )
    too_long: list[tuple[g.Check, ...]] = [(g.Over(minutes, "warm_limit"),)]
    if policy.ice_cream_rule:
        delicate = g.Is(storage, "Ice cream")
        too_long = [(g.Not(delicate), *too_long[0]), (delicate, g.Over(minutes, "ice_cream_limit"))]
    too_long.append((g.Not(g.Is(g.Cell(TALLY, "Seal found"), BILLED_SEAL)), g.Over(minutes, "reseal_limit")))
    return [g.Rule("it had a temperature excursion", each, cite="warm-time") for each in too_long]


def disposition_loads(policy: Policy, people: Cast) -> list[g.Gate]:
    account, arrived = g.Cell(LOG, "Account"), g.Cell(LOG, "Arrived")
    customer = g.Part(g.Cell(ACCOUNTS, "Customer", account), r"(.+) Foods")
    contacts = g.Cell(CONTACTS, "Email", None, {"Account": account, "Ended": ""})
    seal = g.Revised(BILLED_SEAL, r"SL\d+", customer, by=contacts)
    contract, best_by = g.Is(g.Cell(ACCOUNTS, "Program", account), "Contract"), g.Field(BILL, "Best by", g.DATE)
    waived = g.Approved(
        g.Signers.of(policy.dating_approvers),
        g.Several((g.ITEM, customer, *ALLUSIONS)),
        ("sign-offs",),
        fresh="signoff_life" if policy.signoff_expiry else "",
    )
    short = "it is short-dated, and has no sign-off that counts"
    rules = (
        g.Rule("its seal is not the one that the customer gave", needs=(g.Is(g.Cell(TALLY, "Seal found"), seal),)),
        *excursions(policy),
        g.Rule(short, (contract, g.Within(arrived, "contract_shelf_minimum", best_by)), (waived,)),
        g.Rule(short, (g.Not(contract), g.Within(arrived, "shelf_minimum", best_by)), (waived,)),
    )
    return [g.Gate("receiving", LOG, (g.Recorded(LOG, {"Status": "Received"}), g.Recorded(PUTAWAY)), rules, arrived)]
