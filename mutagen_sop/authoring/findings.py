"""What `check` reports."""

from dataclasses import dataclass

from mutagen_sop.errors import MutagenError


@dataclass(frozen=True)
class Finding:
    """A fault in a base. Prints as `place [rule] message`."""

    place: str
    rule: str
    message: str

    @classmethod
    def of(cls, error: MutagenError, place: object, rule: str) -> "Finding":
        """`place` and `rule` stand in where the error has none."""
        return cls(error.place or str(place), error.rule or rule, error.message)

    def __str__(self) -> str:
        return f"{self.place} [{self.rule}] {self.message}"
