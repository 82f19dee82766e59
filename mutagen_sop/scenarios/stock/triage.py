"""The routing triage: each item goes where the handbook sends its matter."""

from mutagen_sop.scenarios import Decision, Draw, Email, Policy, Post
from mutagen_sop.scenarios.stock.desk import Desk
from mutagen_sop.scenarios.stock.items import Item


class RoutingTriage(Desk):
    """Pass each item in a register to the person, mailbox or channel that the handbook names for its matter."""

    passed, label = "Routed", "Matter"

    def test(self, policy: Policy, item: Item) -> Decision:
        return self.proceed(policy, item)

    def proceed(self, policy: Policy, item: Item) -> Decision:
        route = policy[self.clause_for(item, self.binding.routes[item.fact])]
        if route.to == "channel":
            return super().proceed(policy, item).plus(Post(route.value, mentions=[item.ref]), detail=route.text)
        referral = Email(route.address, may_cc=item.submitter, mentions=[item.ref])
        return super().proceed(policy, item).plus(referral, detail=route.address)

    def draw_fact(self, draw: Draw, item: Item, *, passing: bool) -> str:
        return draw.choice([matter for matter in self.binding.routes if matter != item.fact])

    def spell(self, fact: str) -> str:
        return fact
