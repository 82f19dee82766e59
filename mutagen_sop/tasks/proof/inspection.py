"""The proof's rows about a task's files: read-back, grounding and secrecy."""

import base64
import json
import re
import string
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import fields
from datetime import datetime
from functools import cache
from typing import Any

from mutagen_sop.documents.readback import metadata_text, missing_passages
from mutagen_sop.errors import ProofError
from mutagen_sop.policy.clauses import Filled, Option, spell_value
from mutagen_sop.policy.people import Person
from mutagen_sop.rubrics.checks.tokens import as_text, fold
from mutagen_sop.rubrics.expectations import Expectations
from mutagen_sop.scenarios import effects, records
from mutagen_sop.scenarios.cases import Trap
from mutagen_sop.scenarios.steps import Step, parts_of
from mutagen_sop.scenarios.traffic import common_paragraphs
from mutagen_sop.scenarios.world import format_of
from mutagen_sop.tasks.draft import Draft
from mutagen_sop.tasks.proof.moves import Player

_NO_PUNCTUATION = str.maketrans("", "", string.punctuation + "–—“”‘")
_GRADED_FIELDS = ("says", "mentions", "lines", "subject", "summary", "title", "values", "status", "labels", "priority")


def read_back(draft: Draft, texts: Mapping[str, str]) -> int:
    """Each rendered handbook holds its whole text, and so each mention. Returns the number of mentions."""
    for path, handbook in draft.copies.items():
        if missing := missing_passages(handbook.document, texts[path]):
            raise ProofError(f'{path} does not read back as written. It lacks: "{missing[0][:200]}"')
    printed, original = draft.handbook, draft.original
    for name in draft.reads:
        clause, said = printed.policy.clauses[name], [mention.text for mention in printed.mentions[name]]
        if not (said if isinstance(clause, Option) else any(said)):
            raise ProofError(f"The scenario reads {name}, which this policy's handbook never states.")
        before: Any = original.policy.clauses[name]
        unchanged = said == [mention.text for mention in original.mentions[name]]
        if name in draft.deciding and clause != before and unchanged:
            raise ProofError(f"{name} changed, but the handbook reads the same. Print it with .text or .phrase.")
        if getattr(clause, "edge", "") != getattr(before, "edge", ""):
            forms = (clause.phrase, getattr(clause, "opposite", ""))
            if not any(form in text.lower() or form in text for form in forms for text in said):
                raise ProofError(f"The edge of {name} changed, but is never printed. Use .phrase or .opposite.")
    return sum(map(len, printed.mentions.values()))


def ground(draft: Draft, steps: Sequence[Step], player: Player, expect: Expectations, texts: Mapping[str, str]) -> int:
    """Each declared fact is where it was staged, and each graded phrase is somewhere. Returns how many there are."""
    reader, count = _Reader(player, texts), 0
    places: dict[str, set[object]] = {case.ref: set() for case in draft.cases}
    for record in (record for record in player.world.office.records if record.facts):
        found = reader.read(record)
        for fact in record.facts:
            if not expect.matcher(fact).within(found):
                raise ProofError(
                    f'"{spell_value(fact)}" is not in the {type(record).__name__} that shows it: {found[:300]!r}'
                )
        count += len(record.facts)
        where = (type(record), *(getattr(record, name, None) for name in ("book", "path", "channel")))
        places.get(record.case_ref, set()).add(where)
    for ref, where_found in places.items():
        if len(where_found) < 2:
            raise ProofError(f"The facts of {ref} are in fewer than two places. Mark each with .shows(...) in stage().")
    everything = [draft.request, *(text for path, text in texts.items() if path not in draft.stale_paths)]
    said, common = (part for text in _strings(player.world.states) for part in text.split("\n\n")), common_paragraphs()
    corpus = " ".join([*everything, *player.world.files, *(part for part in said if part not in common)])
    squeezed = cache(lambda: _squeeze(corpus))
    phrases = dict.fromkeys(phrase for step in steps if step.required for way in step.ways for phrase in _phrases(way))
    for phrase in phrases:
        # Text with a figure in it may be put together by the agent, so only its words are looked for.
        for piece in re.findall(r"[^\W\d]{4,}", phrase) if re.search(r"\d", phrase) else [phrase]:
            if piece not in corpus and _squeeze(piece) not in squeezed():
                raise ProofError(f'The rubric wants "{phrase}", which neither the handbook nor the office gives.')
    return count + len(phrases)


def check_secrecy(draft: Draft, files: Mapping[str, bytes], texts: Mapping[str, str]) -> int:
    """Nothing that the agent can read holds an internal name or the seed. Returns the number of files searched."""
    names = [*draft.handbook.policy.clauses, *map(str, Trap), draft.plan.scenario]
    secrets = [name for name in names if "_" in name] + [seed for seed in [str(draft.plan.seed)] if len(seed) >= 9]
    pattern = re.compile(r"\w*_\w+|\d{9,}")
    visible = {p: data for p, data in files.items() if p.startswith("environment/") or p.endswith((".md", ".toml"))}
    for path, data in visible.items():
        if path.endswith(".bz2"):
            continue  # The office's own code, the same in every task.
        text, format = texts.get(path.partition("initial_workspace/")[2]), format_of(path)
        text = f"{path} {data.decode() if text is None else text} {metadata_text(data, format) if format else ''}"
        for secret in (secret for secret in secrets if secret in text):
            if secret in pattern.findall(text):
                raise ProofError(f'{path} gives away the internal name or seed "{secret}".')
    return len(visible)


def _squeeze(text: str) -> str:
    return "".join(fold(text).translate(_NO_PUNCTUATION).split())


def _phrases(effect: effects.Effect) -> Iterator[str]:
    graded = [getattr(effect, field.name) for field in fields(effect) if field.name in _GRADED_FIELDS]
    yield from getattr(effect, "lines", ())
    if isinstance(effect, effects.AddRow) and effect.book.new:
        yield from effect.book.columns
    for part in parts_of(graded):
        if isinstance(part, Filled):
            yield from map(str, part.parts[::2])
        elif type(part) is str and part not in ("count", "total", "listed"):
            yield part


def _strings(data: object) -> Iterator[str]:
    if isinstance(data, dict | list):
        for each in data.values() if isinstance(data, dict) else data:
            yield from [each] if isinstance(each, str) else _strings(each)
    elif isinstance(data, int | float):
        yield str(data)


class _Reader:
    """Looks a record up as an agent would: through the tools, or in the text of the rendered file."""

    def __init__(self, player: Player, texts: Mapping[str, str]) -> None:
        self.world, self.texts, self.tools = player.world, texts, player.tools(*player.world.states)

    def _call(self, tool: str, **arguments: object) -> Any:
        data = self.tools.call(tool, arguments).data
        return json.loads(data) if isinstance(data, str) and data.startswith(("{", "[")) else data

    def read(self, record: records.Record) -> str:
        return "\n".join(_strings([self._look_up(record)]))

    def _look_up(self, record: records.Record) -> object:
        match record:
            case records.Mail():
                calls = (
                    self._call("google_mail__download_attachment", email_id=record.id, filename=name)
                    for name in record.attachments
                )
                attached = [base64.b64decode(each["content_base64"]).decode() for each in calls]
                return [self._call("google_mail__read_email", email_id=record.id), attached]
            case records.Message():
                return self._message(record)
            case records.Issue() | records.IssueComment():
                key = record.key if isinstance(record, records.Issue) else record.issue
                return self._call("jira__get_issue", issue_key=key, fields="*all", comment_limit=50)
            case records.Event():
                return self._call("google_calendar__get_event", eventId=record.id)
            case records.Order():
                return self._call("shopify__get_order", order_id=record.id)
            case records.Profile():
                return self._call("slack__get_user_profile", user_id=record.person.slack_id)
            case records.Row():
                start = f"{record.book.sheet}\t{as_text(record.values.get(record.book.key))}\t"
                return [line for line in self.texts[record.book.path].splitlines() if f"{line}\t".startswith(start)]
        assert isinstance(record, records.File)
        return " ".join(self.texts[record.path].split())

    def _message(self, message: records.Message) -> object:
        channels, place = self.world.states["slack"]["channels"], message.channel
        if isinstance(place, Person):
            channel_id = next(key for key, channel in channels.items() if channel.get("user") == place.slack_id)
        else:
            channel_id = self.world.channel_id(place)
        top = message.parent.parent or message.parent if message.parent else message
        thread = self._call("slack__get_thread_replies", channel_id=channel_id, thread_ts=top.id)["messages"]
        zone = self.world.office.company.zone
        found = [each for each in thread if each["ts"] == message.id]
        return [found, [datetime.fromtimestamp(float(each["ts"]), zone).isoformat() for each in found]]
