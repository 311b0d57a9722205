"""Describes public Python names as plain data, keyed by `module:dotted.name`."""

import ast
import inspect
import textwrap
from importlib import import_module
from types import ModuleType

_LITERALS = (bool, int, float, str, tuple, type(None))


def exported_by(module_name, homes=("roundkeeper.",)):
    """A package's exports, with the names in its modules and the members of its classes.

    A member counts only if it comes from a class in a module that starts with one of `homes`.
    """
    found = {}

    def add(key, value):
        found[key] = described(value)
        if isinstance(value, ModuleType):
            for name in names_in(value):
                add(f"{key}.{name}", getattr(value, name))
        elif isinstance(value, type):
            for name in members_of(value, homes):
                found[f"{key}.{name}"] = described_member(value, name)

    package = import_module(module_name)
    for name in sorted(package.__all__):
        add(f"{module_name}:{name}", getattr(package, name))
    return found


def names_in(module):
    """A module's `__all__`, or else the public names that it defines and does not just import."""
    if hasattr(module, "__all__"):
        return sorted(module.__all__)
    names = set()
    for node in ast.parse(inspect.getsource(module)).body:
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
            names.add(node.name)
        elif isinstance(node, ast.Assign | ast.AnnAssign):
            names |= {each.id for each in _stored(node, ast.Name)}
    return _public(names)


def members_of(cls, homes=("roundkeeper.",)):
    """Public methods and attributes, including those that are only ever set on `self`."""
    names = set()
    for base in cls.__mro__:
        if base.__module__.startswith(homes):
            source = ast.parse(textwrap.dedent(inspect.getsource(base)))
            names |= {*vars(base), *inspect.get_annotations(base)}
            names |= {
                each.attr
                for each in _stored(source, ast.Attribute)
                if getattr(each.value, "id", None) == "self"
            }
    # What every tuple has is no part of a named tuple's own surface.
    return _public(names - set(dir(tuple)) | names & set(getattr(cls, "_fields", ())))


def _stored(tree, kind):
    nodes = (node for node in ast.walk(tree) if isinstance(node, kind))
    return [node for node in nodes if isinstance(node.ctx, ast.Store)]


def _public(names):
    return sorted(name for name in names if not name.startswith("_"))


def described(value):
    if isinstance(value, ModuleType):
        return {"kind": "module"}
    if isinstance(value, type):
        return {"kind": "class", "parameters": parameters_of(value)}
    if inspect.isroutine(value):
        kind = "async def" if inspect.iscoroutinefunction(value) else "def"
        return {"kind": kind, "parameters": parameters_of(value)}
    return {"kind": "value"}


def described_member(cls, name):
    member = getattr(cls, name, None)
    if not (inspect.isfunction(member) or inspect.ismethod(member)):
        return {"kind": "value"}
    entry = described(member)
    if inspect.isfunction(inspect.getattr_static(cls, name)):
        entry["parameters"] = [each for each in entry["parameters"] if each[0] != "self"]
    return entry


def parameters_of(function):
    """Each is its name, how it is passed, and its default as text, or None if it has none."""
    if isinstance(function, type) and function.__init__ is object.__init__:  # noqa: SIM102
        if function.__new__ is object.__new__:
            return []
    return [
        [each.name, each.kind.name, _default_text(each)]
        for each in inspect.signature(function).parameters.values()
    ]


def _default_text(parameter):
    if parameter.default is parameter.empty:
        return None
    return repr(parameter.default) if type(parameter.default) in _LITERALS else "..."


def signature_from(parameters):
    return inspect.Signature(
        [
            inspect.Parameter(
                name,
                getattr(inspect.Parameter, kind),
                default=inspect.Parameter.empty if default is None else _Shown(default),
            )
            for name, kind, default in parameters
        ]
    )


class _Shown(str):
    """Text that a signature prints without quotes."""

    __repr__ = str.__str__


def look_up(key):
    """The description of whatever a program finds under this key today, or None."""
    module, _, path = key.partition(":")
    *owners, name = path.split(".")
    try:
        owner = import_module(module)
        for each in owners:
            owner = getattr(owner, each)
        if not isinstance(owner, type):
            return described(getattr(owner, name))
    except (ImportError, AttributeError):
        return None
    if hasattr(owner, name) or name in members_of(owner):
        return described_member(owner, name)
    return None
