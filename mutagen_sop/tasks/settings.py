"""Clauses' values as JSON data, for manifests and lock files."""

from collections.abc import Mapping
from dataclasses import fields
from decimal import Decimal

from mutagen_sop.policy.base import Base
from mutagen_sop.policy.clauses import Clause
from mutagen_sop.policy.company import Company
from mutagen_sop.tasks.plan import StoredSetting


def store_setting(clause: Clause) -> StoredSetting:
    values = (getattr(clause, field.name) for field in fields(clause)[2:])
    return [f"{v:f}" if isinstance(v, Decimal) else list(v) if isinstance(v, tuple) else v for v in values]


def restore_clauses(settings: Mapping[str, StoredSetting], base: Base, company: Company) -> dict[str, Clause]:
    """Clauses that the base no longer has are left out."""
    clauses = {}
    for name, (value, *rest) in settings.items():
        if definition := base.details.clauses.get(name):
            main = (
                Decimal(str(value))
                if definition.kind == "threshold"
                else tuple(value)
                if isinstance(value, list)
                else value
            )
            clauses[name] = definition.build(name, (main, *rest), company)
    return clauses
