"""The sentence that says what a criterion checks."""

from collections.abc import Mapping

from mutagen_sop.policy.clauses import spell_value
from mutagen_sop.policy.spelling import series
from mutagen_sop.rubrics.expectations import underlying
from mutagen_sop.scenarios import effects, records
from mutagen_sop.scenarios.effects import Effect, addresses, name_of, person_of
from mutagen_sop.scenarios.stage import Office
from mutagen_sop.scenarios.values import Containing, IssueKey, Listing, Loose, OneOf, Tally


def say(given: object) -> str:
    match value := underlying(given):
        case str():
            return f'"{value}"'
        case Loose():
            return {"anything": "left to the agent", "filled": "filled in", "blank": "blank"}[value.value]
        case OneOf():
            return series([say(each) for each in value.values], "or")
        case Listing() | Containing():
            items = series([say(each) for each in value.values]) or "none"
            return items if isinstance(value, Listing) else f"naming {items}"
        case IssueKey():
            return "the key of the new issue"
        case Tally():
            return "true to what was done"
    return spell_value(value)


def describe(effect: Effect, office: Office) -> str:
    match effect:
        case effects.Either():
            return f"either {describe(effect.first, office)}, or {describe(effect.second, office)}"
        case effects.Writing():
            details = [*filter(None, [_pairs(effect.lines)])]
            if named := [say(each) for each in (effect.says, *effect.mentions) if each is not None]:
                details.append(series(named))
            return ", giving ".join([_writing(effect, office), *filter(None, ["; ".join(details)])])
        case effects.UpdateIssue():
            return f"{effect.issue} has {_issue_fields(effect, status=effect.status)}"
        case effects.CancelEvent():
            return f'the event "{office.find(records.Event, effect.event).title}" is deleted'
        case effects.AddRow():
            return f"{effect.book.path} has a new row with {_pairs(effect.values)}"
        case effects.SetCells():
            return f"row {effect.key} of {effect.book.path} has {_pairs(effect.values)}"
        case effects.MoveFile():
            return f"{effect.source} is moved to {effect.target}"
        case effects.Withhold():
            return f"{say(effect.detail)} is kept out of {series(list(effect.media))}"
    raise TypeError(f"{effect!r} is not an effect")


def _writing(effect: effects.Writing, office: Office) -> str:
    match effect:
        case effects.Email():
            copied = f", copied to {series(addresses(effect.cc))}" if addresses(effect.cc) else ""
            subject = f", with the subject {say(effect.subject)}" if effect.subject else ""
            attached = f", attaching {series(list(effect.attachments))}" if effect.attachments else ""
            return f"an email goes to {series(addresses(effect.to))}{copied}{subject}{attached}"
        case effects.Reply():
            return f'the email "{office.find(records.Mail, effect.email).subject}" gets a reply'
        case effects.Forward():
            subject = office.find(records.Mail, effect.email).subject
            return f'the email "{subject}" is forwarded to {series(addresses(effect.to))}'
        case effects.Post():
            return f"a {'reply in the thread' if effect.thread else 'message'} is posted in #{name_of(effect.channel)}"
        case effects.DirectMessage():
            return f"{person_of(effect.to)} gets a direct message"
        case effects.CreateIssue():
            fields = _issue_fields(effect, summary=effect.summary)
            return f"an issue is raised in {name_of(effect.project)}" + (f" with {fields}" if fields else "")
        case effects.Comment():
            return f"{effect.issue} gets a comment"
        case effects.Meeting():
            when = f"for {say(effect.at or effect.on)}"
            if effect.between and not effect.at:
                when = f"in a free slot from {say(effect.between[0])} to {say(effect.between[1])}"
            guests = f" with {series(addresses(effect.attendees))}" if addresses(effect.attendees) else ""
            return f"an event{f' {say(effect.title)}' if effect.title else ''} is booked {when}{guests}"
        case effects.WriteDocument():
            return f"{effect.path} is written"
    raise TypeError(f"{effect!r} is not an effect")


def _issue_fields(effect: effects.CreateIssue | effects.UpdateIssue, **more: object) -> str:
    labels = Listing(*effect.labels) if effect.labels else None
    fields = {**more, "assignee": effect.assignee, "priority": effect.priority, "labels": labels}
    return _pairs({name: value for name, value in fields.items() if value})


def _pairs(values: Mapping[str, object]) -> str:
    return series([f"{name} {say(value)}" for name, value in values.items()])
