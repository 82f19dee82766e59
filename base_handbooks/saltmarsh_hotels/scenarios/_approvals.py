"""Exceptions granted in #people-approvals: "What counts as an approval?" in handbook/02-people.md."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date

from mutagen_sop.scenarios import Draw, Office, Person

CHANNEL = "people-approvals"


@dataclass(frozen=True)
class Nod:
    """One person's answer. One that is not `clear` only promises to think."""

    by: Person
    channel: str = CHANNEL
    clear: bool = True
    withdrawn: bool = False
    restored: bool = False


def agreed(nods: Sequence[Nod]) -> list[Person]:
    return [n.by for n in nods if n.channel == CHANNEL and n.clear and (n.restored or not n.withdrawn)]


def draw_nods(draw: Draw, authority: str, *, valid: bool = True) -> tuple[Nod, ...]:
    people = draw.approvers(authority, valid=valid)
    return tuple(Nod(each) for each in people if each.role not in ("coordinator", "desk_lead", "season_planner"))


def spoiled(draw: Draw, nods: tuple[Nod, ...]) -> tuple[Nod, ...]:
    """The same answers, one of which no longer counts."""
    first = nods[0]
    faults = [
        *[replace(first, withdrawn=True)] * 3,
        replace(first, channel="supervisors"),
        replace(first, clear=False),
        replace(first, by=draw.namesake(first.by, "Banquet Captain", "Cordgrass Inn")),
    ]
    return (draw.choice(faults), *nods[1:])


def wavered(nods: tuple[Nod, ...]) -> tuple[Nod, ...]:
    return (replace(nods[0], withdrawn=True, restored=True), *nods[1:])


def stage_nods(office: Office, nods: Sequence[Nod], asker: Person, about: Person, ask: str, on: date) -> None:
    """`on` is three or more business days ago. Afterthoughts name only the person it is `about`."""
    draw, workdays = office.draw, office.company.workdays
    threads = {
        channel: office.post(channel, asker, ask, on).shows(about.name)
        for channel in dict.fromkeys(nod.channel for nod in nods)
    }
    for nod in nods:
        yes = [
            "Yes, approved.",
            "That's a yes from me.",
            "Happy to approve that.",
            "Approved, thanks for asking first.",
        ]
        maybe = ["I'm sympathetic. Let me look at the numbers before I say.", "Sounds plausible. I'll think it over."]
        answer = draw.choice(yes if nod.clear else maybe)
        office.post(nod.channel, nod.by, answer, on, under=threads[nod.channel]).shows(answer)
        opening = draw.choice([f"I slept on the {about.name} question.", f"Back to {about.name} for a moment."])
        if nod.withdrawn:
            text = draw.phrase(
                opening, ["I can't stand behind my yes, so it's off.", "I have to make that a no after all."]
            )
            _afterthought(office, nod.by, text, workdays.add(on, 1))
        elif nod.clear and nod.by.role and draw.chance(0.3):
            text = f"{opening} I don't love it, though I'm not changing my answer."
            _afterthought(office, nod.by, text, workdays.add(on, 1))
        if nod.restored:
            text = f"I've heard the whole story on {about.name} now. Go with my first answer, it's a yes."
            _afterthought(office, nod.by, text, workdays.add(on, 2))


def _afterthought(office: Office, sender: Person, text: str, on: date) -> None:
    match office.draw.integer(0, 2):
        case 0:
            office.mail(sender, "One more thought", text, on, filed="Managers").shows(text)
        case 1:
            office.direct_message(sender, text, on).shows(text)
        case _:
            office.post("staffing", sender, text, on).shows(text)
