"""Turn a stock scenario's YAML file into a Scenario class."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from mutagen_sop.policy.base import Base, Role
from mutagen_sop.scenarios.stock.approving import ApprovalGate, SignOff, ValidityWindow
from mutagen_sop.scenarios.stock.binding import Binding, check_binding
from mutagen_sop.scenarios.stock.desk import Desk
from mutagen_sop.scenarios.stock.items import APPROVAL_CHANNEL, DESK_CHANNEL
from mutagen_sop.scenarios.stock.triage import RoutingTriage
from mutagen_sop.stored import YamlFile

_JOBS: dict[str, type[Desk]] = {
    "approval-gate": ApprovalGate,
    "validity-window": ValidityWindow,
    "routing-triage": RoutingTriage,
}
_ROLES = {
    "desk_clerk": "Review Desk Clerk",
    "desk_lead": "Review Desk Lead",
    "desk_manager": "Head of Review",
    "desk_director": "Director of Special Projects",
    "desk_facilities": "Facilities Coordinator",
    "desk_support": "Help Desk Technician",
}
_CHANNELS = {
    "general": "News and chat for everyone",
    DESK_CHANNEL: "The Review Desk's questions and run reports",
    APPROVAL_CHANNEL: "Approvals for items at the Review Desk",
}


def stock_job(path: Path, base: Base) -> type[Desk]:
    file = YamlFile(path)
    binding = file.parse(Binding)
    job = SignOff if binding.stock == "approval-gate" and not binding.limit else _JOBS[binding.stock]
    return bound_job(job, binding, base, file.place)


def bound_job(job: type[Desk], binding: Binding, base: Base, place: Callable[..., str]) -> type[Desk]:
    check_binding(binding, base, place)
    members = {"binding": binding, "base": _with_desk(base), "turns_on": binding.clauses, "__doc__": job.__doc__}
    return type(job.__name__, (job,), members)


def _with_desk(base: Base) -> Base:
    """The base with the desk's roles, channels and project added. Its own win where names clash."""
    details = base.details
    roles = {role: Role(title=title, team="Operations") for role, title in _ROLES.items() if role not in details.roles}
    added = {"roles": details.roles | roles, "channels": _CHANNELS | details.channels}
    return replace(
        base, details=details.model_copy(update=added | {"projects": {"FAC": "Facilities"} | details.projects})
    )
