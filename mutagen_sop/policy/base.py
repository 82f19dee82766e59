"""A base: the folder that holds a company's clauses, handbook text and scenarios."""

import hashlib
import keyword
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from pathlib import Path
from random import Random
from typing import Annotated, Literal
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from pydantic import Field, field_validator

from mutagen_sop.errors import MutagenError, did_you_mean
from mutagen_sop.locations import BASES
from mutagen_sop.policy.company import Company
from mutagen_sop.policy.constraints import Constraint
from mutagen_sop.policy.definitions import AnyDefinition, AuthorityDefinition, Definition, RoutingDefinition
from mutagen_sop.policy.people import Cast, Casting
from mutagen_sop.policy.policy import Policy
from mutagen_sop.policy.workdays import HOLIDAYS, Workdays
from mutagen_sop.stored import Stored, YamlFile, read_text

RESERVED_NAMES = frozenset({"people", "company", "edition", "holidays", "see", "number", "mailbox", "today", "me"})
# Markdown does not take a no-break space, which pasted text often has, as the space after a heading's or item's mark.
_MARKER_SPACE = re.compile(r"(?m)^( *(?:#+|[-*>]|\d+\.))\xa0")
FileName = Annotated[str, Field(pattern=r'^[^/\\:*?"<>|.\x00-\x1f][^/\\:*?"<>|\x00-\x1f]{0,150}$')]


class Role(Stored):
    title: str
    team: str = ""
    name: str = Field("", description="A fixed holder. Without one, each task draws its own.")
    email: str = Field("", pattern=r"^$|^[^@\s]+@[^@\s]+$", description="The fixed holder's address.")


class HandbookDetails(Stored):
    title: str
    subtitle: str = ""
    file_name: FileName = Field("Handbook", description="Without an extension.")
    document_id: str = ""
    owner: str = ""
    approver: str = ""
    revisions: tuple[str, ...] = Field((), description="A note for each edition, oldest first.")
    imported: bool = Field(False, description="The text has its own front matter, so `render` adds no control block.")


class Allowances(Stored):
    """What `mutagen check` should let pass."""

    plain_text: tuple[str, ...] = Field((), description="Words around a figure or reference that is rightly typed.")
    stated_elsewhere: tuple[str, ...] = Field((), description="Clauses that are meant to be far from their procedure.")


class BaseFile(Stored):
    """base.yaml."""

    format: Literal[1] = 1
    company: str
    domain: str = Field("custom", pattern=r"^[a-z][a-z0-9_]*$")
    about: str = ""
    address: str = ""
    mail_domain: str = Field("company.example", pattern=r"^[a-z0-9-]+(\.[a-z0-9-]+)+$")
    timezone: str = "America/Chicago"
    holidays: tuple[str, ...] = ()
    theme: str = "slate"
    handbook: HandbookDetails
    roles: dict[str, Role] = {}
    channels: dict[str, str] = Field({}, description="Slack channel names, without #, and their purposes.")
    mailboxes: dict[str, str] = Field({}, description="Shared mailboxes' local parts and display names.")
    projects: dict[Annotated[str, Field(pattern=r"^[A-Z][A-Z0-9]+$")], str] = Field({}, description="Jira projects.")
    amended_by: str = Field("", description="The authority clause whose holders may amend the handbook by email.")
    clauses: dict[str, AnyDefinition] = {}
    constraints: tuple[str, ...] = ()
    background_chapters: tuple[str, ...] = Field((), description="Anchors of chapters that no scenario needs.")
    check: Allowances = Allowances()

    @field_validator("timezone")
    @classmethod
    def _is_a_zone(cls, name: str) -> str:
        try:
            ZoneInfo(name)
        except (ZoneInfoNotFoundError, ValueError, OSError):
            raise ValueError(f'"{name}" is not an IANA time zone such as America/Chicago') from None
        return name

    @field_validator("holidays")
    @classmethod
    def _are_known(cls, names: tuple[str, ...]) -> tuple[str, ...]:
        for name in names:
            if name not in HOLIDAYS:
                raise ValueError(f'"{name}" is not a known holiday. {did_you_mean(name, HOLIDAYS)}')
        return names


@dataclass(frozen=True)
class Chapter:
    path: Path
    source: str


@dataclass(frozen=True, eq=False)
class Base:
    folder: Path
    details: BaseFile
    chapters: tuple[Chapter, ...]
    constraints: tuple[Constraint, ...]

    @property
    def name(self) -> str:
        return self.folder.name

    def draw_company(self, random: Random) -> Company:
        details, casting = self.details, Casting(random, self.details.mail_domain)
        people = {key: casting.staff(r.title, team=r.team, role=key, name=r.name) for key, r in details.roles.items()}
        people |= {key: replace(people[key], email=role.email) for key, role in details.roles.items() if role.email}
        zone, workdays = ZoneInfo(details.timezone), Workdays(details.holidays)
        return Company(details.company, details.address, details.mail_domain, zone, workdays, Cast(people))

    def policy(self, company: Company) -> Policy:
        """The base's own, unmutated policy."""
        return Policy({key: item.build(key, item.setting, company) for key, item in self.details.clauses.items()})

    @cached_property
    def digest(self) -> str:
        digest = hashlib.sha256()
        for path in source_files(self.folder):
            digest.update(f"{path.relative_to(self.folder).as_posix()}\0{read_text(path)}\0".encode())
        return digest.hexdigest()


def load_base(folder: Path) -> Base:
    """Read and check a base's folder. The result is reused until one of its files changes."""
    folder = folder.resolve()
    if not (folder / "base.yaml").is_file():
        raise MutagenError("This folder has no base.yaml, so it is not a base.", folder, "unknown-base")
    for path in (*folder.glob("background.yml"), *folder.glob("scenarios/[!._]*.yml")):
        raise MutagenError(f"This file would be passed over. Rename it {path.stem}.yaml.", path, "bad-name")
    stamps = tuple((path, path.stat().st_mtime_ns, path.stat().st_size) for path in source_files(folder))
    return _load(folder, stamps)


def shipped_bases() -> list[Base]:
    return [load_base(path.parent) for path in sorted(BASES.glob("*/base.yaml"))]


def find_bases(name: str | Path) -> list[Base]:
    """The bases of a domain, the shipped company of that name, or the base in that folder."""
    if isinstance(name, str) and re.fullmatch(r"\w+", name):
        if (BASES / name / "base.yaml").is_file():
            return [load_base(BASES / name)]
        domains = {path.parent: _domain_of(path) for path in sorted(BASES.glob("*/base.yaml"))}
        if name in domains.values():
            return [load_base(folder) for folder, domain in domains.items() if domain == name]
        if not Path(name).is_dir():
            advice = did_you_mean(name, {*domains.values(), *(folder.name for folder in domains)})
            raise MutagenError(f'There is no domain, company or folder "{name}". {advice}', rule="unknown-base")
    if not Path(name).exists():
        raise MutagenError("There is no such folder. Give a domain, a company or a base's path.", name, "unknown-base")
    return [load_base(Path(name).parent if Path(name).name == "base.yaml" else Path(name))]


def destination_faults(details: BaseFile, definition: Definition) -> Iterator[str]:
    """What is wrong with the roles and destinations that a clause may name."""
    if isinstance(definition, AuthorityDefinition):
        names, listed = (*definition.value, *definition.among), "roles"
    elif isinstance(definition, RoutingDefinition):
        names = (definition.value, *definition.among)
        listed = {"person": "roles", "channel": "channels", "project": "projects"}.get(definition.to, "")
    else:
        return
    known = getattr(details, listed) if listed else names
    for name in names:
        if name not in known:
            yield f'"{name}" is not under {listed}. {did_you_mean(name, known)}'


def _domain_of(path: Path) -> str:
    found = re.search(r"^domain: *(\w+)", read_text(path), re.MULTILINE)
    return found[1] if found else ""


def source_files(folder: Path) -> list[Path]:
    patterns = ("*.yaml", "handbook/*.md", "scenarios/*.py", "scenarios/*.yaml", "scenarios/*.md")
    return sorted(path for pattern in patterns for path in folder.glob(pattern) if not path.name.startswith("."))


@lru_cache(maxsize=64)
def _load(folder: Path, stamps: object) -> Base:
    file = YamlFile(folder / "base.yaml")
    details = file.parse(BaseFile)
    _check_names(details, file)
    paths = [path for path in source_files(folder) if path.parent.name == "handbook" and path.suffix == ".md"]
    if not paths:
        raise MutagenError("The base has no text. Add handbook/01-purpose.md.", folder, "no-handbook")
    constraints = tuple(
        Constraint(text, details.clauses, file.place("constraints", index))
        for index, text in enumerate(details.constraints)
    )
    return Base(
        folder, details, tuple(Chapter(path, _MARKER_SPACE.sub(r"\1 ", read_text(path))) for path in paths), constraints
    )


def _check_names(details: BaseFile, file: YamlFile) -> None:
    for key, definition in details.clauses.items():
        place = file.place("clauses", key)
        taken = key in RESERVED_NAMES or key in ("clauses", "reads") or hasattr(Policy, key) or keyword.iskeyword(key)
        if taken or not re.fullmatch(r"[a-z][a-z0-9_]*", key):
            raise MutagenError(f'"{key}" cannot name a clause. Use a name like refund_limit.', place, "bad-name")
        for fault in destination_faults(details, definition):
            raise MutagenError(f"{key}: {fault}", place, "unknown-destination")
    for field, role in (("owner", details.handbook.owner), ("approver", details.handbook.approver)):
        if role and role not in details.roles:
            message = f'"{role}" is not under roles. {did_you_mean(role, details.roles)}'
            raise MutagenError(message, file.place("handbook", field), "unknown-role")
    if details.amended_by and not isinstance(details.clauses.get(details.amended_by), AuthorityDefinition):
        raise MutagenError("amended_by must name an authority clause.", file.place("amended_by"), "unknown-clause")
