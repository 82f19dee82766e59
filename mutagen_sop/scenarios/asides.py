"""Remarks about a case that people make in passing, in a thread about something else."""

from collections import Counter
from datetime import timedelta

from mutagen_sop.scenarios import records
from mutagen_sop.scenarios.stage import Office

_LEAD_INS = ("Unrelated, while I have you all:", "Different subject.", "Also, before I lose it:", "Separate thing:")
_FRESH = timedelta(days=9)


def tuck_into_threads(office: Office, background: list[records.Message]) -> None:
    """Only a remark that stands alone is moved, and it stays in its channel, where a search still finds it."""
    messages = office.of_type(records.Message)
    siblings = Counter((message.case_ref, message.channel) for message in messages)
    anchored = {*office.keyed.values(), *(message.parent for message in messages)}
    for message in messages:
        alone = siblings[message.case_ref, message.channel] == 1 and not message.parent and message not in anchored
        if message.case_ref and alone and office.draw.chance(0.6):
            nearby = [each for each in background if each.channel == message.channel and not each.parent]
            if hosts := [each for each in nearby if timedelta(hours=1) < message.at - each.at < _FRESH]:
                message.parent = office.draw.choice(hosts)
                message.text = f"{office.draw.choice(_LEAD_INS)} {message.text}"
