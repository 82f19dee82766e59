"""The version that every stored format carries in its `format` key."""

from .errors import OfficeError

FORMAT = 1


def refuse_later_format(data: object, place: object) -> None:
    """Call this before validating, since the rest of a later file may mean something else."""
    found = data.get("format") if isinstance(data, dict) else None
    if isinstance(found, int) and found > FORMAT:
        message = f"This is format {found}, from a later release; this one reads format {FORMAT}. Upgrade mutagen-sop."
        raise OfficeError(message, place, "format")
