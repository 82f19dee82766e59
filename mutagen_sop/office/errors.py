"""The office's errors. The base of all our errors is here too, because the office ships alone in each task."""


class MutagenError(Exception):
    """Something the user can put right. Prints as `place [rule] message`."""

    def __init__(self, message: str, place: object = "", rule: str = "") -> None:
        super().__init__(message, str(place), rule)
        self.message, self.place, self.rule = message, str(place), rule

    def __str__(self) -> str:
        return " ".join(part for part in (self.place, f"[{self.rule}]" if self.rule else "", self.message) if part)


class OfficeError(MutagenError):
    """Bad input to the office, such as a broken seed. The message names the file, the field and the fix."""


class ToolError(Exception):
    """A tool call that fails as an MCP error. It must leave the state as it was."""
