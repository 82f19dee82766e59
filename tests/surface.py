"""The public surface as facts, and tests/surface.txt, which records those that have been promised.

To promise what has been added since:  python tests/surface.py

A line is a name, then facts about it. Each recorded fact must stay true. Only "required" may be dropped, and nothing
required may be added to something recorded.
"""

import ast
import dataclasses
import enum
import inspect
import textwrap
import types
import typing
from importlib import import_module
from pathlib import Path

import click
from pydantic import BaseModel

from mutagen_sop.cli.main import mutagen
from mutagen_sop.office.run_folder import RunFolder, RunRecord
from mutagen_sop.policy import clauses, company

LISTING = Path(__file__).with_name("surface.txt")
REQUIRED = "required"
GATES = "mutagen_sop.scenarios.gates"

# Each public module and its names. None stands for `__all__`.
MODULES = {
    "mutagen_sop": None,
    "mutagen_sop.scenarios": None,
    GATES: None,
    # What `mutagen new scenario` writes into a user's base.
    "mutagen_sop.scenarios.stock.approving": ["ApprovalGate", "SignOff"],
    "mutagen_sop.scenarios.stock.binding": ["Binding"],
    "mutagen_sop.scenarios.stock.items": ["Item"],
}
# Classes that a scenario is handed untyped, as a policy's attributes.
CLAUSES = ["Authority", "Option", "Routing", "Threshold", "Window", "Wording"]
# Users make these. Any other class is only ever handed to them, so its constructor may change.
CONSTRUCTED = {"mutagen_sop": ["Episode"]}
HANDED_OVER = {"Authority", "Cast", "Draw", "Office", "Policy", "Scenario", "Workdays", "ApprovalGate", "SignOff"}
# For these classes, the only public members.
ONLY = {
    "ApprovalGate": "signed_off",
    "SignOff": "signed_off",
    "Binding": "",
    "Run": "call folder record",
    "RunFolder": "root workspace services",
    "Task": "name files manifest",
    "Signers": "of",
}
# Members that the engine uses, and users should not.
INTERNAL = {
    "Book": "check_columns",
    "Case": "misreading",
    "Cast": "by_role",
    "File": "content",
    "Finding": "of",
    "Record": "case_ref facts id",
    "Decision": "verdict",
    "Draw": "random rivals casting",
    "Office": "addresses books find keyed known of_type records case_ref",
    "Policy": "clauses differences digest reads with_clauses",
    "Scenario": "recipes stock",
}


def alternatives(annotation):
    """The members of a union, spelt alike on every Python and without their modules."""
    if isinstance(annotation, typing.ForwardRef):
        annotation = annotation.__forward_arg__
    if isinstance(annotation, str):
        return annotation.split(" | ")
    origin, arguments = typing.get_origin(annotation), typing.get_args(annotation)
    if origin in (typing.Union, types.UnionType):
        return [each for argument in arguments for each in alternatives(argument)]
    if origin is typing.Literal:
        return list(map(repr, arguments))
    if origin in (typing.Annotated, typing.ClassVar):
        return alternatives(arguments[0])
    if isinstance(annotation, list):
        return [f"[{', '.join(map(spelt, annotation))}]"]
    if arguments:
        return [f"{origin.__name__}[{', '.join(map(spelt, arguments))}]"]
    plain = {None: "None", type(None): "None", ...: "..."}
    return [plain.get(annotation) or getattr(annotation, "__name__", str(annotation))]


def spelt(annotation):
    """A literal is spelt as its type, so that a result may gain values."""
    kinds = (
        type(ast.literal_eval(each)).__name__ if each[0] in "'0123456789" else each for each in alternatives(annotation)
    )
    return " | ".join(sorted(set(kinds)))


def default_facts(value):
    return [f"default {value!r}"] if isinstance(value, str | int | float | tuple | None) else ["optional"]


def parameters(name, function, skip=0):
    # These classes refer to one another, so their types are resolved lazily. A gate's `form` only tags it in storage.
    gate = function.__module__.startswith(GATES)
    typed = not gate and not (inspect.isclass(function) and issubclass(function, BaseModel))
    for position, each in enumerate(list(inspect.signature(function).parameters.values())[skip:], 1):
        if gate and each.name == "form":
            continue
        facts = [f"position {position}"] if each.kind != each.KEYWORD_ONLY and each.kind != each.VAR_KEYWORD else []
        stars = {each.VAR_POSITIONAL: "*", each.VAR_KEYWORD: "**"}.get(each.kind, "")
        if not stars:
            facts += [REQUIRED] if each.default is each.empty else default_facts(each.default)
        if typed and each.annotation is not each.empty:
            facts += [f"takes {kind}" for kind in alternatives(each.annotation)]
        yield f"{name}({stars}{each.name if each.kind != each.VAR_POSITIONAL else ''})", facts


def assigned_in_constructor(cls):
    if dataclasses.is_dataclass(cls) or not inspect.isfunction(vars(cls).get("__init__")):
        return []
    nodes = ast.walk(ast.parse(textwrap.dedent(inspect.getsource(cls.__init__))))
    stored = (node for node in nodes if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store))
    return [node.attr for node in stored if getattr(node.value, "id", "") == "self"]


def is_ours(value):
    return inspect.isclass(value) and value.__module__.startswith("mutagen_sop.")


class Walk:
    """Describes a module's names, and each class of ours that they give back."""

    def __init__(self, module):
        self.module, self.facts, self.seen = module, {}, set()

    def value(self, name, value):
        if is_ours(value):
            self.facts[name] = ["class"]
            self.members(name, value)
            given = CONSTRUCTED.get(self.module)
            made = value.__name__ in given if given else value.__name__ not in HANDED_OVER
            if issubclass(value, BaseModel):
                value.model_rebuild()  # Until then it has no signature.
            if made and not issubclass(value, enum.Enum):
                self.facts[f"{name}()"] = ["callable"]
                self.facts.update(parameters(name, value))
        elif inspect.isfunction(value):
            self.function(name, value)
        else:
            self.facts[name] = ["value"]

    def function(self, name, function, skip=0):
        self.facts[name] = [REQUIRED] * getattr(function, "__isabstractmethod__", False)
        self.facts[f"{name}()"] = self.gives(inspect.signature(function).return_annotation)
        self.facts.update(parameters(name, function, skip))

    def gives(self, annotation):
        self.reach(annotation)
        return [] if annotation is inspect.Signature.empty else [f"gives {spelt(annotation)}"]

    def reach(self, annotation):
        for argument in typing.get_args(annotation):
            self.reach(argument)
        if is_ours(annotation) and annotation not in self.seen:
            self.members(f"<{annotation.__name__}>", annotation)

    def members(self, name, cls):
        self.seen.add(cls)
        if issubclass(cls, enum.Enum):
            self.facts |= {f"{name}.{each.name}": [f"is {each.value!r}"] for each in cls}
            return
        found, annotations = {}, {}
        for ancestor in filter(is_ours, cls.__mro__[::-1]):
            annotations |= inspect.get_annotations(ancestor)
            found |= dict.fromkeys([*annotations, *assigned_in_constructor(ancestor)]) | vars(ancestor)
        for member, value in found.items():
            if not self.is_public(cls, member):
                continue
            function = getattr(value, "__func__", value)
            if member in annotations:
                self.facts[f"{name}.{member}"] = self.gives(annotations[member])
            elif inspect.isfunction(function):
                self.function(f"{name}.{member}", function, skip=not isinstance(value, staticmethod))
            elif getter := getattr(value, "fget", None) or getattr(value, "func", None):
                self.facts[f"{name}.{member}"] = self.gives(inspect.signature(getter).return_annotation)
            else:
                self.facts[f"{name}.{member}"] = []

    def is_public(self, cls, member):
        if cls.__name__ in ONLY:
            return member in ONLY[cls.__name__].split()
        if cls.__module__.startswith(GATES):  # A gate is declared, and never read back.
            return False
        if issubclass(cls, BaseModel) and member.startswith("model_"):
            return member in cls.model_fields
        special = member in ("__getitem__", "__iter__", "__enter__", "__contains__")
        internal = " ".join(INTERNAL.get(ancestor.__name__, "") for ancestor in cls.__mro__).split()
        return (special or not member.startswith("_")) and member not in internal


def exported(module_name, names):
    module = import_module(module_name)
    return {name: getattr(module, name) for name in names or module.__all__}


def python_facts():
    # What untyped attributes hold.
    reached = {
        "mutagen_sop": [RunFolder, RunRecord],
        "mutagen_sop.scenarios": [company.Company, *(getattr(clauses, name) for name in CLAUSES)],
    }
    exports = {module: exported(module, names) for module, names in MODULES.items()}
    seen = {value for values in exports.values() for value in values.values() if is_ours(value)}
    for module, values in exports.items():
        walk = Walk(module)
        walk.seen = seen
        for name, value in values.items():
            walk.value(name, value)
        for cls in reached.get(module, ()):
            walk.reach(cls)
        yield from ((f"{module}:{name}", facts) for name, facts in walk.facts.items())


def command_facts(name, command):
    yield name, ["command"]
    arguments = [each for each in command.params if isinstance(each, click.Argument)]
    for each in command.params:
        facts = [REQUIRED] * each.required + ["repeats"] * (each.multiple or each.nargs == -1)
        if isinstance(each.type, click.Choice):
            facts += [f"takes {choice}" for choice in each.type.choices]
        else:
            facts.append("flag" if getattr(each, "is_flag", False) else "takes a value")
        if type(each.default) in (int, float, str):
            facts += default_facts(each.default)
        spellings = [f"argument {arguments.index(each) + 1}"] if each in arguments else each.opts
        yield from ((f"{name}({spelling})", facts) for spelling in spellings)
    if isinstance(command, click.Group):
        context = click.Context(command)
        for inner in command.list_commands(context):
            yield from command_facts(f"{name} {inner}", command.get_command(context, inner))


def current():
    return dict([*command_facts("mutagen", mutagen), *python_facts()])


def recorded():
    lines = LISTING.read_text(encoding="utf-8").splitlines() if LISTING.exists() else []
    return {name: facts for line in lines if not line.startswith("#") for name, *facts in [line.split("; ")]}


def breaches(promised, now):
    for name, facts in promised.items():
        if name not in now:
            yield f"{name} is gone"
        else:
            yield from (f"{name}: no longer {fact}" for fact in facts if fact not in (REQUIRED, *now[name]))
    for name, facts in now.items():
        owner = name.rpartition("(" if name.endswith(")") else ".")[0]
        if REQUIRED in facts and owner in promised and REQUIRED not in promised.get(name, ()):
            yield f"{name} is newly required"


if __name__ == "__main__":
    now = current()
    if broken := list(breaches(recorded(), now)):
        raise SystemExit("\n".join(broken))
    heading = "# The frozen public surface. <Name> is a class that is reached but not exported. See tests/surface.py.\n"
    LISTING.write_text(
        heading + "".join("; ".join([name, *now[name]]) + "\n" for name in sorted(now)), encoding="utf-8"
    )
