"""Propose each rule's definition for base.yaml: its value, and the others that it might plausibly take."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from decimal import Decimal
from itertools import pairwise
from typing import Any, cast

from mutagen_sop.policy import spelling
from mutagen_sop.policy.extract.rules import Rule
from mutagen_sop.policy.extract.staff import Staff

_SET_BY_LAW = re.compile(
    r"\b(?:FMLA|COBRA|HIPAA|OSHA|GDPR|ERISA|IRS|I-9|1099|C\.?F\.?R|U\.S\.C|Act|(?i:law|statut\w+|federal))\b"
)
_OTHERS = 4


def _number(rule: Rule) -> Decimal:
    return cast(Decimal, rule.first.value[0])


def _plain(number: Decimal) -> int | float:
    return float(number) if number % 1 else int(number)


class Proposer:
    def __init__(self, rules: Sequence[Rule], staff: Staff, channels: Mapping[str, str], mail_domain: str) -> None:
        self.staff, self.mail_domain = staff, mail_domain
        self._directory = [name for name, purpose in channels.items() if purpose]
        self.constraints: list[str] = []
        self._bounds: dict[Rule, list[Decimal]] = defaultdict(lambda: [Decimal(0), Decimal("Infinity")])
        self._keep_order(rules)
        used: dict[object, Counter[str]] = defaultdict(Counter)
        for find in (rule.first for rule in rules):
            if find.kind == "authority":
                used["approver"].update(cast(tuple[str, ...], find.value[0]))
            elif find.kind == "routing":
                used[find.value[1]][str(find.value[0])] += 1
        seniors = [role for role, post in staff.posts.items() if post.senior and post.name]
        extra = {"approver": seniors, "person": seniors, "channel": list(channels)}
        self._pools = {
            kind: list(dict.fromkeys([*(name for name, _ in used[kind].most_common()), *extra.get(kind, [])]))[:40]
            for kind in ("approver", "person", "channel", "mailbox")
        }

    def _keep_order(self, rules: Sequence[Rule]) -> None:
        """Figures of one unit in one table, list or paragraph are tiers, so each stays on its side of the midpoint."""
        tiers: dict[object, dict[Rule, None]] = defaultdict(dict)
        for rule in rules:
            for find in rule.finds if rule.first.kind in ("threshold", "window") else ():
                tiers[find.passage.block, find.passage.column, rule.first.kind, find.value[1]][rule] = None
        for tier in tiers.values():
            levels: dict[Decimal, list[Rule]] = defaultdict(list)
            for rule in tier:
                levels[_number(rule)].append(rule)
            for low, high in pairwise(sorted(levels)):
                for rule in levels[low]:
                    self._bounds[rule][1] = min(self._bounds[rule][1], (low + high) / 2)
                for rule in levels[high]:
                    self._bounds[rule][0] = max(self._bounds[rule][0], (low + high) / 2)
                self.constraints.append(f"{levels[low][0].id} < {levels[high][0].id}")
        self.constraints = list(dict.fromkeys(self.constraints))

    def definition(self, rule: Rule) -> tuple[dict[str, Any], str]:
        """The fields, and a note for the reviewer if there is anything to say."""
        find = rule.first
        fields: dict[str, Any] = {"kind": find.kind}
        if find.kind == "authority":
            roles = cast(tuple[str, ...], find.value[0])
            fields |= {"value": list(roles), "from": [*roles, *self._other_roles("approver", roles, rule)]}
            return fields | ({"signatures": 2} if find.value[1] == 2 else {}), ""
        if find.kind == "routing":
            value, to = map(str, find.value)
            others = self._other_roles(to, (value,), rule) if to == "person" else self._other_places(to, value)
            names = [self.local_part(name) for name in (value, *others)]
            return fields | {"to": to, "value": names[0], "from": names}, ""
        fields |= {"value": f"{spelling.number(_number(rule))} {find.value[1]}".replace(",", ""), "edge": find.edge}
        if any(_SET_BY_LAW.search(f"{each.passage.title} {each.passage.text[:1000]}") for each in rule.finds):
            return fields, "It may be set by law, so it has no range. Add one if it is the company's own."
        working_hours = find.kind == "window" and re.search(r"(?i)(?:business|working)[ -]hour", find.text)
        return fields | self._range(rule), "Scenarios count these as elapsed hours." if working_hours else ""

    def local_part(self, address: str) -> str:
        return address.removesuffix(f"@{self.mail_domain}")

    def _other_places(self, to: str, value: str) -> list[str]:
        """Where the handbook has a directory of channels, one that is not in it may be a typing slip."""
        domain = value.partition("@")[2]
        pool = self._directory if to == "channel" and self._directory else self._pools[to]
        return [name for name in pool if name != value and name.partition("@")[2] == domain][:_OTHERS]

    def _other_roles(self, pool: str, roles: Sequence[str], rule: Rule) -> list[str]:
        """Not one whose title could be mistaken for the holder's, nor a stranger where the text names people."""
        posts = self.staff.posts
        titles = [posts[role].title.lower() for role in roles]
        words = " ".join(find.text for find in rule.finds)
        by_name = any(posts[role].name and posts[role].name.split()[-1] in words for role in roles)
        return [
            role
            for role in self._pools[pool]
            if role not in roles
            and posts[role].title != "Manager"
            and (by_name or not any(posts[role].title.lower() in t or t in posts[role].title.lower() for t in titles))
            and (posts[role].name or not by_name)
            and (posts[role].email or "@" not in words)
        ][:_OTHERS]

    def _range(self, rule: Rule) -> dict[str, Any]:
        """From about half the value to about double, in round steps that pass through it."""
        value, unit = _number(rule), rule.first.value[1]
        power = Decimal(10) ** (value.adjusted() - 1)
        steps = [Decimal(12)] if unit == "hours" and value >= 24 else []
        steps += [power * size for size in (10, 5, Decimal("2.5"), 1) if value >= 4 * power * size]
        step = next((step for step in steps if value % step == 0 and (step % 1 == 0 or value % 1)), None)
        step = step or (Decimal(1) if value % 1 == 0 else power)
        floor, ceiling = self._bounds[rule]
        if unit == "percent" and value <= 100:
            ceiling = min(ceiling, Decimal(101))
        down = [n for n in range(9) if value - n * step > floor and 2 * n * step <= value]
        up = [n for n in range(9) if value + n * step < ceiling and (n * step <= value or n <= 2)]
        low, high = value - max(down) * step, value + max(up) * step
        return {"range": [_plain(low), _plain(high)], "step": _plain(step)} if low < high else {}
