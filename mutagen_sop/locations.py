"""Where the shipped data folders are: inside the wheel, or beside the package in a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_DATA = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent

BASES = _DATA / "base_handbooks"
MUTATIONS = _DATA / "mutations"
TEMPLATES = _DATA / "templates"
