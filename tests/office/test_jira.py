"""The Jira service: seeds, JQL and the tools that write."""

import copy
import json
import re
from datetime import UTC, datetime

import pytest

from mutagen_sop.office import jira
from mutagen_sop.office.office import Office

NOW = datetime(2025, 3, 12, 9, tzinfo=UTC)
PROJECT = {"id": "1", "key": "OPS", "name": "Operations"}
USERS = {name: {"accountId": name, "displayName": f"{name.title()} Vale"} for name in ("ana", "bo")}


def issue(number, summary, status, created, **fields):
    fields |= {"summary": summary, "project": PROJECT, "status": {"id": "1", "name": status}}
    fields |= {"issuetype": {"id": "1", "name": "Task"}, "created": created, "updated": created}
    return {"id": str(number), "key": f"OPS-{number}", "self": "https://example.com", "fields": fields}


def seed():
    high, low, stamp = {"id": "2", "name": "High"}, {"id": "4", "name": "Low"}, "2025-03-02T09:00:00Z"
    issues = [
        issue(1, "Pay rent and rates", "To Do", "2025-02-01T09:00:00Z", assignee=USERS["bo"], priority=high),
        issue(2, "Chase invoice", "In Progress", "2025-03-10T23:30:00-0500", labels=["late"], customfield_10001=13),
        issue(10, "File invoice", "Done", "2025-03-01T09:00:00Z", assignee=USERS["ana"], priority=low),
    ]
    issues[2]["fields"] |= {"parent": {"id": "1", "key": "OPS-1"}, "customfield_10002": 7, "customfield_10001": 2}
    comment = {"id": "4", "author": USERS["bo"], "body": "Landlord rang", "created": stamp, "updated": stamp}
    return copy.deepcopy(
        {
            "currentUserAccountId": "ana",
            "users": USERS,
            "projects": {"OPS": PROJECT},
            "boards": {"1": {"id": 1, "name": "Ops", "projectKey": "OPS"}},
            "sprints": {"7": {"id": 7, "name": "March", "state": "active", "originBoardId": 1}},
            "issues": {each["key"]: each for each in issues},
            "comments": {"OPS-1": [comment]},
        }
    )


@pytest.fixture
def office():
    return Office({"jira": jira.normalise(seed())}, NOW, None)


def call(office, tool, **arguments):
    result = office.call(f"jira__{tool}", arguments)
    assert not result.is_error, result.text
    return json.loads(result.text)


def found(result):
    return [int(each["id"]) for each in result["issues"]]


@pytest.mark.parametrize(
    ("jql", "numbers"),
    [
        ("", [1, 2, 10]),
        ("status = in progress", [2]),
        ("status NOT IN ('To Do', Done)", [2]),
        ("statusCategory != Done", [1, 2]),
        ("resolution = Unresolved", [1, 2]),
        ('summary ~ "rent and rates"', [1]),
        ("summary !~ invoice", [1]),
        ("text ~ landlord", [1]),
        ("summary ~ landlord", []),
        ("assignee = currentUser()", [10]),
        ('assignee = "Bo Vale"', [1]),
        ("assignee is not EMPTY AND NOT priority = Low", [1]),
        ("labels = late OR key = OPS-1 AND status = Done", [2]),
        ("(labels = late AND project = ops) OR key = OPS-1", [1, 2]),
        ("labels = lat", []),
        ("priority > Medium", [1]),
        ("key > OPS-2", [10]),
        ("created = 2025-03-11", [2]),
        ('created < "2025/03/01 09:00"', [1]),
        ("created >= -2d", [2]),
        ("created >= startOfMonth()", [2, 10]),
        ("created <= endOfMonth(-1)", [1]),
        ("sprint in openSprints()", [10]),
        ("sprint in closedSprints()", []),
        ('"Epic Link" = OPS-1', [10]),
        ('"Story Points" > 5', [2]),
        ("ORDER BY key DESC", [10, 2, 1]),
        ("order by priority asc, created desc", [10, 1, 2]),
    ],
)
def test_jql_finds_the_right_issues(office, jql, numbers):
    result = call(office, "search", jql=jql)
    assert (found(result), result["warningMessages"]) == (numbers, [])


@pytest.mark.parametrize(
    ("jql", "numbers"),
    [
        ("colour = red AND labels = late", [2]),
        ("created > soon AND labels = late", [2]),
        ("status WAS IN (Done) AND labels = late", [2]),
        ("project = OPS AND (key = OPS-1 OR key = OPS-2)", []),
    ],
)
def test_jql_warns_of_what_it_cannot_apply(office, jql, numbers):
    result = call(office, "search", jql=jql)
    assert (found(result), len(result["warningMessages"])) == (numbers, 1)


@pytest.mark.parametrize(
    ("tool", "arguments"),
    [
        ("search", {"jql": "status ="}),
        ("search", {"jql": 'summary ~ "open'}),
        ("search", {"jql": "(" * 5000}),
        ("get_current_user", {"site_id": "other"}),
        ("create_issue", {"project_key": "NEW", "summary": "x", "issue_type": "Task", "additional_fields": "[]"}),
        ("update_issue", {"issue_key": "OPS-1", "fields": '{"summary": "x", "assignee": "nobody"}'}),
        ("update_issue", {"issue_key": "OPS-1", "fields": '{"summary": "x", "labels": "late"}'}),
        ("update_issue", {"issue_key": "OPS-1", "fields": '{"summary": null}'}),
        ("transition_issue", {"issue_key": "OPS-1", "transition_id": "3"}),
        ("link_issues", {"inward_issue_key": "OPS-1", "outward_issue_key": "OPS-9", "link_type": "Blocks"}),
        ("update_sprint", {"sprint_id": "7", "goal": "x", "end_date": "2025-02-30T00:00:00Z"}),
    ],
)
def test_a_bad_call_changes_nothing(office, tool, arguments):
    assert office.call(f"jira__{tool}", arguments).is_error
    assert office.states["jira"] == jira.normalise(seed())


def test_an_unknown_assignee_costs_an_id_and_nothing_else(office):
    arguments = {"project_key": "NEW", "summary": "x", "issue_type": "Task", "assignee": "nobody"}
    assert office.call("jira__create_issue", arguments).is_error
    expected = jira.normalise(seed())
    expected["counters"]["issueId"] += 1
    assert office.states["jira"] == expected


def test_a_deleted_top_key_is_reused_and_an_unknown_project_is_created(office):
    call(office, "delete_issue", issue_key="OPS-10")
    assert call(office, "create_issue", project_key="OPS", summary="x", issue_type="Bug")["key"] == "OPS-3"
    assert call(office, "create_issue", project_key="HR", summary="x", issue_type="Bug")["key"] == "HR-1"
    assert list(office.states["jira"]["projects"]) == ["OPS", "HR"]
    assert jira.normalise(office.states["jira"]) == office.states["jira"]


def test_an_inward_phrase_swaps_a_link_and_deleting_an_issue_unlinks_it(office):
    for _ in range(2):
        call(office, "link_issues", inward_issue_key="OPS-1", outward_issue_key="OPS-10", link_type="is blocked by")
    issues = office.states["jira"]["issues"]
    assert [link["inwardIssue"]["key"] for link in issues["OPS-10"]["fields"]["issuelinks"]] == ["OPS-1"]
    call(office, "delete_issue", issue_key="OPS-1")
    assert 'OPS-1"' not in json.dumps(office.states["jira"])


def test_reopening_clears_the_resolution_date_and_null_unassigns(office):
    assert "resolutiondate" in call(office, "transition_issue", issue_key="OPS-2", transition_id="3")["fields"]
    assert "resolutiondate" not in call(office, "transition_issue", issue_key="OPS-2", transition_id="7")["fields"]
    assert "assignee" not in call(office, "update_issue", issue_key="OPS-1", fields='{"assignee": null}')["fields"]


def test_normalising_is_idempotent_and_picks_the_current_user():
    state = jira.normalise(seed() | {"currentUserAccountId": None})
    assert json.dumps(jira.normalise(state)) == json.dumps(state)
    assert state["currentUserAccountId"] == "bo"
    assert "self" not in state["issues"]["OPS-1"]
    assert (jira.empty()["currentUserAccountId"], len(jira.empty()["users"])) == ("reporter-001", 6)


@pytest.mark.parametrize(
    ("change", "place"),
    [
        ({"boards": None}, "boards.1000.projectKey"),
        ({"boards": {}}, "sprints.7.originBoardId"),
        ({"currentUserAccountId": "cy"}, "currentUserAccountId"),
        ({"users": {"cy": USERS["ana"]}}, "users.cy.accountId"),
        ({"users": {"ana": USERS["ana"] | {"emailAddress": "ana@firm.test"}}}, "users.ana.emailAddress"),
        ({"issues": {}}, "comments.OPS-1"),
        ({"issues": {"OPS-1": issue(1, "x", "Done", "2025-03-01T09:00:00")}}, "issues.OPS-1.fields.created"),
        ({"workflow": {"To Do": [{"id": "1", "name": "Go", "to": "Gone"}]}}, "workflow.To Do"),
        ({"defaultStatusValue": "Open"}, "defaultStatusValue"),
    ],
)
def test_a_bad_seed_names_its_field(change, place):
    with pytest.raises(ValueError, match=re.escape(place)):
        jira.normalise(seed() | change)
