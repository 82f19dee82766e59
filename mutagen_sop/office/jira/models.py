"""The shape of a Jira seed. Field names are those of the stored format."""

from datetime import datetime
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from ..seed_fields import Address
from ..toolbox import Json

TIMESTAMP = r"^\d{4}-\d{2}-\d{2}T\d{2}:\d{2}:\d{2}(?:\.\d+)?(?:Z|[+-]\d{2}:?\d{2})$"


def _real_moment(text: str) -> str:
    datetime.fromisoformat(text)
    return text


Digits = Annotated[str, Field(pattern=r"^\d+$")]
IssueKey = Annotated[str, Field(pattern=r"^[A-Z][A-Z0-9_]*-\d+$")]
ProjectKey = Annotated[str, Field(pattern=r"^[A-Z][A-Z0-9_]*$")]
Timestamp = Annotated[str, Field(pattern=TIMESTAMP), AfterValidator(_real_moment)]
SprintState = Literal["active", "closed", "future"]


class Record(BaseModel):
    model_config = ConfigDict(extra="allow", defer_build=True)


class User(Record):
    accountId: str = Field(min_length=1)
    accountType: str = "atlassian"
    emailAddress: Address | None = None
    displayName: str
    active: bool = True
    timeZone: str | None = None


class Project(Record):
    id: Digits
    key: ProjectKey
    name: str


class Named(Record):
    id: Digits
    name: str


class IssueType(Named):
    description: str | None = None
    subtask: bool = False


class StatusCategory(Record):
    id: int
    key: Literal["new", "indeterminate", "done", "undefined"]
    name: str
    colorName: str | None = None


class Status(Named):
    description: str | None = None
    statusCategory: StatusCategory | None = None


class Component(Record):
    name: str


class IssueReference(Record):
    id: Digits
    key: IssueKey


class LinkType(Named):
    inward: str
    outward: str


class Link(Record):
    id: Digits
    type: LinkType
    inwardIssue: IssueReference | None = None
    outwardIssue: IssueReference | None = None


class IssueFields(Record):
    summary: str
    description: str | Json | None = None
    issuetype: IssueType
    project: Project
    status: Status
    priority: Named | None = None
    assignee: User | None = None
    reporter: User | None = None
    creator: User | None = None
    created: Timestamp
    updated: Timestamp
    resolutiondate: Timestamp | None = None
    duedate: str | None = None
    labels: list[str] = []
    components: list[Component] = []
    fixVersions: list[Json] = []
    versions: list[Json] = []
    parent: IssueReference | None = None
    issuelinks: list[Link] | None = None


class Issue(IssueReference):
    fields: IssueFields


class Comment(Record):
    id: Digits
    author: User
    body: str | Json
    created: Timestamp
    updated: Timestamp


class Worklog(Record):
    id: Digits
    author: User | None = None


class Board(Record):
    id: int
    name: str
    type: Literal["scrum", "kanban"] = "scrum"
    projectKey: ProjectKey


class Sprint(Record):
    id: int
    state: SprintState
    name: str
    startDate: Timestamp | None = None
    endDate: Timestamp | None = None
    completeDate: Timestamp | None = None
    originBoardId: int
    goal: str | None = None


class FieldDefinition(Record):
    id: str
    key: str | None = None
    name: str
    custom: bool = False
    searchable: bool = True


class Transition(Named):
    to: str


class Counters(Record):
    issueId: int = 10000
    sprintId: int = 1000
    boardId: int = 1001
    commentId: int = 0
    worklogId: int = 0
    attachmentId: int = 0
    issueLinkId: int = 0


class Site(BaseModel):
    model_config = ConfigDict(extra="ignore", defer_build=True)

    is_admin: bool = False
    defaultStatusValue: str = "To Do"
    currentUserAccountId: str = ""
    users: dict[str, User]
    issues: dict[str, Issue] = {}
    sprints: dict[str, Sprint] = {}
    comments: dict[str, list[Comment]] = {}
    worklogs: dict[str, list[Worklog]] = {}
    projects: dict[str, Project]
    boards: dict[str, Board]
    fields: list[FieldDefinition]
    linkTypes: list[LinkType]
    statuses: dict[str, Status]
    workflow: dict[str, list[Transition]]
    counters: Counters = Field(default_factory=Counters)


def stored(value: Any) -> Any:
    """A copy of JSON data as the site stores it: without nulls or `self` links."""
    if isinstance(value, dict):
        return {key: stored(item) for key, item in value.items() if item is not None and key != "self"}
    if isinstance(value, list):
        return [stored(item) for item in value]
    return value
