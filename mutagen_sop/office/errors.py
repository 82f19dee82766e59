"""The office's own errors."""


class OfficeError(Exception):
    """Bad input from the user, such as a broken seed. The message names the file, the field and the fix."""


class ToolError(Exception):
    """A tool call that fails as an MCP error. It must leave the state as it was."""
