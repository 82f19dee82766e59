"""The gate on refunding a web return."""

from mutagen_sop.scenarios import Cast, Policy
from mutagen_sop.scenarios import gates as g

from .refund_web_returns import PRICES, RETURNS


def refund_web_returns(policy: Policy, people: Cast) -> list[g.Gate]:
    order, slip = g.Cell(RETURNS, "Order No"), g.Phrase("Web Store/Inspections/{}.pdf")
    placed, customer, payment = (g.Cell(g.ORDERS, column, order) for column in ("Placed", "Customer", "Payment"))
    sent, condition = g.Field(slip, "Handed to carrier", g.DATE), g.Field(slip, "Condition")
    core, amount = g.Is(condition, "Core"), g.Entered("Amount")
    pardoned = g.Approved(g.Signers.of(policy.late_return_approvers), customer, ("approvals",))
    about = g.Several((g.ITEM, g.Phrase("the refund to {}", (customer,))))
    approved = g.Approved(g.Signers.of(policy.refund_approvers), about, ("approvals",), covers=amount)
    late, results = "it was sent back late, and has no approval that counts", "refund-results"
    rules = [
        g.Rule("its order has been refunded already", (g.Is(payment, "REFUNDED"),), cite=results),
        g.Rule(late, (core,), (g.Within(placed, "core_window", sent), pardoned), results),
        g.Rule(late, (g.Not(core),), (g.Within(placed, "return_window", sent), pardoned), results),
        g.Rule("it needs approval, and has none that counts", (g.Over(amount, "refund_limit"),), (approved,), results),
    ]
    if policy.electrical_rule:
        electrical = g.Is(g.Cell(PRICES, "Class", g.Cell(RETURNS, "Part No")), "E")
        director = people.parts_director
        mispicked = g.Approved(g.Signers({director.email: director.name}), customer)
        opened = (electrical, g.Is(condition, "Opened"))
        rules.append(g.Rule("it is an opened electrical part", opened, (mispicked,), "part-classes"))
    return [g.Gate("refunding", RETURNS, (g.Recorded(RETURNS, {"Result": "Refund"}),), tuple(rules), placed)]
