"""The gate on refunding a web return."""

from mutagen_sop.scenarios import Cast, Policy
from mutagen_sop.scenarios import gates as g

from .refund_web_returns import PRICES, RETURNS

ORDER, PART = g.Cell(RETURNS, "Order No"), g.Cell(RETURNS, "Part No")
SLIP, CLASS = g.Phrase("Web Store/Inspections/{}.pdf"), g.Cell(PRICES, "Class", PART)
PRICE = g.Cell(g.ORDER_LINES, "Price", ORDER, holding={"Title": PART})


def least_refund(policy: Policy) -> g.Fact:
    """What was paid for the parts received, less any fee that the slip and the order leave standing."""
    paid = g.Worked(PRICE, "times", g.Field(SLIP, "Quantity received"))
    charged: list[g.Check] = [g.Not(g.Is(g.Field(SLIP, "Condition"), "Defective"))]
    if policy.fleet_waiver:
        charged.append(g.Not(g.Exists(g.Cell(g.ORDERS, "Tags", ORDER, holding={"Tags": "fleet"}))))
    rate = g.If((g.Is(CLASS, "X"),), g.Figure("special_order_fee"), g.Figure("restock_rate"))
    return g.Worked(paid, "minus", g.If(tuple(charged), g.Worked(rate, "percent of", paid), "0"))


def refund_web_returns(policy: Policy, people: Cast) -> list[g.Gate]:
    placed, customer, payment = (g.Cell(g.ORDERS, column, ORDER) for column in ("Placed", "Customer", "Payment"))
    sent, condition = g.Field(SLIP, "Handed to carrier", g.DATE), g.Field(SLIP, "Condition")
    core, amount = g.Is(condition, "Core"), g.Worked(g.Entered("Amount"), "at least", least_refund(policy))
    processor = g.Part(g.Cell(g.MAIL, "From", None), r".+@cardwell.+")
    disputed = g.Exists(g.Said(processor, customer, topic="chargeback"))
    alluded = (g.ITEM, g.Phrase("web order of {}", (placed,)), g.Phrase("sold at ${}", (PRICE,)))
    pardoned = g.Approved(g.Signers.of(policy.late_return_approvers), customer, ("approvals",))
    about = g.Several((*alluded, g.Phrase("the refund to {}", (customer,))))
    shipped = g.Revised(placed, g.DATE, about, by=g.Field(SLIP, "Inspected by", r"[^.\n]+"))
    approved = g.Approved(g.Signers.of(policy.refund_approvers), about, ("approvals",), covers=amount)
    late, results = "it was sent back late, and has no approval that counts", "refund-results"
    rules = [
        g.Rule("its order has been refunded already", (g.Is(payment, "REFUNDED"),), cite=results),
        g.Rule("a chargeback is open on its order", (disputed,), cite="chargebacks"),
        g.Rule(late, (core,), (g.Within(placed, "core_window", sent), pardoned), results),
        g.Rule(late, (g.Not(core),), (g.Within(shipped, "return_window", sent), pardoned), results),
        g.Rule("it needs approval, and has none that counts", (g.Over(amount, "refund_limit"),), (approved,), results),
    ]
    if policy.electrical_rule:
        opened, director = (g.Is(CLASS, "E"), g.Is(condition, "Opened")), people.parts_director
        answered = g.Approved(g.Signers({director.email: director.name}), about)
        denied = g.Said(director.email, about, ("what was ordered", "right part", "correct part"))
        fault = "it is an opened electrical part"
        rules.append(g.Rule(fault, opened, (answered,), "part-classes"))
        rules.append(g.Rule(fault, (*opened, g.Exists(denied)), cite="part-classes"))
    return [g.Gate("refunding", RETURNS, (g.Recorded(RETURNS, {"Result": "Refund"}),), tuple(rules), placed)]
