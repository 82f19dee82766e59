"""Checks on Jira."""

from collections.abc import Mapping, Sequence
from typing import Any

from .matchers import Matcher, listing, matcher
from .verdicts import NewRecords, Pattern, Record, digest, fits, lacking, shown, unexplained, verdict


def jira_text(body: Any) -> str:
    """Seeds hold strings, and the tools write a tree."""
    if not isinstance(body, dict):
        return str(body or "")
    separator = "" if body.get("type") == "paragraph" else "\n"
    return str(body.get("text") or separator.join(map(jira_text, body.get("content") or [])))


def issue_record(issue: Any) -> Record:
    fields = issue["fields"]
    return {
        "key": issue["key"],
        "project": issue["key"].rpartition("-")[0],
        "summary": fields["summary"],
        "text": f"{fields['summary']}\n{jira_text(fields.get('description'))}",
        "status": fields["status"]["name"],
        "assignee": (fields.get("assignee") or {}).get("emailAddress", ""),
        "priority": (fields.get("priority") or {}).get("name", ""),
        "labels": ", ".join(sorted(fields.get("labels") or [])),
        "links": len(fields.get("issuelinks") or []),
    }


def issue_digest(record: Record, open_fields: Sequence[str] = ()) -> str:
    return digest(*(value for field, value in record.items() if field not in open_fields))


class Comments(NewRecords):
    """`after` is the last seeded comment id."""

    noun = "a Jira comment"

    def records(self) -> list[Record]:
        threads = self.office.service("jira_state.json", "jira_data.json").get("comments", {})
        comments = ((key, comment) for key, thread in threads.items() for comment in thread)
        return [
            {"issue": key, "text": jira_text(each["body"])} for key, each in comments if int(each["id"]) > self.after
        ]


class Issues(NewRecords):
    """`after` is the last seeded issue id."""

    noun = "a new Jira issue"

    def state(self) -> Any:
        return self.office.service("jira_state.json", "jira_data.json")

    def records(self) -> list[Record]:
        return [issue_record(issue) for issue in self.state()["issues"].values() if int(issue["id"]) > self.after]

    def key_about(self, reference: str) -> Matcher:
        """The key of a new issue whose summary, or failing that whose description, names this reference."""

        def keys() -> list[str]:
            about, issues = matcher(reference), self.records()
            found = [each for each in issues if about.within(each["summary"])]
            return [each["key"] for each in found or [each for each in issues if about.within(each["text"])]]

        return Matcher(
            f"the key of the new issue about {reference}",
            lambda value: any(listing(key).whole(value) for key in keys()),
            lambda prose: any(matcher(key).within(prose) for key in keys()),
        )

    @verdict
    def updated(self, key: str, pattern: Pattern) -> str:
        issue = self.state()["issues"].get(key)
        return lacking(key, pattern, [issue_record(issue)] if issue else [])

    @verdict
    def only(
        self,
        allowed: Sequence[Pattern],
        comments: Comments,
        allowed_comments: Sequence[Pattern],
        may_change: Mapping[str, Pattern],
        seeded: Mapping[str, str],
    ) -> str:
        state = self.state()
        for key, before in seeded.items():
            if key not in state["issues"] or int(state["issues"][key]["id"]) > self.after:
                return f"Expected {key} to be kept, but it was deleted."
            record, changes = issue_record(state["issues"][key]), may_change.get(key, {})
            if issue_digest(record, list(changes)) != before or not fits(changes, record):
                return f"{key} was changed in a way that nothing calls for: {shown(record)}."
        if state.get("sprints"):
            return "Found a sprint that nothing calls for."
        stray = unexplained(self.noun, allowed, self.records())
        return stray or unexplained(comments.noun, allowed_comments, comments.records())
