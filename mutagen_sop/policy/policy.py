"""A policy: one value for each of a base's clauses."""

from collections.abc import Mapping
from typing import Any

from mutagen_sop.errors import MutagenError, did_you_mean
from mutagen_sop.policy.clauses import Clause
from mutagen_sop.seeds import fingerprint


class Policy:
    """Clauses are attributes: `policy.suspense_limit`. `reads` records which were asked for, in order."""

    def __init__(self, clauses: Mapping[str, Clause]) -> None:
        self.clauses = clauses
        self.reads: dict[str, None] = {}

    def __getitem__(self, clause_id: str) -> Any:
        if clause_id not in self.clauses:
            advice = did_you_mean(clause_id, self.clauses)
            raise MutagenError(f'There is no clause "{clause_id}". {advice}', rule="unknown-clause")
        self.reads[clause_id] = None
        return self.clauses[clause_id]

    def __getattr__(self, clause_id: str) -> Any:
        if clause_id.startswith("_") or clause_id in ("clauses", "reads"):
            raise AttributeError(clause_id)
        return self[clause_id]

    def with_clauses(self, changes: Mapping[str, Clause]) -> "Policy":
        return Policy({**self.clauses, **changes})

    def differences(self, other: "Policy") -> list[str]:
        return [name for name, clause in self.clauses.items() if clause != other.clauses[name]]

    def digest(self) -> str:
        """Equal for equal values, whoever holds the roles."""
        return fingerprint(*map(repr, self.clauses.values()))
