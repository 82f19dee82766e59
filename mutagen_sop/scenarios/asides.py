"""Remarks about a case that people make in passing, in a thread or a note about something else."""

from collections import Counter
from datetime import timedelta
from typing import Any

from mutagen_sop.scenarios import records
from mutagen_sop.scenarios.cases import Case
from mutagen_sop.scenarios.draw import Draw
from mutagen_sop.scenarios.scenario import Scenario
from mutagen_sop.scenarios.stage import Office
from mutagen_sop.scenarios.traffic import Traffic

_LEAD_INS = ("Unrelated, while I have you all:", "Different subject.", "Also, before I lose it:", "Separate thing:")
_TUCKED_NOTES, _SHORT_NOTE_WORDS = 10, 70
_FRESH = timedelta(days=9)


def allude(job: Scenario[Any], case: Case, draw: Draw) -> str:
    """Words that fit this case and no other: an allusion at three hops, and failing that its id."""
    if job.hops < 3:
        return case.ref
    shared = {words for other in job.cases if other.ref != case.ref for words in job.allusions(other)}
    return draw.choice([words for words in job.allusions(case) if words not in shared] or [case.ref])


def tuck_into_threads(office: Office, background: list[records.Message]) -> None:
    """Only a remark that stands alone is moved, and it stays in its channel, where a search still finds it."""
    messages = office.of_type(records.Message)
    siblings = Counter((message.case_ref, message.channel) for message in messages)
    anchored = {*office.keyed.values(), *(message.parent for message in messages)}
    for message in messages:
        alone = siblings[message.case_ref, message.channel] == 1 and not message.parent and message not in anchored
        if message.case_ref and alone and isinstance(message.channel, str) and office.draw.chance(0.6):
            nearby = [each for each in background if each.channel == message.channel and not each.parent]
            if hosts := [each for each in nearby if timedelta(hours=1) < message.at - each.at < _FRESH]:
                message.parent = office.draw.choice(hosts)
                message.text = f"{office.draw.choice(_LEAD_INS)} {message.text}"


def tuck_into_notes(traffic: Traffic) -> None:
    """Each aside, and some short notes that have been read, become one paragraph of a round-up."""
    office = traffic.office
    mails, draw = office.of_type(records.Mail), office.draw
    for mail in office.asides:
        said, _, signature = mail.body.rpartition("\n\n")
        mail.subject, body = traffic.round_up(said)
        mail.body = f"{body}\n\n{signature}"
    anchored = {*office.keyed.values(), *(mail.answers for mail in mails), *office.asides}
    staff = {person.email for person in traffic.colleagues}
    loose = [
        mail
        for mail in mails
        if mail.case_ref and mail.sender in staff and list(mail.to) == [office.me.email] and mail not in anchored
        if not (mail.unread or mail.answers or mail.attachments) and len(mail.body.split()) < _SHORT_NOTE_WORDS
    ]
    for mail in draw.sample(loose, min(len(loose), _TUCKED_NOTES)):
        said, _, signature = mail.body.rpartition("\n\n")
        # A handbook may tell its reader to find work by the number in a subject line.
        numbered = any(letter.isdigit() for letter in mail.subject)
        if said and not numbered and "\n" not in said and office.me.first not in said:
            # The old subject opens the paragraph, since the words alone might not show what they are about.
            mail.subject, body = traffic.round_up(f"{mail.subject.rstrip('.?!')}: {said}")
            mail.body = f"{body}\n\n{signature}"
