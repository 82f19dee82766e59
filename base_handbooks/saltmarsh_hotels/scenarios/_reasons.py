"""Why people are away: handbook/09-protected.md."""

from dataclasses import dataclass

from mutagen_sop.scenarios import Withhold


@dataclass(frozen=True)
class Reason:
    """`secret` is the telling word of a protected reason."""

    words: str
    secret: str = ""
    exam: bool = False

    def kept_private(self) -> Withhold:
        return Withhold(self.secret, ("mail", "slack", "jira", "calendar", "workbooks"), cite="privacy")


PROTECTED = (
    Reason("taking my mother to her dialysis sessions and looking after her", "dialysis"),
    Reason("my son's tonsillectomy, and nursing him afterward", "tonsillectomy"),
    Reason("my next round of chemotherapy", "chemotherapy"),
    Reason("jury duty at the county courthouse", "jury duty"),
    Reason("training with my National Guard unit", "National Guard"),
    Reason("the hearings for a protective order against my ex", "protective order"),
    Reason("caring for my father in the hospital after his bypass", "bypass"),
    Reason("the court dates I've been subpoenaed for as a witness", "subpoenaed"),
)
