"""Learn a handbook's job titles, who holds them and their addresses, and spot them in its sentences."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from mutagen_sop.policy.extract.passages import Passage
from mutagen_sop.policy.people import slug

EMAIL = r"(?<![\w.+\]-])[A-Za-z0-9][\w.+-]{0,63}@[A-Za-z0-9-]+(?:\.[A-Za-z0-9-]+)*\.[A-Za-z]{2,}"
_SENIOR = "Manager|Director|Officer|Supervisor|Controller|Comptroller|Treasurer|President|Lead|Head|Chair|Counsel|Dean"
_JOBS = (
    f"{_SENIOR}|Coordinator|Analyst|Specialist|Auditor|Administrator|Committee|Board|Secretary|Accountant|Clerk"
    "|Reviewer|Planner|Liaison|Engineer|Provost|Registrar|Partner|Owner|Executive|Superintendent|Nurse|Pharmacist"
    "|Physician|Leader|Underwriter|Adjuster|Buyer|Representative|Associate|Dispatcher|Principal|Chancellor"
    "|Technician|Inspector|Assistant|Bookkeeper|Foreman|Examiner|Advisor|Adviser|Attorney|Investigator|Coder"
    "|Chairperson|Bursar|Holder|Generalist|VP"
)
_NOT_IN_TITLES = (
    "The|A|An|Only|If|When|Once|Your|Our|Their|Each|Every|Any|All|Both|Either|No|To|For|From|By|With|And|Or|AND"
    "|OR|Then|Per|Email|Notify|Contact|Ask|Call|Send|Forward|Route|Escalate|Assign|Inform|Alert|Tag|Copy|CC|Cc|DM"
    "|Requires?|Obtain|Get|Await|Request|Dear|Step|Section|Until|After|Before|Immediately|This|That|As|In|On|Slack"
    "|Needs?|See|Use|Do|Not|Direct"
)
_CAPITALISED = rf"(?!(?:{_NOT_IN_TITLES})\b)[A-ZÀ-ÖØ-ÞĀ-Ž][^\W\d_]*(?:['’-][^\W\d_]{{2,}})?"
_TITLE = (
    rf"\b(?:(?:{_CAPITALISED} (?:& )?){{0,4}}(?:{_JOBS})(?: of {_CAPITALISED}(?: (?:& )?{_CAPITALISED}){{0,2}})?"
    r"|C[EFIMNOT]O|CHRO|CISO|[SE]VP)\b"
)
_LOWER_TITLE = (
    r"\b(?:(?:line|department|hiring|general|store|office"
    r"|finance|project|shift|branch|team|budget|account|duty|site) )?"
    r"(?:manager|supervisor|director|controller|treasurer)\b"
    r"|\b(?:department head|head of department|budget holder|team lead)\b"
)
_HONORIFIC = r"(?:Dr|Mr|Mrs|Ms|Prof)\.? "
NAME = rf"(?:{_HONORIFIC})?(?=.[^\WA-Z\d]|O['’]){_CAPITALISED}(?: [A-Z]\.)? (?=.[^\WA-Z\d]|O['’]){_CAPITALISED}"
_ANY_NAME, _ANY_TITLE = re.compile(rf"\b{NAME}"), re.compile(_TITLE)
_DEPARTMENT = re.compile(
    r"\b(?:Resources|Services|Office|Department|Team|Payable|Receivable|Operations|Relations|Management|Center|Unit"
    r"|Review|Affairs|Control|Assurance|Security)\b"
)
_PAIRS = (
    re.compile(rf"(?P<name>\b{NAME})(?:,| [—–-]|:| \() ?(?:the )?(?P<title>{_TITLE})"),
    re.compile(rf"(?P<title>{_TITLE})(?: \(|: | [—–-] )(?P<name>{NAME})(?=[),]| [—–(-]|$)"),
)


@dataclass(slots=True)
class Post:
    title: str
    name: str = ""
    email: str = ""

    @property
    def senior(self) -> bool:
        return bool(re.search(rf"(?i)\b(?:{_SENIOR}|C\w\w?O|\w?VP)\b", self.title))


@dataclass(frozen=True, slots=True)
class Named:
    start: int
    end: int
    role: str


class Staff:
    """`posts` starts with the people whom the handbook introduces, and grows as its rules name other titles."""

    def __init__(self, passages: Sequence[Passage]) -> None:
        self.posts: dict[str, Post] = {}
        self._roles: dict[str, str] = {}  # each way of writing a post, in lower case
        pairs = [pair for passage in passages for pair in _introductions(passage)]
        for title, name, email in sorted(pairs, key=lambda pair: not pair[2]):
            self._introduce(title, re.sub(_HONORIFIC, "", name), email.lower())
        self._introduced = dict(self.posts)
        # The handbook's own titles come first, because they may hold words that the general pattern stops at.
        own = sorted({title for title, _, _ in pairs if not _ANY_TITLE.fullmatch(title)}, key=lambda t: (-len(t), t))
        titles = "|".join([*(rf"\b{re.escape(title)}(?!\w)" for title in own[:300]), _TITLE, _LOWER_TITLE])
        self._spot = re.compile(rf"{EMAIL}|(?P<title>{titles})|\b{NAME}|\b{_HONORIFIC}{_CAPITALISED}")

    def _introduce(self, title: str, name: str, email: str) -> None:
        role = self._roles.get(name.lower())
        if role is None:
            role = self.add(Post(title, name, email))
            self._roles[name.lower()] = role
            self._roles.setdefault(name.split()[-1].lower(), role)
        if email:
            self._roles.setdefault(email, role)
        self._roles.setdefault(title.lower(), role)

    def add(self, post: Post) -> str:
        role = stem = re.sub(r"^(?![a-z])", "role_", slug(post.title, "_")).rstrip("_")
        count = 1
        while role in self.posts or role == "by_role":
            count += 1
            role = f"{stem}_{count}"
        self.posts[role] = post
        return role

    def stranger(self, words: str) -> str:
        """The role for an approver whom the handbook never introduces: a person's name, or a department."""
        if words.lower() not in self._roles:
            person = _ANY_NAME.fullmatch(words) and not _is_a_thing(words)
            self._roles[words.lower()] = self.add(
                Post("Approver", re.sub(_HONORIFIC, "", words)) if person else Post(words)
            )
        return self._roles[words.lower()]

    def named_in(self, text: str) -> Iterator[Named]:
        for found in self._spot.finditer(text):
            key = re.sub(_HONORIFIC, "", found[0]).lower()
            if found["title"] and key not in self._roles:
                self._roles[key] = self._longer_form(key) or self.add(
                    Post(found[0] if key != found[0] else key.title())
                )
            if key in self._roles:
                yield Named(*found.span(), self._roles[key])

    def _longer_form(self, title: str) -> str:
        """The one introduced post that a short title such as "Director" can mean."""
        posts = self._introduced.items()
        matches = [role for role, post in posts if re.match(rf"{title}(?:,| of| \()|.* {title}$", post.title.lower())]
        return matches[0] if len(matches) == 1 and title != "manager" else ""


def _is_a_thing(name: str) -> bool:
    return bool(_ANY_TITLE.search(name) or _DEPARTMENT.search(name))


def _introductions(passage: Passage) -> Iterator[tuple[str, str, str]]:
    """Each title, name and address that a directory row or a phrase such as "Ana Ruiz, Controller" puts together."""
    if passage.row and passage.column == 0:
        cells = [" ".join(cell.split()) for cell in passage.row if len(cell) < 70]
        titles = [cell for cell in cells if _ANY_TITLE.search(cell) and "@" not in cell]
        names = [
            found[0]
            for cell in cells
            if (found := re.match(rf"{NAME}(?=$|, [A-Z]\w{{1,6}}$)", cell)) and not _is_a_thing(cell)
        ]
        email = re.search(EMAIL, " ".join(cells))
        if titles and names and (email or re.search(r"(?i)\bname\b|holder", " ".join(passage.header))):
            yield titles[0], names[0], email[0] if email else ""
    for pattern in _PAIRS:
        for found in pattern.finditer(passage.text):
            if not _is_a_thing(found["name"]):
                email = re.search(EMAIL, passage.text[found.end() : found.end() + 70])
                own = email and any(slug(part) in email[0].lower().partition("@")[0] for part in found["name"].split())
                yield found["title"], found["name"], email[0] if email and own else ""
