"""Users' files: read into pydantic models with errors that name the line and the fix, and written whole."""

import os
import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any, ClassVar, TypeVar, get_args

import yaml
from pydantic import BaseModel, ConfigDict, ValidationError

from mutagen_sop.errors import MutagenError, did_you_mean
from mutagen_sop.office import text_files
from mutagen_sop.office.formats import refuse_later_format

MAX_FILE_BYTES = 20_000_000
MAX_YAML_NODES = 1_000_000
_PLAIN_VALUES = {
    "null": (r"~|null|Null|NULL|", ["~", "n", "N", ""]),
    "bool": (r"true|True|TRUE|false|False|FALSE", list("tTfF")),
    "int": (r"[-+]?(?:0|[1-9][0-9_]*)", list("-+0123456789")),
    "float": (r"[-+]?(?:0|[1-9][0-9_]*)?\.(?![0-9]{2}0$)[0-9]+", list("-+.0123456789")),  # 1.500 may mean 1500.
    "merge": (r"<<", ["<"]),
}
_SYNTAX_FAULTS = {
    r"^```": "Remove the lines of ``` around the text.",
    r"^ *\t": "Indent with spaces, not tabs.",
    r"^[ -]*\xa0|:\xa0": "This line has a no-break space, as text copied from a web page does. Type a plain space.",
}


class _Loader(getattr(yaml, "CSafeLoader", yaml.SafeLoader)):  # type: ignore[misc]
    """Leaves as text what YAML 1.1 would turn into something else: 10:30 into 630, 0120 into 80, NO into false."""

    yaml_implicit_resolvers: ClassVar[dict[Any, Any]] = {}


for _kind, (_pattern, _initials) in _PLAIN_VALUES.items():
    _Loader.add_implicit_resolver(f"tag:yaml.org,2002:{_kind}", re.compile(f"^(?:{_pattern})$"), _initials)


class Stored(BaseModel):
    """A stored format: unknown keys are refused."""

    model_config = ConfigDict(extra="forbid", frozen=True, populate_by_name=True, defer_build=True)


Model = TypeVar("Model", bound=BaseModel)


def read_text(path: Path, limit: int = MAX_FILE_BYTES) -> str:
    return text_files.read_text(path, limit)


def write_whole(path: Path, data: bytes | Iterable[bytes]) -> None:
    """A failure leaves whatever was there before."""
    if path.is_dir():
        raise MutagenError("This is a folder. Give a file's name.", path, "not-a-file")
    path.parent.mkdir(parents=True, exist_ok=True)
    scratch = path.with_name(f".mutagen-{os.getpid()}.part")
    try:
        with scratch.open("wb") as file:
            file.writelines([data] if isinstance(data, bytes) else data)
        scratch.replace(path)
    except OSError as error:
        raise MutagenError(f"Cannot write the file: {error.strerror}.", path, "unwritable") from None
    finally:
        scratch.unlink(missing_ok=True)


def read_json_as(model: type[Model], path: Path, fix: str = "", limit: int = MAX_FILE_BYTES) -> Model:
    """A stored JSON file. `fix` follows any fault but a later format, which has its own."""
    text = read_text(path, limit)
    try:
        return model.model_validate_json(text)
    except ValidationError as error:
        _, rule, message = explain(error, model)
    refuse_later_format(text_files.parse_json(text, path, fix), path)
    raise MutagenError(f"{message} {fix}".rstrip(), path, rule)


class YamlFile:
    """A parsed file that remembers the line of each key."""

    def __init__(self, path: Path) -> None:
        self.path = path
        text = read_text(path)
        try:
            if text.count("[") + text.count("{") > 2000 and _nesting(text) > 100:
                raise MutagenError("Brackets nest over 100 deep.", path, "too-large")
            self._root: yaml.Node | None = yaml.compose(text, _Loader)
            self._refuse_repeats()
            self.data: Any = yaml.load(text, _Loader)
        except yaml.MarkedYAMLError as error:
            line, advice = _syntax_advice(text, error.problem_mark.line + 1 if error.problem_mark else 1)
            raise MutagenError(f"Not valid YAML: {error.problem}. {advice}", f"{path}:{line}", "syntax") from None
        except (yaml.YAMLError, ValueError) as error:
            raise MutagenError(f"Not valid YAML: {' '.join(str(error).split())}", path, "syntax") from None

    def place(self, *keys: str | int) -> str:
        """`path:line` of the deepest of these nested keys that the file has."""
        node, line = self._root, 1
        for key in keys:
            if isinstance(node, yaml.MappingNode):
                for name, value in node.value:
                    if name.value == str(key):
                        node, line = value, name.start_mark.line + 1
                        break
            elif isinstance(node, yaml.SequenceNode) and isinstance(key, int) and key < len(node.value):
                node = node.value[key]
                line = node.start_mark.line + 1
        return f"{self.path}:{line}"

    def parse(self, model: type[Model]) -> Model:
        if not isinstance(self.data, dict):
            raise MutagenError("Expected keys and values, such as `format: 1`.", self.path, "invalid")
        refuse_later_format(self.data, self.place("format"))
        try:
            return model.model_validate(self.data)
        except ValidationError as error:
            keys, rule, message = explain(error, model)
            raise MutagenError(message, self.place(*keys), rule) from None

    def _refuse_repeats(self) -> None:
        pending, seen_nodes = [self._root], 0
        while pending:
            node = pending.pop()
            seen_nodes += 1
            if seen_nodes > MAX_YAML_NODES:
                raise MutagenError(
                    "The file expands past a million values. Remove its aliases.", self.path, "too-large"
                )
            if isinstance(node, yaml.SequenceNode):
                pending += node.value
            elif isinstance(node, yaml.MappingNode):
                names = set()
                for name, value in node.value:
                    if str(name.value) in names:
                        place = f"{self.path}:{name.start_mark.line + 1}"
                        raise MutagenError(f'"{name.value}" is given twice. Remove one.', place, "repeated-key")
                    names.add(str(name.value))
                    pending.append(value)


def _syntax_advice(text: str, line: int) -> tuple[int, str]:
    """The parser often stops a line or two after the fault."""
    for number, words in list(enumerate(text.split("\n"), 1))[max(0, line - 3) : line][::-1]:
        for pattern, advice in _SYNTAX_FAULTS.items():
            if re.search(pattern, words):
                return number, advice
    return line, "Check the indentation, and quote values that hold a colon or start with {."


def explain(error: ValidationError, model: type[BaseModel]) -> tuple[Sequence[str | int], str, str]:
    """The keys, rule name and message of a validation error's most telling fault."""
    fault = min(error.errors(), key=lambda fault: fault["type"] != "extra_forbidden")
    keys = fault["loc"]
    if fault["type"] == "extra_forbidden":
        known = set(_field_names(model)) - {keys[-1]}
        return keys, "unknown-key", f'Unknown key "{keys[-1]}" here. {did_you_mean(str(keys[-1]), known)}'
    field = ".".join(str(key) for key in keys if "[" not in str(key))
    message = "is missing. Add it" if fault["type"] == "missing" else fault["msg"].removeprefix("Value error, ")
    if keys == ("format",):
        message = "write the number 1, without quotes"
    elif fault["input"] is None:
        message = "is empty. Give it a value, in quotes if it starts with #, or remove the key"
    return keys, "invalid", (f"{field}: " if field else "") + message.rstrip(".") + "."


def _field_names(annotation: Any) -> Iterator[str]:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        for name, field in annotation.model_fields.items():
            yield field.alias or name
            yield from _field_names(field.annotation)
    for argument in get_args(annotation):
        yield from _field_names(argument)


def _nesting(text: str) -> int:
    depth = deepest = 0
    for event in yaml.parse(text, _Loader):
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        deepest = max(deepest, depth)
        if deepest > 100:
            break
    return deepest
